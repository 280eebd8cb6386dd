import pytest

from rules.refusal import Refusal
from rules.shojo import SHOJO
from tests.rules.bare_table import player
from tests.rules.table import Game, fight, foe, hero

AI = player("ai")


def trying(gate, *friends):
    game = fight(hero("ai", 20, 2, "everyday", hero_name="Red"), *friends, foe("imp", 25, stamina=20), gate=gate)
    game.play("transform", AI, hero="ai", form="henshin")
    return game


def test_with_no_condition_a_hero_transforms_at_once():
    game = trying("none")
    assert (game.form("ai"), game.said()) == ("henshin", ["Ai transforms into Red!"])


def test_one_pool_of_stamina_serves_every_form():
    game = Game(hero("ai", wounds=2))
    for form in ("mecha", "everyday", "henshin"):
        game.play("transform", AI, hero="ai", form=form)
        assert (game.form("ai"), game.stamina("ai")) == (form, [4])


def test_a_round_out_is_spent_outside_the_clash():
    game = trying("round_out", hero("bo"))
    assert (game.roll().heroes.members, game.form("ai")) == (["bo"], "henshin")


def test_a_lone_heros_round_out_passes_without_a_clash():
    game = trying("round_out")
    game.roll()
    assert game.said() == ["Round 1 passes without a clash.", "Ai transforms into Red!"]


def test_a_hurt_hero_keeps_trying_until_a_round_without_damage():
    game = trying("unhurt")
    game.roll("1 1", "1 1")
    assert game.form("ai") == "everyday"
    game.roll("6 6", "1 1")
    assert game.form("ai") == "henshin"


@pytest.mark.parametrize(("own", "form"), [(0, "henshin"), (1, "everyday")])
def test_a_gang_can_shield_the_one_who_is_transforming(own, form):
    game = trying("unhurt", hero("bo"))
    game.roll("1 1", "2 2")
    game.share(ai=own, bo=2 - own)
    assert game.form("ai") == form


def test_sitting_out_is_not_a_round_in_the_fight():
    game = trying("unhurt", hero("bo"))
    game.play("place", AI, fighter="ai", place="aside")
    game.roll("6 6", "1 1")
    assert game.form("ai") == "everyday"


def test_changing_back_needs_no_condition():
    game = fight(hero("ai", form="mecha"), foe("imp"), gate="round_out")
    game.play("transform", AI, hero="ai", form="henshin")
    assert game.form("ai") == "henshin"


def test_only_the_referee_waives_the_condition():
    game = trying("unhurt")
    with pytest.raises(Refusal, match="Only a referee"):
        game.play("transform", AI, hero="ai", form="henshin", at_once=True)
    game.play("transform", hero="ai", form="henshin", at_once=True)
    assert game.form("ai") == "henshin"


def test_lifting_the_condition_completes_the_change():
    game = trying("unhurt")
    game.play("set-gate", gate="none")
    assert game.form("ai") == "henshin"


def test_everyone_transforms_under_their_own_condition():
    game = fight(hero("ai", form="everyday"), hero("bo", form="everyday"), foe("imp"))
    game.play("set-gate", gate="unhurt", hero="bo")
    game.play("transform-all", form="mecha")
    assert (game.form("ai"), game.form("bo"), game.board().cards["bo"].status) == ("mecha", "everyday", "changing")


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda game: game.play("transform", AI, hero="ai", form="everyday"),
        lambda game: game.play("set-stamina", fighter="ai", stamina=0),
        lambda game: game.run(SHOJO.end_fight),
    ],
    ids=["given up", "put out by hand", "the fight ends"],
)
def test_an_interrupted_change_does_not_resume(interrupt):
    game = trying("round_out")
    interrupt(game)
    game.play("heal")
    assert (game.form("ai"), game["ai"].condition.changing) == ("everyday", None)


def test_a_hero_who_missed_the_end_of_a_fight_is_not_changing_in_the_next():
    game = fight(trying("round_out")["ai"], foe("imp"))
    assert game.roll().heroes.members == ["ai"]


def test_a_hero_who_is_out_cannot_start_on_a_condition():
    game = fight(hero("ai", form="everyday", wounds=6), foe("imp"), gate="unhurt")
    with pytest.raises(Refusal, match="cannot meet the condition"):
        game.play("transform", hero="ai", form="henshin")


def test_nobody_waits_for_a_form_that_the_world_has_lost():
    game = trying("round_out", hero("bo"))
    game.state.settings.henshin_heroes = False
    assert (game.board().cards["ai"].status, game.form("bo")) == ("ready", "everyday")
    assert game.roll().heroes.members == ["ai", "bo"]
    with pytest.raises(Refusal, match="no henshin heroes"):
        game.play("transform", AI, hero="ai", form="henshin")

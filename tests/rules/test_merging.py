import pytest

from rules.refusal import Refusal
from tests.rules.bare_table import player
from tests.rules.table import fight, foe, hero

AI, CY = player("ai"), player("cy")


def pilots(**options):
    """Three mecha and a foe, none of whom can be hurt."""
    return fight(*(hero(id, 1, 9000, "mecha") for id in ("ai", "bo", "cy")), foe("rex", 1, defence=9000), **options)


def merged(*ids, **house_rules):
    game = pilots(may_merge=True, **house_rules)
    game.play("merge", AI, name="Daioh", pilots=list(ids))
    return game


def test_players_merge_once_the_referee_allows_it():
    game = pilots()
    with pytest.raises(Refusal, match="Ask the referee"):
        game.play("merge", AI, pilots=["ai", "bo"])
    game.play("allow-merge", allowed=True)
    game.play("merge", AI, name="Daioh", pilots=["ai", "bo"])
    assert (game.stage.matchups[0].heroes.name, game.sides()[0].dice) == ("Daioh and Cy’s mecha", 4)


def test_players_cannot_wind_the_countdown_back_by_merging_again():
    game = merged("ai", "bo")
    game.play("split", AI, pilot="ai")
    with pytest.raises(Refusal, match="Ask the referee"):
        game.play("merge", AI, pilots=["ai", "bo"])


@pytest.mark.parametrize("ids", [["ai"], ["ai", "ai"], ["ai", "rex"], ["ai", "bo", "di"]])
def test_merging_takes_two_or_more_piloted_mecha(ids):
    game = pilots()
    game.add(hero("di"))
    with pytest.raises(Refusal, match="two or more"):
        game.play("merge", pilots=ids)


def test_a_player_cannot_merge_only_other_peoples_mecha():
    with pytest.raises(Refusal, match="another player"):
        pilots(may_merge=True).play("merge", CY, pilots=["ai", "bo"])


@pytest.mark.parametrize(("house_rules", "rounds"), [({}, 5), ({"merge_rounds": 2}, 2)])
def test_a_merge_counts_down_in_view_and_splits_by_itself(house_rules, rounds):
    game = merged("ai", "bo", **house_rules)
    for left in range(rounds, 0, -1):
        assert game.board(referee=False).stage.merges[0].rounds == left
        assert game.roll().heroes.side.dice == 4
    assert (game.said()[-1], game.sides()[0].dice) == ("Daioh splits apart: its time is up.", 3)


def test_the_referee_sets_the_countdown_by_hand():
    game = merged("ai", "bo")
    game.play("set-countdown", pilot="bo", rounds=9)
    assert game.stage.merges[0].rounds == 9


def test_a_merge_splits_when_fewer_than_two_pilots_stand():
    game = merged("ai", "bo", "cy")
    game.play("set-stamina", fighter="cy", stamina=0)
    assert (game.sides()[0].attack, game.sides()[0].dice) == (2, 4)
    game.play("set-stamina", fighter="bo", stamina=0)
    assert (game.said()[-1], game.stage.merges) == ("Daioh splits apart: fewer than two pilots stand.", [])


def test_a_merged_mecha_moves_as_one_and_holds_its_pilots():
    game = merged("ai", "bo")
    game.play("place", AI, fighter="ai", place="aside")
    assert game.stage.matchups[0].heroes.members == ["cy"]
    with pytest.raises(Refusal, match="Split it first"):
        game.play("transform", AI, hero="ai", form="everyday")


@pytest.mark.parametrize(
    ("move", "typed"), [("transform", {"hero": "ai", "form": "henshin"}), ("merge", {"pilots": ["ai", "cy"]})]
)
def test_a_pilot_is_free_as_soon_as_their_only_partner_is_benched(move, typed):
    game = merged("ai", "bo")
    game["bo"].benched = True
    assert (game.stage.merges, game.stage.pilots) == ([], ["ai", "cy"])
    game.play(move, **typed)
    assert game.said()[0] == "Daioh splits apart: fewer than two pilots stand."


@pytest.mark.parametrize(("move", "typed"), [("split", {"pilot": "cy"}), ("place", {"fighter": "cy", "place": "fled"})])
def test_a_pilot_who_is_out_does_not_steer(move, typed):
    game = merged("ai", "bo", "cy")
    game.play("set-stamina", fighter="cy", stamina=0)
    with pytest.raises(Refusal, match="Cy is out"):
        game.play(move, CY, **typed)

import pytest

from rules.refusal import Refusal
from tests.rules.bare_table import player
from tests.rules.table import fight, foe, hero, totals


def test_an_ordinary_hero_uses_the_higher_ability_unless_they_choose_for_this_round():
    game = fight(hero("ai", 20, 2, "everyday"), foe("thug", 1, kind="ordinary"))
    game.play("choose", player("ai"), fighter="ai", ability="shojo", round=1)
    assert totals(game.roll("1 1", "1 1").heroes) == (3, 3)
    assert totals(game.roll("1 1", "1 1").heroes) == (21, 21)
    with pytest.raises(Refusal, match="moved on"):
        game.play("choose", player("ai"), fighter="ai", ability="shojo", round=2)


def test_sensei_is_no_ability_to_fight_with():
    with pytest.raises(Refusal, match="cannot fight with that"):
        fight(hero("ai", form="everyday"), foe("imp")).play("choose", fighter="ai", ability="sensei", round=1)


def test_in_a_mixed_gang_an_ordinary_member_has_no_choice():
    game = fight(hero("ai", 20, 2, "everyday"), hero("bo", 12, 12), foe("imp"))
    game.play("choose", fighter="ai", ability="shonen", round=1)
    assert (game.sides()[0].attack, game.board().cards["ai"].detail.choices) == (14, [])


@pytest.mark.parametrize(
    ("kind", "with_heroes", "without"),
    [("ordinary", True, True), ("powered", False, False), ("kaiju", False, True), ("mecha", False, True)],
)
def test_whether_ordinary_people_multiply_depends_on_the_foe_and_the_world(kind, with_heroes, without):
    cast = hero("ai", form="everyday"), foe("imp", kind=kind)
    assert fight(*cast).sides()[0].multiplies is with_heroes
    assert fight(*cast, henshin_heroes=False).sides()[0].multiplies is without


def test_ordinary_foes_follow_the_same_rules_as_ordinary_heroes():
    game = fight(hero("ai"), foe("thug", 8, kind="ordinary", second=4, defence=99))
    assert totals(game.roll("1 1", "3 5").foes) == (16, 16)
    game.add(foe("boss", 10))
    assert totals(game.roll("1 1", "3 5").foes) == (29, 29)


def test_a_gang_rolls_one_mega_die_while_any_mecha_in_it_stands():
    game = fight(hero("ai", form="mecha"), hero("bo", form="mecha"), hero("cy"), foe("imp"))
    dice = [game.sides()[0].dice]
    for pilot in ("ai", "bo"):
        game.play("set-stamina", fighter=pilot, stamina=0)
        dice.append(game.sides()[0].dice)
    assert dice == [3, 3, 2]


def test_a_tie_is_no_hit():
    game = fight(hero("ai", 10, 10), foe("imp", 10))
    game.roll("2 3", "6 1")
    assert (game.stamina("ai", "imp"), game.said()) == ([6, 6], ["Nobody is hurt."])


def test_both_sides_can_fall_together():
    game = fight(hero("ai", 20, 2, wounds=5), foe("imp", 20, defence=2, wounds=5))
    game.roll("3 3", "3 3")
    assert (game.stamina("ai", "imp"), game.stage.verdict) == ([0, 0], "both-fall")


@pytest.mark.parametrize(
    ("house_rule", "own", "damage"),
    [("lower", "lower", 2), ("higher", "lower", 5), ("lower", "higher", 5), ("higher", "total", 7)],
)
def test_a_gang_deals_by_the_best_rule_of_the_house_and_its_standing_members(house_rule, own, damage):
    gang = foe("imp", 50), foe("rex", 50, damage=own), foe("fallen", damage="total", wounds=6)
    assert fight(hero("ai"), *gang, damage=house_rule).roll("1 1", "5 2").foes.deals == damage


@pytest.mark.parametrize(("sheet", "defence"), [({}, 90), ({"defence": 40}, 40)])
def test_a_second_attack_leaves_defence_alone(sheet, defence):
    game = fight(hero("ai"), foe("rex", 90, kind="kaiju", second=140, **sheet))
    assert (game.sides()[1].attack, game.sides()[1].defence) == (140, defence)
    game.play("choose", fighter="rex", ability="score", round=1)
    assert totals(game.roll("1 1", "1 1").foes) == (91, defence + 1)


def test_a_fighter_who_is_out_counts_no_more_until_healed():
    game = fight(hero("ai", 20, 2), hero("bo", 12, 12, wounds=5), foe("imp", 50))
    game.roll("1 1", "1 1")
    game.share(ai=0, bo=1)
    assert game.sides()[0].attack == 20
    game.play("heal", fighter="bo")
    assert game.sides()[0].attack == 32


@pytest.mark.parametrize(("attack", "stalemate"), [(65, True), (66, False)])
def test_the_referee_is_told_when_neither_side_can_ever_hurt_the_other(attack, stalemate):
    game = fight(hero("ai", attack, 100), foe("wall", 0, defence=100))
    assert game.stage.matchups[0].stalemate is stalemate
    assert not game.board(referee=False).stage.matchups[0].stalemate


def test_one_round_with_the_weaker_attack_is_no_stalemate():
    game = fight(hero("ai", 0, 100), foe("rex", 0, second=200, defence=100))
    game.play("choose", fighter="rex", ability="score", round=1)
    assert not game.stage.matchups[0].stalemate


def test_one_round_holds_several_clashes_until_they_gang_up():
    game = fight(hero("ai"), hero("bo"), hero("cy"), foe("boss", stamina=20), foe("imp", stamina=20))
    game.play("place", player("cy"), fighter="cy", place="2")
    game.play("place", fighter="imp", place="2")
    game.roll()
    met = [(clash.heroes.members, clash.foes.members) for clash in game.state.fight.last]
    assert (met, game.stage.round) == ([(["ai", "bo"], ["boss"]), (["cy"], ["imp"])], 2)
    game.play("gang-up")
    assert len(game.stage.matchups) == 1


@pytest.mark.parametrize(("place", "step"), [("2", "gang-up"), ("aside", "idle"), ("fled", "lost")])
def test_a_hero_can_leave_the_clash_and_come_back(place, step):
    game = fight(hero("ai"), foe("imp"))
    game.play("place", player("ai"), fighter="ai", place=place)
    assert game.stage.step == step
    with pytest.raises(Refusal, match="Nobody has an opponent"):
        game.roll()
    game.play("place", player("ai"), fighter="ai", place="1")
    assert game.roll().heroes.members == ["ai"]


def test_an_ally_fights_in_the_heroes_gang():
    assert fight(hero("ai", 20), foe("warden", 25, ally=True), foe("imp")).sides()[0].attack == 45


def test_namesakes_are_still_two_fighters():
    game = fight(hero("ai", hero_name="Red"), hero("bo", hero_name="Red"), foe("imp", 99))
    game.roll("1 1", "2 2")
    assert game.said() == ["Red and Red share 2."]


def test_a_round_is_rolled_once():
    game = fight(hero("ai"), foe("imp"))
    prompt = game.stage.prompt
    game.roll()
    with pytest.raises(Refusal, match="moved on"):
        game.play("roll", prompt=prompt)


@pytest.mark.parametrize(("dice", "message"), [("3 7 1", "A d6 has no 7"), ("3 2", "needs 3 dice")])
def test_wrong_real_dice_are_refused(dice, message):
    with pytest.raises(Refusal, match=message):
        fight(hero("ai", form="mecha"), foe("imp")).roll(dice)

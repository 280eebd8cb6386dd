import pytest

from rules.refusal import Refusal
from tests.rules.anime2030.table import BAD, GOOD, fight, foe, hero, weapon
from tests.rules.bare_table import player


def struck(damage, type="blunt", double=False, **sheet):
    game = fight(hero(attacks=[weapon(f"1d+{damage - 1}", type, double)]), foe(hp=99, **sheet))
    game.hit("1")
    return game


@pytest.mark.parametrize(("damage", "double", "hexes"), [(10, False, 1), (19, False, 1), (20, False, 2), (5, True, 1)])
def test_each_full_ten_points_is_a_hex_and_doubling_adds_no_injury(damage, double, hexes):
    game = struck(damage, double=double)
    game.answer("knock-back")
    assert f"knocked back {hexes} hex" in game.said()
    assert (game.hp("rex"), game["rex"].condition.prone, game["rex"].condition.stunned) == (99 - damage, True, False)


@pytest.mark.parametrize(("damage", "type"), [(9, "blunt"), (25, "cutting"), (25, "piercing")])
def test_a_light_cutting_or_piercing_blow_knocks_back_only_if_the_referee_says_so(damage, type):
    game = struck(damage, type)
    assert (game.waiting, game["rex"].condition.prone) == (("turn", "rex"), False)
    game.play("knock-back", prompt=game.prompt("shove").id, rounding="up")
    assert f"knocked back {damage // 10 + 1} hex" in game.said()
    assert (game.waiting, game.prompt("shove")) == (("turn", "rex"), None)


def test_the_referee_alone_answers_and_can_rule_it_out():
    game = struck(15)
    with pytest.raises(Refusal, match="Only a referee"):
        game.answer("knock-back", player("ai"))
    game.answer("knock-back", rounding="none")
    assert not game["rex"].condition.prone


@pytest.mark.parametrize(("wall", "dr", "injury", "stunned"), [(3, 1, 2, True), (1, 40, 0, True), (4, 0, 0, False)])
def test_a_wall_within_reach_stuns_even_if_dr_stops_its_damage(wall, dr, injury, stunned):
    game = struck(30, dr=dr)
    before = game.hp("rex")
    game.answer("knock-back", wall=wall)
    assert (before - game.hp("rex"), game["rex"].condition.stunned) == (injury, stunned)


@pytest.mark.parametrize(("dice", "next_up"), [(GOOD, "rex"), (BAD, "ai")])
def test_acrobatics_makes_getting_up_a_half_action(dice, next_up):
    game = struck(10)
    game.answer("knock-back")
    assert game.offered["Spring up"] == 12
    game.answer("get-up", dice=dice)
    assert (game["rex"].condition.prone, game.waiting) == (False, ("turn", next_up))

"""The source's own examples."""

import pytest

from rules.anime2030.attacks import Aim
from rules.anime2030.locations import PENALTIES, Targeting
from tests.rules.anime2030.table import GOOD, fight, foe, hero, job, jump, jumper, steps, weapon


def penalties(*targeting):
    shooter = hero(targeting=targeting)
    return {part: 14 - Aim(attack="1", location=part).target(shooter).value for part in PENALTIES}


def test_hacking_a_heavy_security_police_network():
    game = job(security=6)
    assert steps(game) == {"enter": (16 - 6, "1d6 + 1 min")}
    game.answer("hack", step="enter", dice=GOOD, time_die="3")
    assert steps(game)["search"] == (16, "1d6 + 1 s")
    game.answer("hack", step="search", dice=GOOD, time_die="4")
    assert steps(game)["exit"] == (16 - 6, "1d6 + 1 min")
    game.answer("hack", step="exit", dice=GOOD, time_die="1")
    assert "has finished, after 6 min 5 s on Police" in game.said()
    assert (game.prompt(), game.state.table.clock) == (None, 365)


def test_three_levels_for_the_hand():
    levels = Targeting(name="", part="hand", levels=3)
    assert levels.cost == 6
    assert penalties(levels) == PENALTIES | {"hand": 1}


def test_three_levels_for_all_parts():
    levels = Targeting(name="", levels=3)
    assert levels.cost == 15
    assert penalties(levels) == {part: max(0, penalty - 3) for part, penalty in PENALTIES.items()}


def test_a_blast_of_13_against_dr_15():
    game = fight(hero(attacks=[weapon("3d", "blast")]), foe(dr=15))
    game.hit("6 6 1")
    game.answer("knock-back")
    assert game.hp("rex") == 10
    assert "knocked back 1 hex," in game.said()


def test_a_blast_of_20_with_double_knockback_and_a_wall_2_hexes_behind():
    game = fight(hero(attacks=[weapon("4d", "blast", double=True)]), foe(hp=50))
    game.hit("5 5 5 5")
    assert game.hp("rex") == 30
    game.answer("knock-back", wall="2")
    assert "knocked back 4 hexes" in game.said()
    assert (game.hp("rex"), game["rex"].condition.stunned) == (26, True)


@pytest.mark.parametrize(("distance", "preparation"), [("100 yd", "8 s"), ("400 km", "2 min")])
def test_a_known_but_unseen_jump_with_reliability_10(distance, preparation):
    roll = jump(jumper(reliability=10), view="known", distance=distance, preparation=preparation)
    assert roll.target.value == 12 + 4

from fractions import Fraction

import pytest

from rules.anime2030.measures import read_distance, read_time
from rules.refusal import Refusal
from tests.rules.anime2030.table import BAD, WORST, fight, foe, hero, jump, jumper
from tests.rules.bare_table import player


def modifier(game=None, **typed):
    return jump(game or jumper(blind_jumps=True), **typed).target.value - 12


def test_each_view_has_its_modifier():
    assert [modifier(view=view) for view in ("sight", "second-hand", "known", "blind")] == [0, -2, -2, -5]


def test_the_distance_table_goes_on_by_tens():
    table = ["10 yd", "20 yd", "100 yd", "500 yd", "2 mi", "10 mi", "100 mi", "1,000 mi", "10,000 mi", "100,000 mi"]
    assert [modifier(distance=distance) for distance in table] == list(range(0, -10, -1))


def test_between_two_distances_the_nearer_by_ratio_counts():
    assert [modifier(distance=d) for d in ("1 ft", "14 yd", "15 yd", "316 mi", "317 mi")] == [0, 0, -1, -6, -7]


def test_the_preparation_table():
    table = ["none", "1 s", "2 s", "4 s", "8 s", "15 s", "30 s", "1 min", "2 min", "4 min", "8 min", "15 min", "30 min"]
    assert [modifier(preparation=time) for time in table] == [-10, *range(-5, 7)]


def test_between_two_times_the_shorter_counts():
    assert [modifier(preparation=time) for time in ("0.5 s", "59 s", "29 min", "3 h")] == [-10, 0, 5, 6]


def test_a_jump_needs_the_power_and_a_blind_one_its_enhancement():
    with pytest.raises(Refusal, match="cannot teleport"):
        jump(jumper(teleports=False))
    with pytest.raises(Refusal, match="enhancement"):
        jump(jumper(), view="blind")


@pytest.mark.parametrize(("wait", "penalty"), [("9 min 29 s", -5), ("9 min 30 s", 0)])
def test_a_failure_costs_5_for_ten_minutes_of_the_clock_which_preparation_advances(wait, penalty):
    game = jumper()
    assert "goes nowhere" in jump(game, BAD).text
    assert game.state.table.clock == 30
    game.play("move-clock", by=wait)
    assert modifier(game) == penalty


def test_a_critical_failure_goes_astray_and_burns_the_power_out_for_1d6_hours():
    game = jumper()
    assert "wrong place" in jump(game, WORST, hours_die="3").text
    game.play("move-clock", by="2h59m")
    with pytest.raises(Refusal, match="another 1 min"):
        jump(game)
    game.play("move-clock", by="1 min")
    assert modifier(game) == 0


def test_the_referee_restores_the_power_by_hand_and_moves_the_clock_back_no_further_than_its_start():
    game = jumper()
    jump(game, WORST)
    game.play("set-power", fighter="ai")
    assert modifier(game) == 0
    with pytest.raises(Refusal, match="at most 1 min"):
        game.play("move-clock", by="2 min", back=True)
    game.play("move-clock", by="45 s", back=True)
    assert game.state.table.clock == 15


@pytest.mark.parametrize(
    ("typed", "metres"),
    [
        *((typed, "400000") for typed in ("400km", "400 km", " 400 KM.", "４００ｋｍ", "400 kilometers", "400 000 m")),
        *((typed, "1609344") for typed in ("1,000 miles", "1000mi", "1 000 miles")),
        *((typed, "1500") for typed in ("1.5 km", "1,5 km", "1 km 500 m")),
        *((typed, "91.44") for typed in ("100 yds", "300 feet", "100 hexes")),
    ],
)
def test_distances_are_read_as_people_type_them(typed, metres):
    assert read_distance(typed)[0] * Fraction("0.9144") == Fraction(metres)


def test_times_are_read_as_people_type_them():
    typed = ["2 min", "2min", "2m", "2 Minutes", "120 secs", "1 min and 60 s", "1 min, 60 s"]
    assert {read_time(time) for time in typed} == {120}
    assert (read_time("1.5 h"), read_time("1 day"), read_time("0")) == (5400, 86400, 0)


@pytest.mark.parametrize(
    ("read", "typed", "reason"),
    [
        (read_distance, "400", "has no unit"),
        (read_time, "1 h 30", "has no unit"),
        (read_distance, "1.000 km", "ambiguous.*1000 or 1"),
        (read_distance, "10-20 km", "ambiguous"),
        (read_time, "1:30", "ambiguous"),
        (read_distance, "2 min", "not a unit of distance"),
        (read_time, "5 ms", "not a unit of time"),
        (read_distance, "-5 km", "not a distance"),
        (read_distance, "far", "not a distance"),
        (read_distance, "1.2.3 km", "not a number"),
        (read_distance, "", "Type a distance"),
        (read_time, "9" * 40 + " s", "at most 15 digits"),
    ],
)
def test_what_cannot_be_read_says_why(read, typed, reason):
    with pytest.raises(Refusal, match=reason):
        read(typed)


def test_in_a_fight_a_jump_takes_the_turn_and_only_the_referee_gives_one_out_of_turn():
    game = fight(hero(teleports=True, reliability=5), foe())
    jump(game, preparation="1 s", who=player("ai"))
    assert game.waiting == ("turn", "rex")
    with pytest.raises(Refusal, match="Wait for Ai’s turn"):
        jump(game, preparation="1 s", who=player("ai"))
    asked = game.prompt().id
    jump(game, preparation="1 s")
    assert (game.said(), game.prompt().id) == ("Ai teleports 10 yards.", asked)


def test_in_a_fight_preparation_is_a_second_for_this_turn_and_each_just_passed():
    game = fight(hero(teleports=True), foe())

    def passes(times):
        for _ in range(times):
            game.play("pass", prompt=game.prompt().id)

    with pytest.raises(Refusal, match="has had 1 s to prepare"):
        jump(game, preparation="30 min")
    passes(6)
    with pytest.raises(Refusal, match="has had 4 s to prepare"):
        jump(game, preparation="5 s")
    assert ("for 4 s of preparation", -3) in jump(game, preparation="4 s").target.modifiers
    passes(1)
    with pytest.raises(Refusal, match="has had 1 s to prepare"):
        jump(game, preparation="2 s")

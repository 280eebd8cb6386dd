"""The rating and Friendship tables, and the two readings of the target and of the dice."""

from itertools import product

import pytest

from rules.events import percent
from rules.refusal import Refusal
from rules.roboteam.ratings import RATINGS, aided_rating, chance, target_for, throw, value_of
from rules.roboteam.sheets import Settings
from tests.rules.roboteam.table import Game, hero

# Rating, the targets for stats of 12 and of 13, and the fatigue.
TABLE = [("kid", 12, 13, 0), ("easy", 18, 20, 1), ("average", 24, 26, 2), ("hard", 30, 33, 3), ("ludicrous", 36, 39, 4)]


@pytest.mark.parametrize(("rating", "even", "odd", "fatigue"), TABLE)
def test_each_rating_passes_on_its_target_and_costs_its_fatigue_one_below(rating, even, odd, fatigue):
    for stat, target in ((12, even), (13, odd)):
        game = Game(hero("ai", {"wits": stat}))
        assert not game.call(rating=rating).roll(str(target)).prompts("failed")
        game.call(rating=rating).roll(str(target - 1)).answer("failed", "fail", "ai")
        assert game.stat("ai", "wits") == stat - fatigue


@pytest.mark.parametrize("reading", ["printed", "strong"])
def test_the_sources_example_holds_under_both_readings(reading):
    game = Game(target=reading).call()
    assert game.test.detail.ways[0].terms.target == 24
    game.fail()
    assert game["ai"].fatigue == {"wits": 2}


@pytest.mark.parametrize(("stat", "target"), [(0, 60), (6, 45), (17, 18), (18, 15), (24, 0), (30, 0)])
def test_strong_is_better_takes_the_stat_from_24(stat, target):
    assert target_for(stat, "hard", "strong") == target


@pytest.mark.parametrize(
    ("reading", "stat", "sum_"),
    [
        ("printed", 12, "Wits 12 × 1.5 = 18"),
        ("printed", 13, "Wits 13 × 1.5 = 19.5, so 20"),
        ("strong", 13, "(24 − Wits 13) × 1.5 = 16.5, so 17"),
    ],
)
def test_the_arithmetic_shows_a_half_rounding_up(reading, stat, sum_):
    game = Game(hero("ai", {"wits": stat}), target=reading).call(rating="easy")
    assert game.test.detail.ways[0].terms.sum == sum_


@pytest.mark.parametrize(
    ("friendships", "becomes"),
    [
        ((3, 4, 5), "hard ludicrous ludicrous ludicrous ludicrous"),
        ((6, 7, 8), "average hard ludicrous ludicrous ludicrous"),
        ((9, 10), "easy average hard ludicrous ludicrous"),
        ((11, 12), "kid kid easy average hard"),
        ((13, 14, 15), "kid kid kid easy average"),
        ((16, 17, 18), "kid kid kid kid easy"),
    ],
)
def test_friendship_moves_every_rating_and_stops_at_the_ends(friendships, becomes):
    for friendship in friendships:
        assert [aided_rating(rating, friendship) for rating in RATINGS] == becomes.split()


def test_percentile_dice_read_each_of_1_to_100_once():
    assert sorted(value_of(faces, "percentile") for faces in product(range(1, 11), repeat=2)) == list(range(1, 101))


@pytest.mark.parametrize(
    ("typed", "percentile", "multiplied"),
    [("7 3", 73, 21), ("73", 73, 21), ("70 3", 73, 21), ("0 5", 5, 50), ("10", 10, 10), ("00", 100, 100),
     ("100", 100, 100), ("00 0", 100, 100), ("１ ２", 12, 2)],
)  # fmt: skip
def test_real_dice_are_read_as_they_were_meant(typed, percentile, multiplied):
    faces = throw(Game().dice, typed, "It").faces
    assert (value_of(faces, "percentile"), value_of(faces, "product")) == (percentile, multiplied)


@pytest.mark.parametrize("typed", ["7", "11 3", "1 2 3", "seven"])
def test_impossible_dice_are_refused(typed):
    with pytest.raises(Refusal):
        throw(Game().dice, typed, "It")


@pytest.mark.parametrize(
    ("target", "reading", "rollers", "shown"),
    [(24, "percentile", 1, "77%"), (24, "percentile", 2, "95%"), (24, "percentile", 7, ">99%"),
     (1, "percentile", 1, "100%"), (101, "percentile", 3, "0%"), (81, "product", 1, "4%")],
)  # fmt: skip
def test_the_chance_is_100_percent_only_when_certain(target, reading, rollers, shown):
    assert percent(chance(target, reading, rollers)) == shown


def test_the_readings_are_compared_for_stats_6_and_18():
    odds = [Settings().odds(reading, stat) for reading in ("printed", "strong") for stat in (6, 18)]
    assert odds == ["89%", "65%", "65%", "89%"]

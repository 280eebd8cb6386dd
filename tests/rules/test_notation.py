from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import notation
from rules.dice import Dice
from rules.refusal import Refusal
from tests.rules import fuzz_notation
from tests.rules.table import seeded


def roll(typed, seed=0):
    return notation.roll(typed, Dice(Random(seed)))


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("2d6+3 = 4 5", "rolls 2d6 + 3: 12"),
        (" 2D6 + 3=4,5", "rolls 2d6 + 3: 12"),
        ("２ｄ６＋３\u3000＝\u3000４５", "rolls 2d6 + 3: 12"),
        ("d20 − 1 = 17", "rolls 1d20 − 1: 16"),
        ("d% = 100", "rolls 1d100: 100"),
        ("4d6kh3 = 1 6 3 3", "rolls 4d6kh3: 12"),
        ("4d6k3 = 1633", "rolls 4d6kh3: 12"),
        ("2d20KL = 18 4", "rolls 2d20kl1: 4"),
        ("2d6×10 = 1 2", "rolls 2d6 × 10: 30"),
        ("2d6 x 10 = 1 2", "rolls 2d6 × 10: 30"),
        ("20 - d6*d4 + 1 = 3 4", "rolls 20 − 1d6 × 1d4 + 1: 9"),
        ("2d6+3 for the door = 4 5", "rolls 2d6 + 3 (for the door): 12"),
    ],
)
def test_rolls_are_read_as_people_type_them(typed, told):
    result = roll(typed)
    assert (result.tell(referee=False).text, result.typed) == (told, True)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("d20 dodge", "dodge"),
        ("d20 x-ray eyes", "x-ray eyes"),
        ("d20: kick", "kick"),
        ("d20, kick", "kick"),
        ("d20 # 2nd try", "2nd try"),
        ("d20 (door)", "door"),
        ("d20 変身", "変身"),
        ("d20 >= 15", ">= 15"),
        ("d20 DC=15", "DC=15"),
    ],
)
def test_words_after_a_roll_are_its_reason_and_never_real_dice(typed, reason):
    result = roll(typed)
    assert (result.reason, result.typed, len(result.terms)) == (reason, False, 1)


@pytest.mark.parametrize(
    "typed",
    ["", "fish", "7", "2d", "2d6+", "2d6 3", "2d6 / 2", "2d6 d8", "4d6 kh3", "2d6 (3)", "2d6,5", "×2d6", "2d6!"],
)
def test_a_mistake_is_refused_with_an_example(typed):
    with pytest.raises(Refusal, match="Try /roll 2d6"):
        roll(typed)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("0d6", "at least one die"),
        ("d0", "at least one side"),
        ("2d6kh3", "cannot keep 3 of 2"),
        ("2d6kl0", "cannot keep 0 of 2"),
        ("1000d6+d6", "at most 1,000 dice"),
        ("d1000001", "at most 1,000,000"),
        ("d6" + "+1" * 20, "at most 20 parts"),
        ("d6 " + "a" * 298, "at most 300 characters"),
        ("2d6 = 4 7", "A d6 has no 7"),
        ("d6+d20 = 12 3", "A d6 has no 12"),
        ("2d6 = 4", "needs 2 dice, and you typed 1"),
        ("2d6 =", "needs 2 dice, and you typed 0"),
    ],
)
def test_a_limit_or_an_impossible_die_is_named(typed, message):
    with pytest.raises(Refusal, match=message):
        roll(typed)


def test_the_limits_themselves_are_allowed():
    assert len(roll("1000d1000000" + "+1" * 19).terms[0].faces) == 1000


def test_the_working_shows_the_dropped_die_and_the_sum():
    [working] = roll("3d6kh2+1 = 5 2 6").tell(referee=False).workings
    assert [(die.face, die.dropped) for die in working.dice] == [(5, False), (2, True), (6, False)]
    assert working.sums == ["11 + 1 = 12"]


@seeded(100)
@given(
    st.integers(1, 9), st.integers(1, 30), st.sampled_from("hl"), st.integers(1, 9), st.integers(-9, 9), st.integers()
)
def test_a_roll_totals_its_kept_dice_and_replays_from_its_faces(spare, sides, end, keep, bonus, seed):
    typed = f"{keep + spare}d{sides}k{end}{keep} * 3 {bonus:+}"
    result = roll(typed, seed)
    faces = result.terms[0].faces
    assert len(faces) == keep + spare
    assert result.total == sum(sorted(faces, reverse=end == "h")[:keep]) * 3 + bonus
    assert roll(f"{typed} = {' '.join(map(str, faces))}").terms == result.terms


@seeded(200)
@given(st.lists(st.sampled_from([*"dk12690+-x×*=% (#６٣²", "2d6", "kh", "kl"]), max_size=8))
def test_any_typing_is_rolled_or_refused_in_a_sentence(pieces):
    fuzz_notation.check("d6" + "".join(pieces))

from random import Random

import pytest

from rules.dice import Dice, Throw, read_faces
from rules.refusal import Refusal


@pytest.mark.parametrize("typed", ["3 5", "3, 5", "35", "3x5", "3 X 5", "3×5", "3+5", "3/5", " ３、５ "])
def test_real_dice_are_read_as_people_type_them(typed):
    assert read_faces(typed, 2, 6) == [3, 5]


def test_digits_stay_together_on_a_die_with_ten_sides_or_more():
    assert read_faces("12", 1, 20) == [12]
    with pytest.raises(Refusal, match="needs 2 dice, and you typed 1"):
        read_faces("12", 2, 20)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("3 7", "A d6 has no 7"),
        ("0 1", "A d6 has no 0"),
        ("1 " + "9" * 5000, "A d6 has no 999"),
        ("three five", "Type numbers, like 3 5"),
        ("-3 5", "not dice faces"),
        ("٣ ٥", "not dice faces"),
        ("3 5 1", "needs 2 dice, and you typed 3"),
    ],
    ids=lambda value: value[:20],
)
def test_impossible_dice_are_refused(typed, message):
    with pytest.raises(Refusal, match=message):
        read_faces(typed, 2, 6)


def test_a_throw_comes_from_its_source_and_reaches_every_face():
    throw = Dice(Random(4)).throw(100, 6, "  ")
    assert throw == Dice(Random(4)).throw(100, 6) != Dice(Random(5)).throw(100, 6)
    assert (set(throw.faces), throw.typed) == ({1, 2, 3, 4, 5, 6}, False)


def test_real_dice_are_marked_as_typed():
    assert Dice(Random(4)).throw(2, 6, "6 1") == Throw(faces=[6, 1], typed=True)

"""Colours and names for a character rolled at random."""

from rules.dice import Dice

COLOURS = {
    "#ff5468": "Crimson",
    "#4db2ff": "Azure",
    "#5fe0a8": "Jade",
    "#ffd23f": "Golden",
    "#ff8ad0": "Rose",
    "#ff9442": "Amber",
    "#b690ff": "Violet",
    "#3fe0e0": "Cyan",
    "#f4f4f8": "Ivory",
    "#16161c": "Onyx",
}
FOE_COLOUR = "#c79bff"

_GIVEN = "Aiko Ren Suki Kenji Lena Omar Hana Dev Yuna Isao Zara Niko Emi Tomas Asha Sora Kira Jun Imani Leo"
_FAMILY = "Hayate Okafor Mori Vance Kuroda Silva Amano Reyes Tachibana Novak Shirai Malik Oda Quinn Sato Lindqvist"
_CALLS = (
    "The night ends here!",
    "One heart, full throttle!",
    "Behind me is everyone I love!",
    "Count to three. I only need two!",
    "No one gets left in the dark!",
    "Steady hands, burning soul!",
)


def roll_name(dice: Dice) -> str:
    return f"{dice.pick(_GIVEN.split())} {dice.pick(_FAMILY.split())}"


def roll_call(dice: Dice) -> str:
    return dice.pick(_CALLS)

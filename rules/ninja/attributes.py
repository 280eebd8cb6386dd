"""The ten attributes, and the die that each is rolled on."""

from typing import Literal

Attribute = Literal[
    "health", "ki", "strength", "stamina", "defense", "beauty", "movement", "awareness", "stealth", "carry"
]
ATTRIBUTES: dict[Attribute, str] = {
    "health": "Health",
    "ki": "Ki",
    "strength": "Strength",
    "stamina": "Stamina",
    "defense": "Defense",
    "beauty": "Physical Beauty",
    "movement": "Movement",
    "awareness": "Awareness",
    "stealth": "Stealth",
    "carry": "Carry",
}
SIDES: dict[Attribute, int] = dict.fromkeys(ATTRIBUTES, 4) | {"health": 20, "ki": 20, "carry": 8}


def from_face(attribute: Attribute, face: int) -> tuple[int, str]:
    """A starting score, and its arithmetic where it has any."""
    if attribute == "health":
        return 100 + face, f"100 + {face}"
    return (face * 2, f"{face} × 2") if attribute == "ki" else (face, "")


def opposing(attribute: Attribute) -> Attribute:
    return "awareness" if attribute == "stealth" else "stealth" if attribute == "awareness" else attribute

"""What a technique is, and the starter list."""

from typing import Literal

from pydantic import Field

from rules.events import signed
from rules.ninja.attributes import ATTRIBUTES, Attribute
from rules.schema import Model, Modifier, RequiredName, Score, choice

Moment = Literal["control", "attack", "reaction", "test"]


def bonus(number: int, to: str) -> str:
    return f"{signed(number).replace(' ', '')} {to}" if number else ""


class Technique(Model):
    name: RequiredName = Field(title="Name")
    ki: Score = Field(0, title="Ki cost")
    recharge: Score = Field(0, title="Recharge, in rounds")
    control: Modifier = Field(0, title="Control Roll bonus")
    action: Modifier = Field(0, title="Action Roll bonus")
    reaction: Modifier = Field(0, title="Reaction Roll bonus")
    damage: Modifier = Field(0, title="Damage bonus")
    test: Modifier = Field(0, title="Test bonus")
    attribute: Attribute | Literal["any"] = choice("any", "In tests of", {"any": "Any attribute", **ATTRIBUTES})
    aims: bool = Field(False, title="Aims anywhere")
    costume: bool = Field(False, title="Needs a costume")
    parry: bool = Field(False, title="Parries")
    counter: bool = Field(False, title="Counters")

    def effects(self, moment: Moment) -> list[str]:
        """What it does when declared at this moment. With no effect there, it cannot be declared there."""
        words = {
            "control": [bonus(self.control, "Control")],
            "attack": [bonus(self.action, "Action"), bonus(self.damage, "damage"), "aimed" * self.aims],
            "reaction": [
                bonus(self.reaction, "Reaction"),
                "a block ends their round" * self.parry,
                "a block starts your round" * self.counter,
            ],
            "test": [bonus(self.test, "to any test" if self.attribute == "any" else ATTRIBUTES[self.attribute])],
        }
        return [word for word in words[moment] if word]

    @property
    def summary(self) -> str:
        effects = [*self.effects("control"), *self.effects("attack"), *self.effects("reaction"), *self.effects("test")]
        limits = ["needs a costume" * self.costume, f"recharge {self.recharge}" if self.recharge else ""]
        return " · ".join(filter(None, [*effects, f"{self.ki} Ki", *limits]))


STARTERS = {
    technique.name: technique
    for technique in (
        Technique(name="Snap kick", ki=2, damage=2),
        Technique(name="Thrust kick", ki=3, damage=3),
        Technique(name="Downward elbow", ki=4, damage=3, recharge=2),
        Technique(name="Draw strike", ki=2, control=2),
        Technique(name="Parry", ki=2, parry=True),
        Technique(name="Counter", ki=4, counter=True),
        Technique(name="Aimed strike", ki=3, action=-1, damage=4, aims=True),
        Technique(name="Accent", ki=1, test=1, attribute="beauty"),
        Technique(name="Acting", ki=2, test=2, attribute="beauty", costume=True),
    )
}

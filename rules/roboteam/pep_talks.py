"""Pep talks: Booster offered by one hero to another, and passed on as the Mentor decides."""

from typing import Literal

from pydantic import Field

from rules.protocol import Move
from rules.refusal import Refusal
from rules.roboteam.state import Hero, PepTalk, TeamTurn, answering, find_hero, own_hero
from rules.schema import Count, Score


def no_pep_talk(giver: Hero, to: Hero) -> str:
    """Why there cannot be one, if there cannot."""
    if giver.id == to.id:
        return "A pep talk is for someone else."
    if not to.on_stage:
        return f"{to.name} is {to.absence}, and beyond help."
    if to.condition.ronin:
        return f"{to.name} is a Ronin, and cannot be given a pep talk."
    return "" if giver.condition.booster else f"{giver.name} has no Booster to give."


class GivePepTalk(Move):
    """A second offer takes the place of one that the Mentor has yet to rule on."""

    hero: str
    to: str = Field(title="Whom it is for")
    points: Count = Field(title="Booster")
    of: Literal["booster", "fate"] = "booster"

    def apply(self, turn: TeamTurn) -> None:
        giver, to, table = own_hero(turn, self.hero), find_hero(turn, self.to), turn.state.table
        if self.of == "fate":
            raise Refusal("Fate cannot be given away. Only Booster can.")
        if reason := no_pep_talk(giver, to):
            raise Refusal(reason)
        if self.points > giver.condition.booster:
            raise Refusal(f"{giver.name} has only {giver.condition.booster} Booster.")
        table.pep_talks = [talk for talk in table.pep_talks if talk.hero != giver.id]
        table.pep_talks.append(PepTalk(prompt=turn.new_prompt(), hero=giver.id, to=to.id, points=self.points))
        turn.note("pep talk", f"{giver.name} gives {to.name} a pep talk, and offers {self.points} Booster.", giver)


class RuleOnPepTalk(Move):
    """All of the points, fewer, or none."""

    referee_only = True
    prompt: str
    points: Score = Field(title="Booster")

    def apply(self, turn: TeamTurn) -> None:
        talk = answering(turn.state.table.pep_talks, self.prompt)
        giver, to = turn.state.heroes[talk.hero], turn.state.heroes[talk.to]
        if self.points > (most := min(talk.points, giver.condition.booster)):
            raise Refusal(f"At most {most} Booster can pass: no more than {giver.name} offered, and still has.")
        turn.state.table.pep_talks.remove(talk)
        giver.condition.booster -= self.points
        to.condition.booster += self.points
        result = f"works: {self.points} Booster passes to {to.name}" if self.points else f"does not reach {to.name}"
        turn.note("pep talk", f"{giver.name}’s pep talk {result}.", giver)

"""Joining the team, leaving it, resting, and numbers set by hand."""

from typing import Literal

from pydantic import Field

from rules.protocol import Move
from rules.refusal import Refusal
from rules.roboteam.sheets import STATS, Stat
from rules.roboteam.state import (
    FRIENDSHIP,
    Hero,
    TeamTurn,
    Waiting,
    answering,
    can_act,
    find_hero,
    own_hero,
    set_fatigue,
)
from rules.roboteam.waiting import still_waiting
from rules.schema import Score
from rules.state import stale


class JoinTeam(Move):
    hero: str

    def apply(self, turn: TeamTurn) -> None:
        hero = own_hero(turn, self.hero)
        if not hero.condition.ronin:
            raise Refusal(f"{hero.name} is on the team already.")
        hero.condition.ronin, hero.condition.friendship = False, FRIENDSHIP
        turn.note("team", f"{hero.name} is a Ronin no more, and joins the team with Friendship {FRIENDSHIP}.", hero)


class GoSolo(Move):
    hero: str
    confirmed: bool = False

    def apply(self, turn: TeamTurn) -> None:
        hero = own_hero(turn, self.hero)
        if hero.condition.ronin:
            raise Refusal(f"{hero.name} is a Ronin, and has no team to leave.")
        if not self.confirmed:
            raise Refusal(f"Going solo is for ever, and {hero.name} leaves your hands. Confirm it first.")
        hero.gone = "lost"
        turn.state.table.solo.append(Waiting(prompt=turn.new_prompt(), hero=hero.id))
        turn.note("solo", f"{hero.name} goes solo, and can never return.", hero)


class Decree(Move):
    referee_only = True
    prompt: str
    fate: Literal["chip", "harbinger", "living-harbinger"]

    def apply(self, turn: TeamTurn) -> None:
        waiting = answering(still_waiting(turn.state).solo, self.prompt)
        turn.state.table.solo.remove(waiting)
        hero = turn.state.heroes[waiting.hero]
        hero.gone = "lost" if self.fate == "living-harbinger" else "dead"
        fate = {
            "chip": "becomes a bargaining chip: ransomed to the team, and handed over dead",
            "harbinger": "becomes a harbinger: killed, as a warning for all to see",
            "living-harbinger": "becomes a harbinger: left alive, as a warning for all to see",
        }[self.fate]
        turn.note("death" if hero.gone == "dead" else "solo", f"{hero.name} {fate}.", hero)


def _rest(turn: TeamTurn, hero: Hero) -> None:
    """One fatigue off every stat. Oath damage stays, and a survivor heals on every second rest."""
    condition = hero.condition
    if condition.rests_to_wait and condition.fatigue:
        condition.rests_to_wait = 0
        turn.note("rest", f"{hero.name} is still recovering, and will heal at the next rest.", hero)
        return
    for stat, points in list(condition.fatigue.items()):
        set_fatigue(hero, stat, points - 1)
    condition.rests_to_wait = 1 if condition.rests_to_wait is not None and condition.fatigue else None


class Rest(Move):
    referee_only = True
    prompt: str = ""  # the offer after a fight, if this answers it
    taken: bool = True

    def apply(self, turn: TeamTurn) -> None:
        table = turn.state.table
        if self.prompt and self.prompt != table.rest:
            raise stale()
        table.rest = ""
        turn.note(
            "rest", "The team rests, and heals 1 fatigue on every stat." if self.taken else "There is no time to rest."
        )
        for hero in filter(can_act, turn.state.heroes.values()) if self.taken else ():
            _rest(turn, hero)


Number = Literal["fate", "booster", "friendship", "oath"] | Stat
NUMBERS: dict[Number, str] = {
    "friendship": "Friendship",
    "fate": "Fate",
    "booster": "Booster",
    "oath": "Oath damage",
    **{stat: f"{label} fatigue" for stat, label in STATS.items()},
}


class SetNumber(Move):
    referee_only = True
    hero: str
    number: Number
    value: Score = Field(title="The number")

    def apply(self, turn: TeamTurn) -> None:
        hero = find_hero(turn, self.hero)
        if self.number == "friendship" and hero.condition.ronin:
            raise Refusal(f"{hero.name} is a Ronin, and has no Friendship.")
        if self.number == "friendship" and not 3 <= self.value <= 18:
            raise Refusal("Friendship runs from 3 to 18.")
        match self.number:
            case "fate" | "booster" | "friendship" | "oath":
                before = getattr(hero.condition, self.number)
                setattr(hero.condition, self.number, self.value)
            case stat:
                before = hero.condition.fatigue.get(stat, 0)
                set_fatigue(hero, stat, self.value)
        text = f"The Mentor sets {hero.name}’s {NUMBERS[self.number]} by hand, from {before} to {self.value}."
        turn.note("by hand", text, hero)

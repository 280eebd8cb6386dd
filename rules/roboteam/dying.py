"""At 0 Spirit: the team's rescue, and death."""

from typing import Literal

from rules.protocol import Move
from rules.refusal import Refusal
from rules.roboteam.ratings import RATINGS
from rules.roboteam.state import Hero, TeamTurn, Test, find_hero, is_dying, set_fatigue, team_mates


def _bring_back(hero: Hero) -> None:
    """To 1 Spirit: ordinary fatigue is forgiven before oath damage."""
    condition, may_stay = hero.condition, max(0, hero.sheet.full("spirit") - 1)
    condition.oath = min(condition.oath, may_stay)
    set_fatigue(hero, "spirit", min(condition.fatigue.get("spirit", 0), may_stay - condition.oath))
    condition.rests_to_wait = 1 if condition.fatigue else None


def end_rescue(turn: TeamTurn, hero: Hero, passed: bool) -> None:
    if passed:
        _bring_back(hero)
        slowly = " Recovery will take twice the rest." if hero.condition.fatigue else ""
        turn.note("rescue", f"{hero.name} lives, barely, with 1 Spirit.{slowly}", hero)
    else:
        hero.gone = "dead"
        turn.note("death", f"The rescue fails. {hero.name} is dead.", hero)


class CallRescue(Move):
    """One team-mate leads with their own Spirit and the rest roll too. With none left, the dying hero rolls alone."""

    referee_only = True
    hero: str
    rating: Literal["hard", "ludicrous"]
    leader: str = ""

    def apply(self, turn: TeamTurn) -> None:
        state, hero = turn.state, find_hero(turn, self.hero)
        hero.require_on_stage()
        if not is_dying(hero):
            raise Refusal(f"{hero.name} is not dying.")
        mates = team_mates(state, hero)
        if any(test.rescuing == hero.id for test in state.table.tests):
            raise Refusal("The rescue is under way already.")
        leader = next((mate for mate in mates if mate.id == self.leader), None) if mates else hero
        if leader is None:
            raise Refusal("Pick a team-mate to lead the rescue.")
        reason = f"to save {hero.name}"
        test = Test(
            prompt=turn.new_prompt(), hero=leader.id, stat="spirit", rating=self.rating, reason=reason, rescuing=hero.id
        )
        state.table.tests.append(test)
        who = f"{leader.name} leads the team to save {hero.name}" if mates else f"{hero.name} fights for life alone"
        turn.note("rescue", f"{who}: a {RATINGS[self.rating]} Spirit test.", hero)


class Revive(Move):
    """By the Mentor's hand, for a death that undo no longer reaches."""

    referee_only = True
    hero: str

    def apply(self, turn: TeamTurn) -> None:
        hero = find_hero(turn, self.hero)
        if not hero.gone:
            raise Refusal(f"{hero.name} is alive, and with the team.")
        hero.gone = ""
        if is_dying(hero):
            _bring_back(hero)
        turn.note("by hand", f"The Mentor brings {hero.name} back by hand.", hero)

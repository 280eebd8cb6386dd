"""The odds of the fight that is on, and what would change them. Each supposition is played on a copy of it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from rules.dice import Dice
from rules.events import listed
from rules.refusal import Refusal
from rules.shojo.fighters import change_of, changing_aside, form_of, forms_of, gang_name, is_standing
from rules.shojo.forms import become, complete_change, gate_for
from rules.shojo.merging import MergeMecha, free_pilots
from rules.shojo.odds.contest import Contest, contests
from rules.shojo.odds.outcome import NextRound, Odds, next_round, odds
from rules.shojo.sharing import settle_shares
from rules.shojo.state import Hero, ShojoState, ShojoTurn, the_fight
from rules.shojo.story import settle
from rules.state import Actor, Turn


@dataclass(frozen=True)
class Outlook:
    number: str
    foes: str
    next: NextRound
    odds: Odds | None
    too_large: str
    changes: list[tuple[str, float]]  # "merging now", and the chance to win after it
    caveat: str


@dataclass(frozen=True)
class Forecast:
    transformed: bool  # nobody fights until their transformations are done, so these odds are for then
    clashes: list[Outlook]


def suppose(state: ShojoState) -> ShojoTurn:
    """A turn of the referee's on a copy of the state. Nothing that is supposed rolls a die."""
    return Turn(state.fork(), Actor(referee=True), Dice(Random(0)))


def _heroes_in(turn: ShojoTurn, number: str) -> list[Hero]:
    fight = the_fight(turn)
    return [hero for hero in turn.state.heroes.values() if is_standing(fight, hero) and fight.place(hero.id) == number]


def _suppositions(state: ShojoState, number: str) -> Iterator[tuple[str, ShojoTurn]]:
    order = forms_of(state.settings)
    for rank, form in enumerate(order[1:], 1):
        turn = suppose(state)
        rising = [hero for hero in _heroes_in(turn, number) if form_of(hero, state.settings) in order[:rank]]
        for hero in rising:
            become(turn, hero, form)
        if rising:
            gated = any(gate_for(the_fight(turn), hero.id) != "none" for hero in rising)
            deed = "transforming" if form == "henshin" else "calling in the mecha"
            yield f"{deed} at once" if gated else deed, turn
    turn = suppose(state)
    fight = the_fight(turn)
    with suppress(Refusal):
        MergeMecha(pilots=[id for id in free_pilots(state, fight) if fight.place(id) == number]).apply(turn)
        yield "merging now", turn


def _outlook(turn: ShojoTurn, number: str, contest: Contest) -> Outlook:
    state, fight = turn.state, the_fight(turn)
    foes, coming = gang_name(state, fight, contest.clash.foes)[0], next_round(contest)
    try:
        found = odds(contest)
    except Refusal as reason:
        return Outlook(number, foes, coming, None, str(reason), [], "")
    changes = []
    for deed, supposed in _suppositions(state, number):
        with suppress(Refusal):  # merging can make it too large
            changes.append((deed, odds(contests(supposed.state, the_fight(supposed))[number]).win))
    waiting = [hero.name for hero in _heroes_in(turn, number) if change_of(hero, state.settings)]
    caveat = f"not counting that {listed(waiting)} may yet transform" if waiting else ""
    return Outlook(number, foes, coming, found, "", changes, caveat)


def forecast(state: ShojoState) -> Forecast:
    turn = suppose(state)
    fight = the_fight(turn)
    settle(turn)
    settle_shares(turn, fight, {})
    settle(turn)
    aside = [] if contests(turn.state, fight) else changing_aside(turn.state, fight)
    for hero in aside:
        complete_change(turn, hero)
    return Forecast(bool(aside), [_outlook(turn, *each) for each in contests(turn.state, fight).items()])

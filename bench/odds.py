"""Our exact odds beside icepool's on the same fights, and then the workshop's jobs. Every run starts with cold caches.

bench/odds

Times are the process's CPU time, and the median of several runs.
"""

import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

from bench.peer_odds import Gang, Member, solve
from henshin.odds import contest, fighter
from rules.shojo.odds import exchange, tuning
from rules.shojo.odds.outcome import Odds, odds
from rules.shojo.odds.workshop import Party, Trial
from rules.shojo.sheets import FoeSheet, Settings, Sheet
from rules.shojo.state import Condition, FoeCondition, ShojoState, Table
from rules.state import Figure, State

SCORES = [(20, 2), (12, 12), (5, 12), (24, 6), (5, 18), (15, 8), (10, 12)]
MECHA = tuple(Member(*scores, mega=True) for scores in SCORES)
TYRANT = (Member(100, 100, mega=True, damage="total"),)
FIGHTS: dict[str, tuple[Gang, Gang, int]] = {
    "Duel": ((Member(20, 2),), (Member(15, 12),), 0),
    "Three mecha apart": (MECHA[:3], TYRANT, 0),
    "Merged finale": (MECHA[:3], TYRANT, 5),
}


def ours(heroes: Gang, foes: Gang, merged: int) -> Callable[[], Odds]:
    sides = [[fighter(str(member)) for member in gang] for gang in (heroes, foes)]
    return lambda: odds(contest(sides[0], sides[1], merged))


def milliseconds(job: Callable[[], object], runs: int) -> float:
    times = []
    for _ in range(runs):
        exchange.forget()
        began = time.process_time()
        job()
        times.append(time.process_time() - began)
    return statistics.median(times) * 1000


def table(heroes: int, sheet: FoeSheet) -> ShojoState:
    cast = {
        f"h{n}": Figure(f"h{n}", "Hero", Sheet(attack=a, defence=d, shonen=a, shojo=d), Condition())
        for n, (a, d) in enumerate(SCORES[:heroes])
    }
    return State(Settings(), cast, {"f": Figure("f", "Foe", sheet, FoeCondition(), friendly=False)}, Table(), None)


def workshop_jobs(heroes: int, sheet: FoeSheet) -> dict[str, Callable[[], object]]:
    state = table(heroes, sheet)
    party = Party(state, list(state.foes.values()))
    apart, merged = partial(party.contest, "mecha"), partial(party.contest, "merged")
    return {
        "Odds, apart": lambda: odds(apart(sheet)),
        "Odds, merged": lambda: odds(merged(sheet)),
        "Tune to 70%, apart": partial(tuning.tune, sheet, apart, 0.7),
        "Tune to 70%, merged": partial(tuning.tune, sheet, merged, 0.7),
        "Finale": partial(tuning.finale, sheet, apart, merged),
        "Every form and the chart": partial(Trial().study, state),
    }


def main() -> None:
    print(f"{'':28}{'Henshin':>12}{'icepool':>14}{'Ratio':>9}")
    for name, fight in FIGHTS.items():
        job = ours(*fight)
        if any(abs(getattr(job(), end) - chance) > 1e-9 for end, chance in solve(*fight).items()):
            sys.exit(f"{name}: the two disagree.")
        own, peer = milliseconds(job, 31), milliseconds(partial(solve, *fight), 3)
        print(f"{name:28}{own:9.2f} ms{peer:11.1f} ms{peer / own:8.0f}×")

    for heroes, score, stamina in ((3, 100, 12), (7, 60, 60)):
        sheet = FoeSheet(kind="kaiju", score=score, stamina=stamina, mega=True, damage="total")
        print(f"\n{heroes} mecha against a kaijū of {score} with {stamina} Stamina, a mega-die and total damage")
        for name, work in workshop_jobs(heroes, sheet).items():
            print(f"{name:28}{milliseconds(work, 5):9.1f} ms")


if __name__ == "__main__":
    main()

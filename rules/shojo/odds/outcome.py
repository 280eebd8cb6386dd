"""How a clash ends, by following all of its chance through every situation that it can reach."""

from dataclasses import dataclass
from itertools import pairwise

from rules.refusal import Refusal
from rules.shojo.odds.contest import Contest, stamina_in
from rules.shojo.odds.exchange import exchange

LARGEST = 60_000
HARDEST_BLOW = 12


@dataclass(frozen=True)
class Odds:
    win: float
    lose: float
    both_fall: float
    stalemate: float
    rounds: float  # expected, until a side falls or neither can hurt the other


@dataclass(frozen=True)
class NextRound:
    heroes_hit: float
    foes_hit: float
    dealt: float  # by the heroes, on average
    taken: float


def next_round(contest: Contest) -> NextRound:
    chances = exchange(*contest.sides(0, 0, 0)).items()
    return NextRound(
        heroes_hit=sum(chance for (dealt, _), chance in chances if dealt),
        foes_hit=sum(chance for (_, taken), chance in chances if taken),
        dealt=sum(chance * dealt for (dealt, _), chance in chances),
        taken=sum(chance * taken for (_, taken), chance in chances),
    )


def require_size(contest: Contest, largest: int, purpose: str) -> None:
    if contest.size > largest:
        merged = " × (1 + rounds of merging)" if contest.merges else ""
        raise Refusal(
            f"This fight is too large {purpose}: the heroes’ Stamina × the foes’{merged} "
            f"is {contest.size:,}, and the limit is {largest:,}."
        )


class _Grid:
    """The chance of each situation. Its row is the damage that the heroes have taken, and its column the foes'.

    A margin past each side's Stamina catches the blows that end the fight.
    """

    def __init__(self, contest: Contest) -> None:
        self.contest = contest
        self.heroes, self.foes = stamina_in(contest.clash.heroes), stamina_in(contest.clash.foes)
        self.width = self.foes + HARDEST_BLOW
        self.chance = [1.0] + [0.0] * (self.width * (self.heroes + HARDEST_BLOW) - 1)
        self.stalemate = self.rounds = 0.0
        # The same fighters stand throughout each block.
        rows, columns = ([range(*ends) for ends in pairwise([0, *sorted(falls)])] for falls in contest.falls)
        self.blocks = [(taken, dealt) for taken in rows for dealt in columns]

    def _occupied(self, rows: range, columns: range) -> bool:
        starts = (row * self.width for row in rows)
        return any(any(self.chance[start + columns.start : start + columns.stop]) for start in starts)

    def _cells(self, rows: range, columns: range) -> list[int]:
        return [row * self.width + column for row in rows for column in columns]

    def _steps(self, played: int, rows: range, columns: range) -> list[tuple[int, float]]:
        """How far each round that hurts someone moves through the grid, and its chance."""
        chances = exchange(*self.contest.sides(played, rows.start, columns.start)).items()
        return [(taken * self.width + dealt, chance) for (dealt, taken), chance in chances if dealt or taken]

    def play_round(self, played: int) -> None:
        """From the last cell back, so that no chance moves twice."""
        chance = self.chance
        for block in reversed(self.blocks):
            if not self._occupied(*block):
                continue
            steps = self._steps(played, *block)
            if not steps and not self._steps(self.contest.timed_rounds, *block):
                continue  # a stalemate already
            unhurt = max(0.0, 1 - sum(share for _, share in steps))
            for cell in reversed(self._cells(*block)):
                if here := chance[cell]:
                    self.rounds += here
                    chance[cell] = here * unhurt
                    for step, share in steps:
                        chance[cell + step] += here * share

    def play_out(self) -> None:
        """From the first cell on. Damage only grows, so all of a cell's chance has arrived before its turn."""
        chance = self.chance
        for block in self.blocks:
            if not self._occupied(*block):
                continue
            steps = self._steps(self.contest.timed_rounds, *block)
            hurt = sum(share for _, share in steps)
            if not steps:
                self.stalemate += sum(chance[cell] for cell in self._cells(*block))
                continue
            for cell in self._cells(*block):
                # Rounds that hurt nobody repeat the situation, so it lasts 1 / hurt rounds on average.
                if spent := chance[cell] / hurt:
                    self.rounds += spent
                    for step, share in steps:
                        chance[cell + step] += spent * share

    def odds(self) -> Odds:
        rows = [self.chance[start : start + self.width] for start in range(0, len(self.chance), self.width)]
        standing, fallen = rows[: self.heroes], rows[self.heroes :]
        return Odds(
            win=sum(sum(row[self.foes :]) for row in standing),
            lose=sum(sum(row[: self.foes]) for row in fallen),
            both_fall=sum(sum(row[self.foes :]) for row in fallen),
            stalemate=self.stalemate,
            rounds=self.rounds,
        )


def odds(contest: Contest) -> Odds:
    require_size(contest, LARGEST, "for exact odds")
    grid = _Grid(contest)
    for played in range(contest.timed_rounds):
        grid.play_round(played)
    grid.play_out()
    return grid.odds()

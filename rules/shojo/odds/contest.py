"""A clash as it will unfold: who stands after any amount of damage, and the sides that they make in any round."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from rules.shojo.clash import FEWEST_PILOTS, Fighter, Gang, Side, line_up, takers
from rules.shojo.fighters import Clash, clashes
from rules.shojo.sheets import Settings
from rules.shojo.state import Fight, Merge, ShojoState


def stamina_in(gang: Gang) -> int:
    return sum(member.stamina for member in gang)


def falls(gang: Gang) -> list[int]:
    """For each member, the gang's total damage at which they are out.

    The proposed split looks only at the Stamina that is left, so it does not matter in what blows that total came.
    """
    last = {taker: damage for damage, taker in enumerate(takers([member.stamina for member in gang]), 1)}
    return [last[member] for member in range(len(gang))]


@dataclass(frozen=True)
class Contest:
    clash: Clash  # with everyone's usual choice of ability or Attack: the higher
    settings: Settings
    merges: Sequence[Merge] = ()
    opening: Clash | None = None  # where other choices have been made for the next round

    @property
    def merged_rounds(self) -> int:
        return max((merge.rounds for merge in self.merges), default=0)

    @cached_property
    def timed_rounds(self) -> int:
        """After this many, it no longer matters which round it is."""
        return max(self.merged_rounds, 1 if self.opening else 0)

    @property
    def size(self) -> int:
        """About the most situations that the fight can pass through."""
        return stamina_in(self.clash.heroes) * stamina_in(self.clash.foes) * (1 + self.merged_rounds)

    @cached_property
    def falls(self) -> tuple[list[int], list[int]]:
        return falls(self.clash.heroes), falls(self.clash.foes)

    def sides(self, played: int, taken: int, dealt: int) -> tuple[Side, Side]:
        """After so many rounds, in which the heroes have taken and dealt so much damage in all.

        With no damage it does not work out the falls, so a fight that is too large still has a next round at once.
        """
        clash = self.opening if self.opening and not played else self.clash
        heroes = [hero for index, hero in enumerate(clash.heroes) if not taken or taken < self.falls[0][index]]
        foes = [foe for index, foe in enumerate(clash.foes) if not dealt or dealt < self.falls[1][index]]
        heroes = [_apart(hero) if hero.ultra and not self._merged(hero, heroes, played) else hero for hero in heroes]
        return line_up(heroes, foes, self.settings), line_up(foes, heroes, self.settings)

    def _merged(self, pilot: Fighter, standing: Gang, played: int) -> bool:
        merge = next(merge for merge in self.merges if pilot.id in merge.pilots)
        return played < merge.rounds and sum(hero.id in merge.pilots for hero in standing) >= FEWEST_PILOTS


def _apart(pilot: Fighter) -> Fighter:
    return replace(pilot, ultra=False)


def contests(state: ShojoState, fight: Fight) -> dict[str, Contest]:
    """Each clash that has both of its sides, by its number."""
    usual = clashes(state, fight.model_copy(update={"choices": {}}))
    found = {}
    for clash, opening in zip(usual, clashes(state, fight) if fight.choices else usual, strict=True):
        if clash.joined:
            merged = {hero.id for hero in clash.heroes if hero.ultra}
            merges = [merge for merge in fight.merges if merged.intersection(merge.pilots)]
            found[clash.number] = Contest(clash, state.settings, merges, None if opening == clash else opening)
    return found

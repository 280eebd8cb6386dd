"""Piloted mecha merging into one, and splitting again."""

from pydantic import Field

from rules.events import counted, listed
from rules.protocol import Move
from rules.refusal import Refusal
from rules.schema import Count, Ids, Name
from rules.shojo.clash import FEWEST_PILOTS
from rules.shojo.fighters import holds, is_pilot, name_of, require_able
from rules.shojo.state import Fight, Merge, ShojoState, ShojoTurn, between_rounds, the_fight


def free_pilots(state: ShojoState, fight: Fight) -> list[str]:
    merged = {pilot for merge in fight.merges if holds(state, merge) for pilot in merge.pilots}
    return [id for id in state.heroes if is_pilot(state, id) and id not in merged and fight.place(id) != "fled"]


def _split(turn: ShojoTurn, fight: Fight, merge: Merge, why: str) -> None:
    fight.merges.remove(merge)
    turn.note("split", f"{merge.name} splits apart{why}.")


def count_down(turn: ShojoTurn, fight: Fight) -> None:
    for merge in list(fight.merges):
        merge.rounds -= 1
        if merge.rounds <= 0:
            _split(turn, fight, merge, ": its time is up")


def split_broken(turn: ShojoTurn) -> None:
    if fight := turn.state.fight:
        for merge in list(fight.merges):
            if not holds(turn.state, merge):
                _split(turn, fight, merge, ": fewer than two pilots stand")


def _merge_of(fight: Fight, pilot: str) -> Merge:
    if merge := fight.merge_of(pilot):
        return merge
    raise Refusal("That mecha is not merged.")


class AllowMerge(Move):
    referee_only = True
    allowed: bool

    def apply(self, turn: ShojoTurn) -> None:
        the_fight(turn).may_merge = self.allowed
        turn.note("leave", "The mecha may merge." if self.allowed else "The mecha may not merge.")


class MergeMecha(Move):
    name: Name = Field("", title="The merged mecha’s name")
    pilots: Ids = []

    def apply(self, turn: ShojoTurn) -> None:
        state, fight = turn.state, between_rounds(turn)
        if not fight.may_merge and not turn.actor.referee:
            raise Refusal("Ask the referee to allow this merge first.")
        pilots = [id for id in free_pilots(state, fight) if id in self.pilots]
        if len(pilots) < FEWEST_PILOTS or len(pilots) < len(set(self.pilots)):
            raise Refusal("Merging takes two or more standing heroes in their mecha, none of them merged already.")
        turn.require_control(*pilots)
        merge = Merge(name=self.name or "The Great Combination", pilots=pilots, rounds=state.settings.merge_rounds)
        fight.merges.append(merge)
        fight.may_merge = False  # or splitting and merging again would wind the countdown back for ever
        place = next(filter(str.isdigit, map(fight.place, pilots)), "1")
        fight.places.update(dict.fromkeys(pilots, place))
        parts = listed([name_of(state, id) for id in pilots])
        turn.note("merge", f"{parts} merge into {merge.name}, for {counted(merge.rounds, 'round')}!")


class Split(Move):
    pilot: str

    def apply(self, turn: ShojoTurn) -> None:
        require_able(turn, self.pilot)
        fight = between_rounds(turn)
        _split(turn, fight, _merge_of(fight, self.pilot), "")


class SetCountdown(Move):
    referee_only = True
    pilot: str
    rounds: Count = Field(title="Rounds left")

    def apply(self, turn: ShojoTurn) -> None:
        merge = _merge_of(the_fight(turn), self.pilot)
        merge.rounds = self.rounds
        turn.note("by hand", f"The referee sets {merge.name} by hand to last {counted(self.rounds, 'more round')}.")

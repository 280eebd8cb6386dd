"""Undo and redo: latest first, and only ever the fields that the move changed."""

from typing import Any, Literal

from campaign import log
from campaign.models import Campaign, Entry, Kind
from campaign.queries import insert, new, prepared
from combat import ledger
from combat.models import Step
from combat.moves.base import TableMove
from combat.play import Play
from rules.refusal import Refusal
from rules.state import stale

_last_done = prepared(
    lambda id: Step.objects.filter(campaign=id, undone=False).defer("changes", "keyframe").order_by("-pk")[:1]
)
_first_undone = prepared(
    lambda id: Step.objects.filter(campaign=id, undone=True).defer("changes", "keyframe").order_by("pk")[:1]
)
_FRAMES: dict[str, str] = {Kind.FIGHT: "Start of the fight: ", Kind.OUTCOME: "End of the fight: "}


def _label(entries: list[Entry], referee: bool) -> str:
    """A move is named after its weightiest entry: a round as a round, though accepting shares came first."""
    told = [(entry, log.tell(entry, referee)) for entry in entries if referee or not entry.secret]
    if not told:
        return "a move behind the screen"
    entry, telling = max(
        told, key=lambda pair: (pair[0].kind == Kind.EPISODE, pair[0].kind in _FRAMES, bool(pair[1].heading))
    )
    alike = sum(other.data.get("topic", 0) == entry.data.get("topic") for other, _ in told)
    return _FRAMES.get(entry.kind, "") + telling.summary + (f" (and {alike - 1} more)" if alike > 1 else "")


def record(campaign: Campaign, entries: list[Entry], changes: list[ledger.Change], final: bool, **frame: Any) -> None:
    forget_redo(campaign)
    step = new(
        Step,
        campaign_id=campaign.pk,
        label=_label(entries, referee=True),
        public_label=_label(entries, referee=False),
        changes=changes,
        entries=[entry.pk for entry in entries],
        final=final,
        **frame,
    )
    insert(step)


def forget_redo(campaign: Campaign) -> None:
    if next_redo(campaign):
        campaign.steps.filter(undone=True).delete()


def next_undo(campaign: Campaign) -> Step | None:
    step = next(iter(_last_done(campaign.pk)), None)
    return None if step is None or step.final else step


def next_redo(campaign: Campaign) -> Step | None:
    return next(iter(_first_undone(campaign.pk)), None)


def _travel(play: Play, step: Step | None, named: int, side: Literal["before", "after"]) -> None:
    undone = side == "before"
    if step is None:
        raise Refusal(f"There is nothing to {'undo' if undone else 'redo'}.")
    if step.pk != named:
        raise stale()
    ledger.restore(step.changes, side)
    step.undone = undone
    step.save(update_fields=["undone"])
    Entry.objects.filter(pk__in=step.entries).update(undone=undone, version=play.campaign.version)
    play.write(Kind.UNDO, f"{play.seat.name} {'takes back' if undone else 'restores'}: {step.public_label}")


class Undo(TableMove):
    undo = "passes"
    invites_defaults = False
    step: int  # the one that the referee was shown

    def apply(self, play: Play) -> None:
        _travel(play, next_undo(play.campaign), self.step, "before")


class Redo(TableMove):
    undo = "passes"
    invites_defaults = False
    step: int

    def apply(self, play: Play) -> None:
        _travel(play, next_redo(play.campaign), self.step, "after")

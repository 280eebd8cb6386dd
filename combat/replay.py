"""A fight, move by move, from what its steps stored and as one audience saw it."""

from bisect import bisect_right
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from campaign import log
from campaign.audience import Audience
from campaign.models import Campaign, Entry, Kind
from characters.models import Character
from combat import ledger
from combat.game import Game
from combat.models import Encounter, Fighter
from rules.board import Card
from rules.registry import RULE_SETS

MOST_LINES = 200  # beside one board
MOST_POINTS = 100  # across the chart
# Where the chart draws a foe of which the reader knew only a word.
_ROUGHLY = {"unhurt": 1.0, "hurt": 0.7, "reeling": 0.3, "out": 0.0}

Rows = dict[tuple[str, int], dict[str, Any]]  # columns, by model and id


@dataclass(frozen=True)
class Still:
    """A fighter at one moment."""

    card: Card
    colour: str
    friendly: bool

    @property
    def level(self) -> tuple[float, str] | None:
        """What is left of it, from 0 to 1 and in words."""
        if gauge := self.card.gauge:
            left = gauge.now - gauge.at_stake
            return min(1, max(0, left / (gauge.full or 1))), f"{left}/{gauge.full}"
        return (_ROUGHLY[self.card.health], self.card.health) if self.card.health in _ROUGHLY else None


@dataclass(frozen=True)
class Frame:
    """The board after one move, and the entries since the frame before."""

    step: int
    entries: list[int]


@dataclass
class Track:
    """One fighter's line on the chart, where a frame is one unit wide."""

    still: Still
    first: str
    last: str = ""
    runs: list[list[tuple[int, float]]] = field(default_factory=list)  # of corners; it breaks where they were away

    def extend(self, start: int, end: int, level: float) -> None:
        if not self.runs or self.runs[-1][-1][0] != start:
            self.runs.append([])
        run = self.runs[-1]
        run[-1:] = [(end, level)] if run and run[-1][1] == level else [*run[-1:], (start, level), (end, level)]


class Replay:
    def __init__(self, encounter: Encounter, audience: Audience) -> None:
        self._audience, self._rules = audience, RULE_SETS[encounter.rule_set]
        self._steps = encounter.steps.filter(undone=False).order_by("pk")
        told = Entry.objects.filter(fight=encounter.pk, undone=False).order_by("pk")
        self._entries = audience.readable(told).exclude(kind__in=[Kind.UNDO, Kind.EPISODE, Kind.RECAP])
        self.start = self._entries.filter(kind=Kind.FIGHT).select_related("episode").first()
        self.frames = self._frames(self.start.pk) if self.start else []

    def _frames(self, start: int) -> list[Frame]:
        """A move of which the reader saw nothing has no frame. What follows the last move keeps its board."""
        ids = list(self._entries.filter(pk__gte=start).values_list("pk", flat=True))
        frames, told, readable = [], 0, set(ids)
        for step, written in self._steps.values_list("pk", "entries"):
            if not readable.isdisjoint(written):
                end = bisect_right(ids, max(written))
                frames.append(Frame(step, ids[told:end]))
                told = end
        return [*frames, Frame(frames[-1].step, ids[told:])] if frames and ids[told:] else frames

    def lines(self, frame: Frame) -> list[log.Line]:
        return log.lines(self._entries.filter(pk__in=frame.entries[-MOST_LINES:]), self._audience)

    def boards(self, frames: Collection[Frame]) -> dict[int, list[Still]]:
        """By step: each keyframe, with the changes since then made again."""
        wanted, boards = {frame.step for frame in frames}, {}
        rows: Rows = {}
        took_part: set[tuple[str, int]] = set()
        for step, keyframe, changes in self._steps.filter(pk__lte=max(wanted)).values_list("pk", "keyframe", "changes"):
            if keyframe:
                rows = {(change["model"], change["pk"]): {} for change in keyframe}
            for change in keyframe or changes:
                columns = rows.get((change["model"], change["pk"]), {})
                if keyframe or change["path"][0] in columns:
                    ledger.put(columns, change, "after")
            took_part |= {row for row, columns in rows.items() if not columns.get("gone")}
            if step in wanted:
                boards[step] = self._draw({row: columns for row, columns in rows.items() if row in took_part})
        return boards

    def _draw(self, rows: Rows) -> list[Still]:
        def made(model: type[Any], **more: Any) -> list[Any]:
            return [model(pk=pk, **columns, **more) for (name, pk), columns in rows.items() if name == model.__name__]

        (campaign,), (fight,) = made(Campaign), made(Encounter, rule_set=self._rules.key)
        game = Game(campaign, fight.group)
        game.party.characters = {hero.figure_id: hero for hero in made(Character)}
        game.encounter, game.fighters = fight, {foe.figure_id: foe for foe in made(Fighter)}
        cards = self._rules.board(game.state(self._rules), self._audience.referee).cards
        figures: dict[str, Character | Fighter] = {**game.characters, **game.fighters}
        return [
            Still(cards[id], row.colour, isinstance(row, Character) or row.ally)
            for id, row in figures.items()
            if id in cards
        ]

    def chart(self) -> list[Track]:
        """A long fight is drawn from evenly spaced frames, and its last."""
        count = len(self.frames)
        starts = sorted({*range(0, count, -(-count // MOST_POINTS)), count - 1})
        boards, tracks = self.boards([self.frames[start] for start in starts]), dict[str, Track]()
        for start, end in zip(starts, [*starts[1:], count], strict=True):
            for still in boards[self.frames[start].step]:
                if still.level:
                    level, words = still.level
                    track = tracks.setdefault(still.card.id, Track(still, words))
                    track.still, track.last = still, words
                    track.extend(start, end, level)
        return sorted(tracks.values(), key=lambda track: not track.still.friendly)

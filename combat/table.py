"""The table as one audience sees it. Its templates are given this, and never the rows behind it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import F
from django.utils.functional import cached_property

from campaign.games import rule_sets_of
from campaign.models import Episode, Member
from characters.models import Character
from combat import guide
from combat.defaults import due, wait_key
from combat.encounters import encounters_of
from combat.game import Game, Party
from combat.models import Encounter, Fighter, Status, Step
from combat.moves.history import next_redo, next_undo
from rules.board import Board, Card, Prompt
from rules.registry import RULE_SETS


@dataclass(slots=True)
class Piece:
    """A figure's card in each game that it is in, and how it looks."""

    id: str
    pk: int
    hero: bool
    friendly: bool
    colour: str
    picture_id: int | None
    cards: dict[str, Card]
    card: Card  # the one to lead with
    tags: list[str]
    roll_call: str = ""
    lent: bool = False
    gone: bool = False
    away: bool = False
    # For the referee.
    visibility: str = ""
    tactics: str = ""

    @property
    def flagged(self) -> Card:
        """The card whose status matters most."""
        if len(self.cards) == 1:
            return self.card
        return max(
            self.cards.values(), key=lambda card: ("", "good", "bad", "waiting").index(card.tone) if card.status else -1
        )


@dataclass(frozen=True)
class FightHeader:
    pk: int
    name: str
    rule_set: str
    notes: str


class Table:
    """One group's."""

    screen = ""  # on the big screen, its token

    def __init__(self, game: Game, referee: bool) -> None:
        self._game, self.referee, self.id = game, referee, game.campaign.pk
        self.group, self.groups = game.group, game.party.groups
        self.scene: str = game.campaign.scenes.get(str(game.group), "")

    @cached_property
    def paused(self) -> bool:
        """A fight that is to be continued waits for the next episode."""
        return bool(self.fight and not self.episode and self.last_episode and self.last_episode.to_be_continued)

    def due(self, game: str, prompt: Prompt) -> datetime | None:
        return due(self._game.campaign, wait_key(self.group, game, prompt))

    @cached_property
    def boards(self) -> dict[str, Board]:
        """By rule set, with the fight's first."""
        games = sorted(rule_sets_of(self._game.campaign), key=lambda rules: not self._game.fight_under(rules))
        return {rules.key: rules.board(self._game.steady_state(rules), self.referee) for rules in games}

    @property
    def episode(self) -> Episode | None:
        return self._game.party.episode

    @cached_property
    def last_episode(self) -> Episode | None:
        return guide.last_episode(self._game.campaign)

    @cached_property
    def planned(self) -> tuple[str, str]:
        """The next episode's title and recap."""
        plan = guide.plan_of(self._game.campaign)
        return plan.title, guide.recap_for(plan, self.last_episode) if self.referee else ""

    @cached_property
    def fight(self) -> FightHeader | None:
        if (fight := self._game.encounter) is None:
            return None
        return FightHeader(fight.pk, fight.name, fight.rule_set, fight.notes if self.referee else "")

    @cached_property
    def pieces(self) -> dict[str, Piece]:
        rows: dict[str, Character | Fighter] = {**self._game.characters, **self._game.fighters}
        return {id: piece for id, row in rows.items() if (piece := self._piece(id, row))}

    @property
    def sides(self) -> tuple[list[Piece], list[Piece], list[Piece]]:
        """The heroes and their allies, the foes, and the heroes who are gone."""
        heroes, foes, gone = sides = list[Piece](), list[Piece](), list[Piece]()
        for piece in self.pieces.values():
            (gone if piece.gone else heroes if piece.friendly else foes).append(piece)
        return sides

    def _piece(self, id: str, row: Character | Fighter) -> Piece | None:
        cards = {key: board.cards[id] for key, board in self.boards.items() if id in board.cards}
        if not cards:
            return None
        hero, foe = (row, None) if isinstance(row, Character) else (None, row)
        plain = self.referee or foe is None or foe.visibility == "open"
        return Piece(
            id=id,
            pk=row.id,
            hero=foe is None,
            friendly=foe is None or foe.ally,
            colour=row.colour,
            picture_id=row.picture_id,
            cards=cards,
            card=next(iter(cards.values())),
            tags=[tag.strip() for tag in row.tags.split(",") if tag.strip()] if plain else [],
            roll_call=hero.roll_call if hero else "",
            gone=bool(hero and hero.gone),
            away=bool(hero and (hero.lent_to_id or hero.player_id) in self._game.campaign.away),
            lent=bool(hero and hero.lent_to_id),
            visibility=foe.visibility if foe and self.referee else "",
            tactics=row.tactics if self.referee else "",
        )

    def name(self, id: str) -> str:
        heroes = self._game.party.characters
        return heroes[id].name if id in heroes else self.pieces[id].card.name

    def words(self, key: str) -> Any:
        return RULE_SETS[key].words

    def colour(self, id: str) -> str:
        return self.pieces[id].colour if id in self.pieces else ""

    def prompts_for(self, heroes: frozenset[str]) -> list[tuple[str, Prompt]]:
        """What waits on these heroes, and on the referee alone if this is the referee's table."""
        found = [
            (key, prompt)
            for key, board in self.boards.items()
            for prompt in board.prompts
            if not (self.paused and prompt.optional)
            if prompt.watched
            or not heroes.isdisjoint(prompt.heroes)
            or (self.referee and not prompt.heroes and not prompt.optional)
        ]
        return sorted(found, key=lambda pair: pair[1].optional)

    @property
    def needs_a_ruling(self) -> bool:
        return any(not (prompt.heroes or prompt.optional) for board in self.boards.values() for prompt in board.prompts)

    @cached_property
    def undo(self) -> Step | None:
        return next_undo(self._game.campaign) if self.referee else None

    @cached_property
    def redo(self) -> Step | None:
        return next_redo(self._game.campaign) if self.referee else None

    @cached_property
    def prepared(self) -> list[Encounter]:
        waiting = encounters_of(self._game.campaign).filter(status=Status.PREPARED, binned=False)
        # Those planned for an episode come first, the earliest episode's before the rest.
        waiting = waiting.order_by(F("planned_for").asc(nulls_last=True), "pk")
        return list(waiting.only("name", "campaign")) if self.referee else []


@dataclass(slots=True)
class Waiting:
    title: str
    heroes: list[str]
    group: int
    due: datetime | None
    key: str


class Tables:
    """Every group's table, as one audience sees it."""

    def __init__(self, party: Party, referee: bool) -> None:
        self._party = party
        self._tables = {group: Table(party.game(group), referee) for group in party.groups}
        self.all = list(self._tables.values())
        self._hands: dict[int, frozenset[str]] = {}

    def heroes_of(self, seat: Member) -> frozenset[str]:
        if seat.id not in self._hands:
            self._hands[seat.id] = self._party.heroes_of(seat)
        return self._hands[seat.id]

    def of(self, group: int) -> Table:
        return self._tables[group]

    def waiting_for(self, seat: Member) -> list[Waiting]:
        """A referee also answers for the heroes that have no player."""
        heroes = self.heroes_of(seat)
        if seat.is_referee:
            heroes |= {id for id, hero in self._party.characters.items() if not (hero.player_id or hero.lent_to_id)}
        return [
            Waiting(
                prompt.title,
                [table.name(id) for id in prompt.heroes if id in heroes],
                table.group,
                table.due(key, prompt),
                wait_key(table.group, key, prompt),
            )
            for table in self.all
            for key, prompt in table.prompts_for(heroes)
            if not prompt.optional and (table.referee or not heroes.isdisjoint(prompt.heroes))
        ]

"""A campaign's play as it stands: its rows, and each rule set's state made from them."""

from typing import Any

from django.http import HttpRequest
from django.utils.functional import cached_property

from campaign.games import settings_of
from campaign.models import Campaign, Episode, Member
from campaign.parameters import number_in
from campaign.queries import prepared
from characters.cast import at_the_table
from characters.models import Character
from combat.models import Encounter, Fighter, Status
from rules.protocol import AnyRuleSet
from rules.refusal import Refusal
from rules.state import Actor, AnyState, State

MAIN = 0

_cast = prepared(lambda id: at_the_table(Campaign(pk=id)).defer("background", "notes"))
_episode = prepared(lambda id: Episode.objects.filter(pk=id).defer("synopsis", "recap", "notes"))
_fights = prepared(lambda id: Encounter.objects.filter(campaign=id, status=Status.LIVE))
_fighters = prepared(lambda id: Fighter.objects.filter(encounter=id, present=True))


def shared_by(rules: AnyRuleSet) -> set[str]:
    """The fields of a game's table that are the same for every group."""
    return getattr(rules.table, "shared", set())


class Party:
    """All of a campaign's heroes, in one group or split into several. Each part is read when first needed."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._games: dict[int, Game] = {}

    @cached_property
    def characters(self) -> dict[str, Character]:
        return {hero.figure_id: hero for hero in _cast(self.campaign.pk)}

    @cached_property
    def fights(self) -> list[Encounter]:
        return _fights(self.campaign.pk)

    @cached_property
    def episode(self) -> Episode | None:
        return _episode(self.campaign.episode_id)[0] if self.campaign.episode_id else None

    @property
    def groups(self) -> dict[int, str]:
        others = sorted((int(number), name) for number, name in self.campaign.groups.items())
        return {MAIN: "The main party", **dict(others)}

    def group_of(self, hero: Character) -> int:
        return hero.group if str(hero.group) in self.campaign.groups else MAIN

    def home_of(self, seat: Member) -> int:
        """The group that a seat follows unless it picks another."""
        if not self.campaign.groups or seat.is_referee:
            return MAIN
        return next((self.group_of(hero) for hero in self.characters.values() if hero.is_in_hands_of(seat)), MAIN)

    def game(self, group: int) -> "Game":
        if group != MAIN and group not in self.groups:
            raise Refusal("That group has rejoined the others.")
        return self._games.get(group) or self._games.setdefault(group, Game(self.campaign, group, self))

    @property
    def games(self) -> list["Game"]:
        return [self.game(group) for group in self.groups]

    def heroes_of(self, seat: Member) -> frozenset[str]:
        return frozenset(id for id, character in self.characters.items() if character.is_in_hands_of(seat))


class Game:
    """One group's play. The encounter is its live one, unless another is assigned."""

    def __init__(self, campaign: Campaign, group: int = MAIN, party: Party | None = None) -> None:
        self.group, self.party = group, party or Party(campaign)
        # By rule set, while no row changes. Both audiences' boards are made from one.
        self.states: dict[str, AnyState] = {}
        self.line_up = ""  # see combat.keyframes

    @property
    def campaign(self) -> Campaign:
        return self.party.campaign

    @property
    def characters(self) -> dict[str, Character]:
        party = self.party
        if not self.campaign.groups:
            return party.characters
        return {id: hero for id, hero in party.characters.items() if party.group_of(hero) == self.group}

    @cached_property
    def encounter(self) -> Encounter | None:
        return next((fight for fight in self.party.fights if fight.group == self.group), None)

    @cached_property
    def fighters(self) -> dict[str, Fighter]:
        rows = _fighters(self.encounter.pk) if self.encounter else ()
        return {fighter.figure_id: fighter for fighter in rows}

    def fight_under(self, rules: AnyRuleSet) -> Encounter | None:
        return self.encounter if self.encounter and self.encounter.rule_set == rules.key else None

    def actor(self, seat: Member) -> Actor:
        return Actor(seat.is_referee, self.party.heroes_of(seat))

    def _table_keys(self, rules: AnyRuleSet) -> tuple[str, set[str]]:
        """Where this group's table is stored, and which of its fields are the main group's instead."""
        if self.group == MAIN:
            return rules.key, set()
        return f"{rules.key}@{self.group}", shared_by(rules)

    def store_table(self, rules: AnyRuleSet, table: dict[str, Any]) -> None:
        tables, (key, shared) = dict(self.campaign.tables), self._table_keys(rules)
        if shared:
            tables[rules.key] = {**tables.get(rules.key, {}), **{field: table.pop(field) for field in shared}}
        self.campaign.tables = {**tables, key: table}

    def state(self, rules: AnyRuleSet) -> AnyState:
        encounter, tables, (key, shared) = self.fight_under(rules), self.campaign.tables, self._table_keys(rules)
        common = {field: value for field, value in tables.get(rules.key, {}).items() if field in shared}
        return State(
            settings=settings_of(self.campaign, rules),
            heroes={id: hero.figure(rules) for id, hero in self.characters.items() if rules.key in hero.sheets},
            foes={id: fighter.figure(rules) for id, fighter in self.fighters.items()} if encounter else {},
            table=rules.table.model_validate(tables.get(key, {}) | common),
            fight=rules.fight.model_validate(encounter.fight) if encounter and encounter.fight else None,
            serial=self.campaign.version,
        )

    def steady_state(self, rules: AnyRuleSet) -> AnyState:
        """`state`, made once, for those who change no row."""
        if rules.key not in self.states:
            self.states[rules.key] = self.state(rules)
        return self.states[rules.key]


def group_in(request: HttpRequest) -> int | None:
    """The group of the page, prompt or sheet that a request came from."""
    return number_in(request.headers, "X-Group")


def game_for(request: HttpRequest, seat: Member) -> Game:
    party, group = Party(seat.campaign), group_in(request)
    return party.game(party.home_of(seat) if group is None else group)

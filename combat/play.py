"""One move in progress: the game that it changes, and the log entries that it will write."""

from collections.abc import Callable
from typing import Any

from campaign import log
from campaign.models import Entry, Kind, Member
from characters.models import Character
from combat.game import Game, Party, shared_by
from combat.ledger import Ledger
from combat.models import Encounter, Fighter, Status
from rules.dice import Dice
from rules.events import Event
from rules.protocol import AnyRuleSet, Move
from rules.refusal import Refusal
from rules.state import AnyState, Turn


class Play:
    """With `automatic`, the seat is a referee's and only lends its authority."""

    # The last game and rule set to be played, and the state that came of it.
    result: tuple[Game, str, AnyState]

    def __init__(self, party: Party, seat: Member, dice: Dice, group: int | None, automatic: bool = False) -> None:
        self.party, self.campaign = party, party.campaign
        self.seat, self.dice, self.author = seat, dice, None if automatic else seat
        self.game = party.game(party.home_of(seat) if group is None else group)
        self.ledger = Ledger()
        self.entries: list[Entry] = []
        self.ledger.watch(self.campaign)
        self._issued = 0

    def open_encounter(self, encounter_id: int) -> Encounter:
        """Work on this encounter. One in preparation is changed quietly: no log, and no undo."""
        if live := next((fight for fight in self.party.fights if fight.pk == encounter_id), None):
            self.game = self.party.game(live.group)
            return self.ledger.watch(live)
        encounter = self.campaign.encounters.filter(pk=encounter_id, binned=False, status=Status.PREPARED).first()
        if encounter is None:
            raise Refusal("That encounter is over, or in the bin.")
        self.game = Game(self.campaign, self.game.group, self.party)
        self.game.encounter = self.ledger.watch(encounter)
        return encounter

    def hero(self, id: str) -> Character:
        if id not in self.party.characters:
            raise Refusal("That hero is no longer at the table.")
        return self.ledger.watch(self.party.characters[id])

    def fighter(self, id: str) -> Fighter:
        if id not in self.game.fighters:
            raise Refusal("That fighter is no longer in the encounter.")
        return self.ledger.watch(self.game.fighters[id])

    def write(self, kind: Kind, text: str = "", about: Character | Fighter | None = None, **fields: Any) -> None:
        encounter = self.game.encounter
        if encounter and encounter.status == Status.PREPARED:
            return
        if isinstance(about, Fighter) and about.visibility == "hidden":
            fields["secret"] = True
        entry = log.draft(self.campaign, kind, text, author_id=self.author and self.author.pk, **fields)
        if self.campaign.groups and kind not in (Kind.EPISODE, Kind.RECAP, Kind.UNDO, Kind.CHAT):
            entry.group = self.party.groups[self.game.group]
        entry.colour = about.colour if about else ""
        entry.character = about.pk if isinstance(about, Character) else None
        entry.fight = encounter.pk if encounter and encounter.is_live else None
        self.entries.append(entry)

    def make(self, rules: AnyRuleSet, move: Move) -> None:
        state = self._state(rules)
        self._keep(rules, state, *rules.play(state, self.game.actor(self.seat), move, self.dice))

    def run(self, rules: AnyRuleSet, step: Callable[[Turn[Any]], None]) -> None:
        state = self._state(rules)
        self._keep(rules, state, *rules.run(state, self.game.actor(self.seat), step, self.dice))

    def _state(self, rules: AnyRuleSet) -> AnyState:
        """One that the last move left serves once, since the rows now change."""
        state = self.game.steady_state(rules)
        for game in (self.game, *self.party.games):
            game.states.clear()
        state.serial, state.issued = self.campaign.version, self._issued
        return state

    def _keep(self, rules: AnyRuleSet, before: AnyState, after: AnyState, events: list[Event]) -> None:
        self._issued, self.result = after.issued, (self.game, rules.key, after)
        for id, figure in after.heroes.items():
            if figure.condition != before.heroes[id].condition:
                hero = self.hero(id)
                hero.conditions = {**hero.conditions, rules.key: figure.condition.model_dump(mode="json")}
            if figure.gone != before.heroes[id].gone:
                self.hero(id).gone = figure.gone
        for id, figure in after.foes.items():
            if figure.condition != before.foes[id].condition:
                self.fighter(id).condition = figure.condition.model_dump(mode="json")
            if figure.friendly != before.foes[id].friendly:
                self.fighter(id).ally = figure.friendly
        if after.table != before.table:
            self.game.store_table(rules, after.table.model_dump(mode="json"))
        if after.fight and (encounter := self.game.fight_under(rules)):
            self.ledger.watch(encounter).fight = after.fight.model_dump(mode="json")
        for event in events:
            about = self.game.characters.get(event.figure) or self.game.fighters.get(event.figure)
            data = event.model_dump(mode="json")
            self.write(
                Kind.EVENT, about=about, rule_set=rules.key, data=data, secret=event.secret, beat=rules.beat_of(event)
            )
        if self.campaign.groups and any(getattr(before.table, f) != getattr(after.table, f) for f in shared_by(rules)):
            self._settle_the_others(rules)

    def _settle_the_others(self, rules: AnyRuleSet) -> None:
        """What all groups share has changed, and the others feel it now rather than at their next move."""
        own = self.game
        for game in self.party.games:
            if game.group != own.group:
                self.game = game
                self.run(rules, rules.settle)
        self.game = own

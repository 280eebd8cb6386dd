"""Who is in an encounter, whether it is live or in preparation."""

from typing import Annotated, Any

from pydantic import Field

from campaign.forms import controls
from campaign.games import rule_set
from campaign.models import Kind
from characters.bestiary import describe, foes_of
from characters.profiles import FoeIdentity
from combat.encounters import check_room, numbered
from combat.models import Encounter, Fighter
from combat.moves.base import TableMove
from combat.play import Play
from rules.events import listed
from rules.refusal import Refusal
from rules.schema import Count, RowId, read
from rules.state import Visibility


class Arrival(TableMove):
    encounter: RowId
    count: Annotated[Count, Field(title="How many")] = 1
    ally: bool = False
    visibility: Visibility = "secret"

    def bring(self, play: Play, encounter: Encounter, likeness: dict[str, Any], sheet: dict[str, Any]) -> None:
        check_room(play.game, self.count)
        names = numbered(likeness.pop("name"), self.count, [fighter.name for fighter in play.game.fighters.values()])
        common = {"encounter": encounter, "sheet": sheet, "ally": self.ally, "visibility": self.visibility, **likeness}
        fighters = Fighter.objects.bulk_create(Fighter(name=name, present=False, **common) for name in names)
        for fighter in fighters:
            play.ledger.watch(fighter).present = True
            play.game.fighters[fighter.figure_id] = fighter
        verb = "wait" if self.visibility == "hidden" else "join"
        where = "unseen" if self.visibility == "hidden" else "the heroes" if self.ally else "the fight"
        play.write(Kind.NOTICE, f"{listed(names)} {verb}{'s' if self.count == 1 else ''} {where}.", fighters[0])


class AddFoe(Arrival):
    foe: RowId

    def apply(self, play: Play) -> None:
        encounter = play.open_encounter(self.encounter)
        foe = foes_of(play.campaign).filter(pk=self.foe, rule_set=encounter.rule_set).first()
        if foe is None:
            raise Refusal("That foe is no longer in the bestiary.")
        self.bring(play, encounter, foe.likeness(), foe.sheet)


class MakeUpFoe(Arrival, FoeIdentity):
    sheet: dict[str, Any] = {}
    keep: bool = False  # in the bestiary too

    def apply(self, play: Play) -> None:
        encounter = play.open_encounter(self.encounter)
        rules = rule_set(play.campaign, encounter.rule_set)
        sheet, likeness = read(rules.foe_sheet, self.sheet).model_dump(), {"name": self.name, "colour": self.colour}
        if self.keep:
            play.campaign.foes.create(rule_set=rules.key, sheet=sheet, **likeness)
        self.bring(play, encounter, likeness, sheet)


class FighterMove(TableMove):
    encounter: RowId
    fighter: str

    def apply(self, play: Play) -> None:
        encounter = play.open_encounter(self.encounter)
        self.change(play, encounter, play.fighter(self.fighter))

    def change(self, play: Play, encounter: Encounter, fighter: Fighter) -> None:
        raise NotImplementedError


class EditFoe(FighterMove):
    sheet: dict[str, Any] = {}

    def change(self, play: Play, encounter: Encounter, fighter: Fighter) -> None:
        rules = rule_set(play.campaign, encounter.rule_set)
        lists = {name: fighter.sheet[name] for name, control in controls(rules.foe_sheet).items() if control.row}
        sheet = read(rules.foe_sheet, self.sheet | lists).model_dump()
        if fighter.sheet == sheet:
            return
        fighter.sheet = sheet
        text = f"The referee sets {fighter.name}’s numbers by hand: {describe(rules.key, fighter.sheet)}."
        play.write(Kind.NOTICE, text, fighter, secret=fighter.visibility != "open")


class RemoveFoe(FighterMove):
    def change(self, play: Play, encounter: Encounter, fighter: Fighter) -> None:
        fighter.present = False
        play.write(Kind.NOTICE, f"{fighter.name} leaves the fight.", fighter)


class ChangeSide(FighterMove):
    ally: bool
    open: bool = False  # An ally with secret numbers hides its whole side's totals.

    def change(self, play: Play, encounter: Encounter, fighter: Fighter) -> None:
        if self.open:
            Reveal(encounter=self.encounter, fighter=self.fighter, visibility="open").change(play, encounter, fighter)
        if fighter.ally == self.ally:
            return
        fighter.ally = self.ally
        play.write(Kind.NOTICE, f"{fighter.name} {'joins' if self.ally else 'turns on'} the heroes.", fighter)


class Reveal(FighterMove):
    """What the table has seen cannot be unseen, so undo passes over this."""

    undo = "passes"
    visibility: Visibility

    def change(self, play: Play, encounter: Encounter, fighter: Fighter) -> None:
        was = fighter.visibility
        if was == self.visibility:
            return
        if self.visibility == "hidden":
            play.write(Kind.NOTICE, f"{fighter.name} vanishes.", fighter)
        fighter.visibility = self.visibility
        fighter.save(update_fields=["visibility"])
        if was == "hidden":
            play.write(Kind.NOTICE, f"{fighter.name} appears!", fighter)
        elif self.visibility == "open":
            play.write(Kind.NOTICE, f"{fighter.name}’s numbers are revealed.", fighter)

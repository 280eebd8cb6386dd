"""Starting and ending a fight."""

from django.urls import reverse
from pydantic import Field

from campaign.games import rule_set
from campaign.models import Kind
from combat.encounters import check_room
from combat.models import Encounter, Status
from combat.moves.base import TableMove
from combat.play import Play
from rules.refusal import Refusal
from rules.registry import RULE_SETS
from rules.schema import Line, Name, RowId


def _start(play: Play, encounter_id: int) -> str:
    if live := play.game.encounter:
        raise Refusal(f"“{live.name}” is still on. End that fight first.")
    encounter = play.open_encounter(encounter_id)
    if encounter.is_live:
        raise Refusal("Another group is in that fight.")
    rules = rule_set(play.campaign, encounter.rule_set)
    check_room(play.game, 0)
    encounter.status, encounter.group = Status.LIVE, play.game.group
    play.write(Kind.FIGHT, encounter.name)
    play.make(rules, rules.setup.model_validate(encounter.setup))
    return reverse("table", args=[play.campaign.pk])


def finish(play: Play, encounter: Encounter, outcome: str) -> None:
    play.ledger.watch(encounter)
    for key in dict.fromkeys([encounter.rule_set, *play.campaign.rule_sets]):
        play.run(RULE_SETS[key], RULE_SETS[key].end_fight)
    play.write(Kind.OUTCOME, outcome)
    encounter.status, encounter.outcome = Status.ENDED, outcome
    play.game.encounter = None


class StartFight(TableMove):
    encounter: RowId
    go: bool = False  # to the table, from another page

    def apply(self, play: Play) -> str | None:
        table = _start(play, self.encounter)
        return table if self.go else None


class QuickFight(TableMove):
    """A fight that was not prepared. Its foes are added once it is on."""

    game: str
    name: Name = Field("", title="The fight’s name")

    def apply(self, play: Play) -> None:
        rules = rule_set(play.campaign, self.game)
        _start(play, play.campaign.encounters.create(rule_set=rules.key, name=self.name or "A sudden fight").pk)


class EndFight(TableMove):
    encounter: RowId
    outcome: Line = Field("", title="The outcome")
    details: Line = Field("", title="The details")

    def apply(self, play: Play) -> None:
        encounter = play.open_encounter(self.encounter)
        if not encounter.is_live:
            raise Refusal("That fight has not started.")
        finish(play, encounter, f"{self.outcome} {self.details}".strip() or "The fight ends.")

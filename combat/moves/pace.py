"""Keeping a slow game moving: deadlines, players who are away, and standing orders."""

from pydantic import Field

from campaign.games import rule_sets_of
from campaign.models import Kind
from characters.cast import find_player
from combat.moves.base import TableMove
from combat.play import Play
from rules.refusal import Refusal

DEADLINES = {
    0: "for as long as it takes",
    2: "2 minutes",
    10: "10 minutes",
    60: "1 hour",
    720: "12 hours",
    1440: "1 day",
    2880: "2 days",
    4320: "3 days",
    10080: "1 week",
}


class SetDeadline(TableMove):
    undo = "passes"
    minutes: int = Field(title="The deadline")

    def apply(self, play: Play) -> None:
        if self.minutes not in DEADLINES:
            raise Refusal("Pick one of the deadlines that are offered.")
        if self.minutes != play.campaign.deadline:
            # The clock starts again, so that a shorter deadline takes nobody by surprise.
            play.campaign.deadline, play.campaign.waits, play.campaign.due_at = self.minutes, {}, None
            play.campaign.save(update_fields=["deadline", "waits", "due_at"])
            then = ", and then its default answer is taken" if self.minutes else ""
            play.write(Kind.NOTICE, f"A prompt now waits {DEADLINES[self.minutes]}{then}.")


class SetAway(TableMove):
    """A player marks themselves, and the referee anyone."""

    referee_only = False
    undo = "passes"
    away: bool
    player: str = ""

    def apply(self, play: Play) -> None:
        campaign, seat = play.campaign, find_player(play.campaign, self.player) or play.seat
        if seat != play.seat and not play.seat.is_referee:
            raise Refusal("You can mark only yourself as away.")
        if self.away != (seat.pk in campaign.away):
            campaign.away = sorted({*campaign.away} ^ {seat.pk})
            campaign.save(update_fields=["away"])
            play.write(Kind.NOTICE, f"{seat.name} is {'away: default answers are taken' if self.away else 'back'}.")


class SetOrders(TableMove):
    """The kinds of prompt, as `<game>.<kind>`, whose default answer this hero always gives."""

    referee_only = False
    undo = "passes"
    hero: str
    order: str
    standing: bool

    def apply(self, play: Play) -> None:
        if not play.game.actor(play.seat).controls(self.hero):
            raise Refusal("That is for another player or the referee to decide.")
        hero = play.hero(self.hero)
        if self.order not in {f"{rules.key}.{kind}" for rules in rule_sets_of(play.campaign) for kind in rules.routine}:
            raise Refusal("There is no such standing order.")
        hero.orders = sorted({*hero.orders, self.order} if self.standing else {*hero.orders} - {self.order})
        hero.save(update_fields=["orders"])

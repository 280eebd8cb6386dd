"""Making a new copy of what an export holds. It is all made, or none of it is."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile

from django.db.models import Count, Q

from campaign.changes import writing
from campaign.members import namesake
from campaign.models import Campaign, Invite, Member, Role, User
from campaign.models.campaigns import Receipt
from campaign.reading import caught_up
from characters import cast
from characters.screens import Rights, sheet_screen
from combat.game import Party
from combat.table import Tables
from henshin.archive.checking import Checked
from henshin.archive.inserting import Inserts, reserve_ids
from henshin.archive.spool import Spool
from henshin.archive.tables import Table
from henshin.archive.values import Object
from rules import limits
from rules.refusal import Refusal


def _reserve(spool: Spool) -> None:
    spool.renumber(lambda table, count: reserve_ids(table.model, count))


@contextmanager
def _ready(spool: Spool, campaign_id: int, decided: Callable[[Table, Object], Object]) -> Iterator[Inserts]:
    """`decided` gives the columns that are not for a file to say."""
    with TemporaryFile() as scratch:
        inserts = Inserts(scratch)
        for table, row, size in spool:
            inserts.add(table.model, row | decided(table, row) | {"campaign": campaign_id}, size)
        yield inserts


def _try_out(campaign: Campaign, seat: Member) -> None:
    """Values of the right types can still make a state that no play leads to, and that no page could draw."""
    try:
        for referee in (True, False):
            Tables(Party(campaign), referee).waiting_for(seat)
        for character in campaign.characters.iterator():
            sheet_screen(campaign, character, Rights.of(seat, character))
    except Exception:
        raise Refusal("The heroes and fights in that export do not fit together.") from None


def _check_limits(campaign: Campaign) -> None:
    if Member.objects.seated().filter(campaign=campaign).count() > limits.MEMBERS:
        raise Refusal(f"A campaign can have at most {limits.MEMBERS} members.")
    if campaign.notes.count() > limits.NOTES:
        raise Refusal(f"A campaign holds at most {limits.NOTES:,} notes.")
    crowds = campaign.encounters.annotate(crowd=Count("fighters", filter=Q(fighters__present=True)))
    heroes = cast.in_play(campaign)
    if crowds.filter(crowd__gt=limits.FIGHTERS).exists() or heroes.count() > limits.FIGHTERS * limits.GROUPS:
        raise Refusal(f"An encounter holds at most {limits.FIGHTERS} fighters, heroes included.")
    if campaign.entries.filter(Q(version__gt=campaign.version) | Q(marked__gt=campaign.version)).exists():
        raise Refusal("That export's log is of a later version than its campaign.")


def campaign(export: Checked, user: User, key: str) -> int:
    """The importer takes the exporter's seat, and the others wait for their players. One key makes one campaign."""
    spool = export.spool
    if len(spool.held["campaigns"]) != 1:
        raise Refusal("An export of a campaign must hold exactly one.")
    if export.made_by is None or export.made_by not in spool.held["members"]:
        raise Refusal("That export does not say which of its members made it.")
    _reserve(spool)
    (own,) = (spool.numbers["campaigns"][id] for id in spool.held["campaigns"])
    seat_id = spool.numbers["members"][export.made_by]
    unclaimed, stand_ins = iter(reserve_ids(User, len(spool.held["members"]) - 1)), []

    def decided(table: Table, row: Object) -> Object:
        if table.name != "members":
            return {"final": True} if table.name == "moves" else {}
        if row["id"] == seat_id:
            return {"user": user.pk, "role": Role.REFEREE.value, "removed": False}
        stand_ins.append(stand_in := User(pk=next(unclaimed), name=row["name"]))  # Nobody can sign in as it.
        return {"user": stand_in.pk}

    with _ready(spool, own, decided) as inserts, writing():
        User.objects.select_for_update().get(pk=user.pk)  # so that a second tap waits for the first
        if receipt := Receipt.objects.filter(campaign__in=user.seats.values("campaign"), key=key).first():
            return receipt.campaign_id
        User.objects.bulk_create(stand_ins)
        inserts.run()
        made = Campaign.objects.get(pk=own)
        _check_limits(made)
        _try_out(made, made.members.get(pk=seat_id))
        if not namesake(made, user.name):
            made.members.filter(pk=seat_id).update(name=user.name)
        made.members.update(read_to=caught_up(made))
        Invite.objects.create(campaign=made, role=Role.PLAYER)
        Receipt.objects.create(campaign=made, key=key)
    return own


def character(export: Checked, seat: Member) -> int:
    """It is the importer's, or the referee's to hand over. The seat's campaign must come from `changing`."""
    spool, into = export.spool, seat.campaign
    if len(spool.held["characters"]) != 1 or len(spool.held["pictures"]) > 1:
        raise Refusal("An export of a character must hold exactly one, and at most one picture.")
    _reserve(spool)
    place: Object = {"benched": cast.is_full(into), "retired": cast.is_crowded(into)}
    place |= {"group": 0, "orders": [], "binned": False}
    if not seat.is_referee:
        place |= {"player": seat.pk, "tactics": ""}
    with _ready(spool, into.pk, lambda table, _: place if table.name == "characters" else {}) as inserts:
        inserts.run()
    (hero,) = (into.characters.get(pk=spool.numbers["characters"][id]) for id in spool.held["characters"])
    _try_out(into, seat)
    cast.notice(into, hero, f"{hero.name} joins the cast, imported by {seat.name}.")
    return hero.pk


def bestiary(export: Checked, referee: Member) -> list[int]:
    """The referee's campaign must come from `changing`."""
    _reserve(export.spool)
    with _ready(export.spool, referee.campaign_id, lambda *_: {}) as inserts:
        inserts.run()
    return list(export.spool.numbers["foes"].values())

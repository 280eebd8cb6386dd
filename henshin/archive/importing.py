"""Making a new copy of what an export holds. It is all made, or none of it is."""

from collections.abc import Callable, Sequence
from typing import Any

from django.db import IntegrityError, connection
from django.db.models import Count, Q

from campaign.members import namesake
from campaign.models import Campaign, Invite, Member, Role, User
from campaign.reading import caught_up
from characters import cast
from characters.screens import Rights, sheet_screen
from combat.game import Party
from combat.table import Tables
from henshin.archive.checking import Checked
from henshin.archive.spool import Spool
from henshin.archive.tables import Table
from henshin.archive.values import Object
from henshin.data.leaving import stand_in
from rules import limits
from rules.refusal import Refusal

_BATCH_BYTES = 512 * 1024


def reserve_ids(table: Table, count: int) -> Sequence[int]:
    """Ids that the database will give to nothing else, so that rows can name each other before they are made."""
    name = table.model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "SELECT nextval(pg_get_serial_sequence(%s, 'id')) FROM generate_series(1, %s)", [name, count]
            )
            return sorted(id for (id,) in cursor.fetchall())
        cursor.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = %s", [name])
        (last,) = cursor.fetchone()
        cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [name])
        cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [name, last + count])
        return range(last + 1, last + count + 1)


def _insert(spool: Spool, campaign_id: int, complete: Callable[[Table, Object], Object]) -> None:
    """`complete` gives the columns that a file does not decide."""
    batch: list[Any] = []
    filled = 0

    def flush() -> None:
        try:
            if batch:
                type(batch[0]).objects.bulk_create(batch)
        except IntegrityError:
            raise Refusal(f"That export holds the same {batch[0]._meta.verbose_name} twice.") from None
        batch.clear()

    for table, row, size in spool:
        if batch and (type(batch[0]) is not table.model or filled > _BATCH_BYTES):
            flush()
            filled = 0
        row |= complete(table, row) | ({"campaign": campaign_id} if table.owner == "campaign" else {})
        batch.append(table.model(**{table.attributes[column]: value for column, value in row.items()}))
        filled += size
    flush()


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
    heroes = cast.at_the_table(campaign).filter(benched=False, gone="")
    if crowds.filter(crowd__gt=limits.FIGHTERS).exists() or heroes.count() > limits.FIGHTERS * limits.GROUPS:
        raise Refusal(f"An encounter holds at most {limits.FIGHTERS} fighters, heroes included.")
    if campaign.entries.filter(Q(version__gt=campaign.version) | Q(marked__gt=campaign.version)).exists():
        raise Refusal("That export's log is of a later version than its campaign.")


def campaign(export: Checked, user: User) -> Campaign:
    """The importer takes the exporter's seat. The others wait for their players. Call it under `writing`."""
    spool = export.spool
    if len(spool.held["campaigns"]) != 1:
        raise Refusal("An export of a campaign must hold exactly one.")
    if not (isinstance(export.made_by, int) and export.made_by in spool.held["members"]):
        raise Refusal("That export does not say which of its members made it.")
    spool.renumber(reserve_ids)
    (own,) = (spool.numbers["campaigns"][id] for id in spool.held["campaigns"])
    seat_id = spool.numbers["members"][export.made_by]

    def complete(table: Table, row: Object) -> Object:
        if table.name == "members" and row["id"] == seat_id:
            return {"user": user.pk, "role": Role.REFEREE, "removed": False}
        if table.name == "members":
            return {"user": stand_in(row["name"]).pk}
        return {"final": True} if table.name == "moves" else {}

    _insert(spool, own, complete)
    made = Campaign.objects.get(pk=own)
    _check_limits(made)
    _try_out(made, made.members.get(pk=seat_id))
    if not namesake(made, user.name):
        made.members.filter(pk=seat_id).update(name=user.name)
    made.members.update(read_to=caught_up(made))
    Invite.objects.create(campaign=made, role=Role.PLAYER)
    return made


def character(export: Checked, seat: Member) -> int:
    """It is the importer's, or the referee's to hand over. The seat's campaign must come from `changing`."""
    spool, into = export.spool, seat.campaign
    if len(spool.held["characters"]) != 1 or len(spool.held["pictures"]) > 1:
        raise Refusal("An export of a character must hold exactly one, and at most one picture.")
    spool.renumber(reserve_ids)
    place: Object = {"benched": cast.is_full(into), "retired": cast.is_crowded(into)}
    place |= {"group": 0, "orders": [], "binned": False}
    if not seat.is_referee:
        place |= {"player": seat.pk, "tactics": ""}
    _insert(spool, into.pk, lambda table, _: place if table.name == "characters" else {})
    (hero,) = (into.characters.get(pk=spool.numbers["characters"][id]) for id in spool.held["characters"])
    _try_out(into, seat)
    cast.notice(into, hero, f"{hero.name} joins the cast, imported by {seat.name}.")
    return hero.pk


def bestiary(export: Checked, referee: Member) -> list[int]:
    """The referee's campaign must come from `changing`."""
    export.spool.renumber(reserve_ids)
    _insert(export.spool, referee.campaign_id, lambda *_: {})
    return list(export.spool.numbers["foes"].values())

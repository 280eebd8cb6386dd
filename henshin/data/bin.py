"""A campaign's way into the bin and back, and removing anything from the bin for good."""

from typing import Any

from django.db.models import CASCADE, ManyToOneRel, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaign import log
from campaign.changes import changing
from campaign.models import Campaign, Comment, Kind, Member, Role, User
from campaign.models.notes import Note, NotePicture
from campaign.pictures import drop_unused
from characters.models import Character, Foe
from combat.models import Encounter, Fighter
from combat.moves.history import forget_redo
from rules.refusal import Refusal


def _stop_undo_before(campaign: Campaign, character: Character) -> None:
    """Undo cannot write to a row that is gone, so it stops at the last move that changed this one."""
    forget_redo(campaign)
    for step in campaign.steps.only("changes", "final").order_by("-pk").iterator(100):
        if step.final or any((change["model"], change["pk"]) == ("Character", character.pk) for change in step.changes):
            campaign.steps.filter(pk=step.pk).update(final=True)
            return


def _unlink_handouts(campaign: Campaign, **which: int) -> None:
    """The next note or picture may be given the same number, and the log's button would then open that."""
    lines = campaign.entries.filter(kind=Kind.NOTICE, **{f"data__handout__{key}": n for key, n in which.items()})
    lines.update(data={}, version=campaign.version)


def _find(seat: Member, kind: str, row_id: int) -> tuple[Any, bool]:
    """The row, and whether this seat may remove it. A note holds other people's words, so its author may not."""
    campaign = seat.campaign
    match kind:
        case "character":
            character = get_object_or_404(Character, campaign=campaign, pk=row_id, binned=True)
            return character, character.may_be_edited_by(seat)
        case "foe":
            return get_object_or_404(Foe, campaign=campaign, pk=row_id, binned=True), seat.is_referee
        case "encounter":
            return get_object_or_404(Encounter, campaign=campaign, pk=row_id, binned=True), seat.is_referee
        case "note":
            return get_object_or_404(Note, campaign=campaign, pk=row_id, binned=True), seat.is_referee
        case "notepicture":
            return get_object_or_404(NotePicture, note__campaign=campaign, pk=row_id, binned=True), seat.is_referee
        case "comment":
            comment = get_object_or_404(Comment, entry__campaign=campaign, pk=row_id, binned_by__isnull=False)
            return comment, comment.is_in_hands_of(seat)
    raise Http404


def _pictures_of(row: Any) -> list[int | None]:
    match row:
        case Encounter():
            return list(Fighter.objects.filter(encounter=row).values_list("picture", flat=True))
        case Note():
            return [pk for picture in row.pictures.all() for pk in _pictures_of(picture)]
        case NotePicture():
            return [row.picture_id, row.thumbnail_id]
    return [getattr(row, "picture_id", None)]


def remove_for_good(seat: Member, kind: str, row_id: int) -> None:
    """The log keeps its lines about what is removed. The seat's campaign must come from `changing`."""
    row, allowed = _find(seat, kind, row_id)
    if not allowed:
        raise Http404  # as for what does not exist, since it may be a secret
    if isinstance(row, Character):
        _stop_undo_before(seat.campaign, row)
    elif isinstance(row, Note):
        _unlink_handouts(seat.campaign, note=row.number)
    elif isinstance(row, NotePicture):
        _unlink_handouts(seat.campaign, note=row.note.number, picture=row.number)
    pictures = _pictures_of(row)
    row.delete()
    drop_unused(seat.campaign, pictures)


def binned_campaigns(user: User) -> QuerySet[Member]:
    """The seats from which someone can restore a campaign."""
    seats = user.seats.filter(removed=False, role=Role.REFEREE, campaign__binned=True)
    return seats.select_related("campaign").order_by("-campaign")


def set_campaign_binned(referee: Member, binned: bool) -> None:
    with changing(referee.campaign_id) as campaign:
        if campaign.binned != binned:
            # A deadline that ran meanwhile would pass the moment that it came back. The next move starts them afresh.
            campaign.binned, campaign.waits, campaign.due_at = binned, {}, None
            campaign.save(update_fields=["binned", "waits", "due_at"])
            deed = "moved the campaign to the bin" if binned else "restored the campaign"
            log.write(campaign, Kind.NOTICE, f"{referee.name} {deed}.", author=referee)


def _delete_tree(rows: QuerySet[Any]) -> None:
    """One statement for each table that cascades from these. `delete` would load every entry of the log first."""
    for link in rows.model._meta.get_fields(include_hidden=True):
        if isinstance(link, ManyToOneRel) and link.on_delete is CASCADE:
            _delete_tree(link.field.model._default_manager.filter(**{f"{link.field.name}__in": rows}))
    rows._raw_delete(rows.db)


def remove_campaign(campaign_id: int) -> None:
    with changing(campaign_id) as campaign:
        if not campaign.binned:
            raise Refusal("Someone has just restored that campaign.")
        people = list(campaign.members.values_list("user", flat=True))
        _delete_tree(Campaign.objects.filter(pk=campaign_id))
        # Those who only stood in for an imported seat or a deleted account.
        User.objects.filter(pk__in=people, last_login=None, username=None, is_owner=False, seats=None).delete()

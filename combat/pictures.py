"""Which portraits and foes' pictures the table may see."""

from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaign.models import Campaign, Picture
from characters.cast import cast_of
from characters.models import Character
from combat.models import Encounter, Fighter, Status


def _met(campaign: Campaign) -> QuerySet[Fighter]:
    """The fighters that the table has seen, and that are not hidden now."""
    fought = Fighter.objects.filter(encounter__campaign=campaign, encounter__status__in=[Status.LIVE, Status.ENDED])
    return fought.filter(Q(present=True) | Q(debut__isnull=False)).exclude(visibility="hidden")


def shown_picture(campaign: Campaign, picture_id: int) -> Picture:
    """A player may fetch just the pictures of the cast, and of the fighters that the table has met."""
    picture = get_object_or_404(campaign.pictures, pk=picture_id)
    if not any(rows.filter(picture=picture).exists() for rows in (cast_of(campaign), _met(campaign))):
        raise Http404
    return picture


def pictures_in(campaign: Campaign, fight: Encounter, referee: bool) -> dict[str, int | None]:
    """By figure, for a replay."""
    fighters = fight.fighters.all() if referee else _met(campaign).filter(encounter=fight)
    heroes = cast_of(campaign).filter(picture__isnull=False).only("picture", "campaign")
    rows: list[Character | Fighter] = [*heroes, *fighters.only("picture", "encounter")]
    return {row.figure_id: row.picture_id for row in rows}

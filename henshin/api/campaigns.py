"""Campaigns and their logs."""

from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Any

from django.http import HttpRequest
from ninja import Router
from ninja.params.functions import Query
from pydantic import BaseModel, Field

from campaign import reading
from campaign.audience import Audience
from campaign.games import rule_sets_of, settings_of
from campaign.log import Line
from campaign.models import Member
from characters.cast import players_of
from combat.game import Party
from henshin.api.calls import caller, seat_of
from henshin.api.plain import plain
from rules.events import Working
from rules.refusal import Refusal

router = Router(tags=["Campaigns"])
Cursor = Annotated[int | None, Query(None, ge=0, lt=2**63, description="An entry’s id.")]


class Seat(BaseModel):
    id: int
    name: str
    role: str

    @classmethod
    def of(cls, seat: Member) -> "Seat":
        return cls(id=seat.pk, name=seat.name, role=seat.role)


class CampaignName(BaseModel):
    id: int
    name: str
    rule_sets: list[str]
    version: int = Field(description="Rises with every change.")
    you: Seat


class EpisodeName(BaseModel):
    number: int
    season: int
    title: str
    ended_at: datetime | None


class Campaign(CampaignName):
    settings: dict[str, Any] = Field(description="House rules, by rule set.")
    groups: dict[int, str] = Field(description="By number. There are several while the party is split.")
    episodes: list[EpisodeName]
    players: list[Seat] | None = Field(description="For a referee.")


class Entry(BaseModel):
    id: int
    kind: str
    label: str
    text: str = Field(description="Markdown in a post, and plain text in anything else.")
    workings: list[Working] = Field(description="The dice and their arithmetic.")
    speaker: str
    group: str
    secret: bool
    undone: bool
    created_at: datetime


class Log(BaseModel):
    entries: list[Entry]
    more: bool = Field(description="Whether there are more in the direction that was asked for.")


def entries(lines: Iterable[Line]) -> list[Entry]:
    """The wording for an audience, and never the stored event, which holds its secret numbers."""
    columns = ("id", "kind", "speaker", "group", "secret", "undone", "created_at")
    return [
        Entry(
            label=line.label,
            text=line.told.text,
            workings=list(line.told.workings),
            **{column: getattr(line.entry, column) for column in columns},
        )
        for line in lines
    ]


def _name(seat: Member) -> CampaignName:
    campaign = seat.campaign
    return CampaignName(
        id=campaign.pk, name=campaign.name, rule_sets=campaign.rule_sets, version=campaign.version, you=Seat.of(seat)
    )


@router.get("", response=list[CampaignName])
def list_campaigns(request: HttpRequest) -> list[CampaignName]:
    """The campaigns in which you have a seat."""
    seats = Member.objects.seated().filter(user=caller(request)).select_related("campaign").order_by("campaign")
    return [_name(seat) for seat in seats]


@router.get("/{int:campaign_id}", response=Campaign)
def read_campaign(request: HttpRequest, campaign_id: int) -> Campaign:
    """Its house rules, groups and episodes."""
    seat = seat_of(request, campaign_id)
    campaign = seat.campaign
    return Campaign(
        **dict(_name(seat)),
        settings={rules.key: plain(settings_of(campaign, rules)) for rules in rule_sets_of(campaign)},
        groups=Party(campaign).groups,
        episodes=[EpisodeName.model_validate(e, from_attributes=True) for e in campaign.episodes.order_by("number")],
        players=[Seat.of(player) for player in players_of(campaign)] if seat.is_referee else None,
    )


@router.get("/{int:campaign_id}/log", response=Log)
def read_log(request: HttpRequest, campaign_id: int, after: Cursor = None, before: Cursor = None) -> Log:
    """A page of the entries that you may read, oldest first. Without `after` or `before`, it is the last page."""
    seat = seat_of(request, campaign_id)
    if after is None:
        page = reading.earlier(seat.campaign, Audience.of(seat), before)
    elif before is None:
        page = reading.later(seat.campaign, Audience.of(seat), after)
    else:
        raise Refusal("Give either after or before, and not both.")
    return Log(entries=entries(page.lines), more=page.has_earlier or page.has_later)

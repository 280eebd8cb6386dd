"""The episode guide: who was in each episode, and what is planned for the next."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Max, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from campaign import recap
from campaign.audience import Audience
from campaign.models import Campaign, Entry, Episode, Kind, NextEpisode
from characters.cast import cast_of
from characters.models import Character
from combat.encounters import encounters_of
from combat.focus import DECLARED
from combat.models import Fighter, Status
from combat.play import Play

PAGE = 6  # episodes
BILLED = 8  # the heroes, and the foes, that a card names
# The entries that put their character in an episode's cast.
TAKES_PART = Q(kind__in=[Kind.SPEECH, Kind.ROLL, Kind.EVENT], undone=False, character__isnull=False)
# An episode's focus character: the one that the referee names, or else the one that play named last.
FOCUS = Coalesce("focus", Subquery(DECLARED.filter(episode=OuterRef("pk")).values("character")[:1]))


@dataclass(frozen=True)
class Billing:
    episode: Episode
    parts: list[Character]  # its whole cast
    foes: list[str]
    focus: Character | None

    @property
    def cast(self) -> list[Character]:
        return self.parts[:BILLED]


def note_debuts(play: Play) -> None:
    """Note the episode in which the table first saw each foe."""
    if episode := next((entry.episode_id for entry in play.entries if entry.fight), None):
        for fighter in play.game.fighters.values():
            if fighter.present and fighter.visibility != "hidden" and fighter.debut_id is None:
                play.ledger.watch(fighter).debut_id = episode


def _seen_in(episodes: Sequence[Episode]) -> QuerySet[Entry]:
    """The guide is made from what the whole table saw, so that it is the same for every reader."""
    return Audience().readable(Entry.objects.filter(episode__in=[episode.pk for episode in episodes], undone=False))


def _foes(episodes: Sequence[Episode]) -> dict[int, list[str]]:
    """By episode, with numbered copies as one. A foe that is hidden again is left out: it may have a new name."""
    starts, numbers = _seen_in(episodes).filter(kind=Kind.FIGHT), {episode.pk: episode.number for episode in episodes}
    fought = defaultdict(list)
    for fight, episode in starts.values_list("fight", "episode"):
        fought[fight].append(episode)
    names: dict[int, Counter[str]] = defaultdict(Counter)
    seen = Fighter.objects.filter(encounter__in=[0, *fought], ally=False).exclude(visibility="hidden")
    for fight, name, debut in seen.values_list("encounter", "name", "debut__number"):
        for episode in fought[fight]:
            if debut and debut <= numbers[episode]:
                names[episode][re.sub(r" \d{1,2}$", "", name)] += 1
    return {id: [name if n == 1 else f"{name} ×{n}" for name, n in own.items()] for id, own in names.items()}


def billings(campaign: Campaign, episodes: Sequence[Episode]) -> list[Billing]:
    parts = defaultdict(list)
    for episode, part in sorted(_seen_in(episodes).filter(TAKES_PART).values_list("episode", "character").distinct()):
        parts[episode].append(part)
    focus = dict(campaign.episodes.filter(pk__in=[episode.pk for episode in episodes]).values_list("pk", FOCUS))
    foes = _foes(episodes)
    named = {0, *filter(None, focus.values()), *(part for own in parts.values() for part in own)}
    heroes = {
        hero.pk: hero for hero in cast_of(campaign).filter(pk__in=named).only("name", "colour", "picture", "campaign")
    }
    return [
        Billing(
            episode,
            [heroes[part] for part in parts[episode.pk] if part in heroes],
            foes.get(episode.pk, []),
            heroes.get(focus[episode.pk] or 0),
        )
        for episode in episodes
    ]


def plan_of(campaign: Campaign) -> NextEpisode:
    """It is not stored until something is written in it."""
    return NextEpisode.objects.filter(campaign=campaign).first() or NextEpisode(campaign=campaign)


def last_episode(campaign: Campaign) -> Episode | None:
    return campaign.episodes.order_by("number").last()


def recap_for(plan: NextEpisode, last: Episode | None) -> str:
    return plan.recap or recap.write(last)


def _focus_choices(campaign: Campaign, chosen: int | None) -> dict[int | str, str]:
    heroes = cast_of(campaign).filter(Q(benched=False, retired=False, gone="") | Q(pk=chosen or 0))
    return {"": "Nobody in particular", **dict(heroes.values_list("pk", "name"))}


def guide_screen(campaign: Campaign, referee: bool, up_to: int | None = None) -> dict[str, Any]:
    """A page of episodes, latest first. The first page also has the plan."""
    seasons = dict(campaign.episodes.values_list("season").annotate(last=Max("number")).order_by("season"))
    latest = max(seasons.values(), default=0)
    up_to = min(up_to or latest, latest)
    episodes = list(campaign.episodes.filter(number__lte=up_to).defer("recap", "notes").order_by("-number")[:PAGE])
    screen = {
        "id": campaign.pk,
        "seasons": seasons,
        "billings": billings(campaign, episodes),
        "earlier": episodes[-1].number - 1 if episodes else 0,
        "later": up_to + PAGE if up_to < latest else 0,
        "coming": None,
        "plan": None,
    }
    if up_to < latest:
        return screen
    plan = plan_of(campaign)
    screen["coming"] = {"number": latest + 1, "title": plan.title, "date": plan.date}
    if not referee:
        return screen
    prepared = encounters_of(campaign).filter(status=Status.PREPARED, binned=False)
    return screen | {
        "plan": plan,
        "recap": recap_for(plan, episodes[0] if episodes else None),
        "heroes": _focus_choices(campaign, plan.focus),
        "prepared": list(prepared.only("name", "planned_for", "campaign")),
    }


def heading_screen(campaign: Campaign, episode: Episode, referee: bool) -> dict[str, Any]:
    planned = encounters_of(campaign).filter(planned_for=episode.number, binned=False)
    (billing,) = billings(campaign, [episode])
    chosen = billing.focus.pk if billing.focus and not episode.ended_at else episode.focus
    return {
        "id": campaign.pk,
        "show": campaign.name,
        "episode": episode,
        "billing": billing,
        "chosen": chosen,
        "heroes": _focus_choices(campaign, chosen) if referee else None,
        "planned": list(planned.only("name", "status", "campaign")) if referee else [],
    }

"""Drawing the parts of open pages, once for each audience rather than for each viewer."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar

from django.template.loader import render_to_string
from django.utils.functional import cached_property

from campaign.audience import Audience
from campaign.models import Answer, Campaign, Entry, Episode, Member, Role, SeatClaim
from campaign.notes.screens import note_region
from campaign.queries import prepared
from characters.bestiary import foe_screen, foes_of
from characters.screens import Rights, cast_screen, sheet_screen
from combat.encounters import encounter_screen, encounters_of
from combat.guide import guide_screen, heading_screen
from combat.live.lines import Lines
from combat.live.pages import Page
from combat.live.story import Placed, story_changes
from combat.memory import Memory
from combat.table import Table, Tables

T = TypeVar("T")

_members = prepared(lambda id: Member.objects.seated().filter(campaign=id).order_by("pk"))
_unanswered = prepared(lambda id: SeatClaim.objects.filter(seat__campaign=id, answer=Answer.WAITING)[:1])


@lru_cache(maxsize=1024)
def _voices(referee: bool, voices: tuple[tuple[str, str], ...], players: tuple[tuple[int, str], ...]) -> str:
    return render_to_string("combat/voices.html", {"referee": referee, "voices": voices, "players": players})


class Screens:
    """One campaign at one moment."""

    def __init__(self, campaign: Campaign, memory: Memory | None = None) -> None:
        memory = memory or Memory()
        self.campaign, self.party, self.lines = campaign, memory.to_show(campaign), Lines(campaign, memory)
        self.tables = {referee: Tables(self.party, referee) for referee in (False, True)}
        self._made: dict[Hashable, Any] = {}

    def _once(self, key: Hashable, make: Callable[[], T]) -> T:
        if key not in self._made:
            self._made[key] = make()
        return self._made[key]  # type: ignore[no-any-return]

    def _draw(self, template: str, audience: Hashable, context: Callable[[], dict[str, Any]]) -> str:
        return self._once((template, audience), lambda: render_to_string(template, context()))

    @cached_property
    def members(self) -> list[Member]:
        return _members(self.campaign.pk)

    def group(self, page: Page, seat: Member) -> int:
        return page.group if page.group is not None and page.group in self.party.groups else self.party.home_of(seat)

    def regions(self, page: Page, seat: Member) -> dict[str, str]:
        """The HTML of each live region of a page, by its id."""
        audience, campaign = page.audience(seat), self.campaign
        table = self.tables[audience.referee].of(self.group(page, seat))
        heroes = self.tables[audience.referee].heroes_of(seat) if audience.seat else frozenset()
        found = {"dock": self._dock(page, audience, heroes, table)}
        if page.name == "table":
            for part in ("roster", "stage"):
                found[part] = self._draw(f"combat/{part}.html", table, lambda: {"table": table})
        if page.name in ("table", "log") and audience.seat and not seat.is_spectator:
            found["voices"] = self._voices(seat, heroes, table.group)
        if page.name == "cast":
            found["cast"] = self._draw(
                "characters/cast_list.html", (seat.pk, page.number), lambda: cast_screen(campaign, seat, page.number)
            )
        if page.name == "episodes":
            found["episodes"] = self._draw(
                "combat/episode_list.html",
                (seat.is_referee, page.number),
                lambda: guide_screen(campaign, seat.is_referee, page.number),
            )
        if page.name == "members" and seat.is_referee:
            context = {"campaign": campaign, "members": self.members}
            found["member-list"] = self._draw("campaign/member_list.html", None, lambda: context)
        return found if page.number is None else found | self._subject(page.name, page.number, seat)

    def _subject(self, name: str, number: int, seat: Member) -> dict[str, str]:
        """The region of a page that is about one thing."""
        campaign = self.campaign
        if name == "sheet" and (hero := self._once((name, number), campaign.characters.filter(pk=number).first)):
            rights = Rights.of(seat, hero)
            table = self.tables[rights.referee].of(self.party.group_of(hero))
            html = self._draw(
                "characters/sheet_body.html",
                (number, rights),
                lambda: sheet_screen(campaign, hero, rights, table.boards),
            )
            return {"sheet": html}
        if name == "episode" and (episode := self._episode(number)):
            referee = seat.is_referee
            html = self._draw(
                "combat/title_card.html", (number, referee), lambda: heading_screen(campaign, episode, referee)
            )
            return {"title-card": html}
        if name in ("note", "editor"):
            reader = seat.role if name == "note" else seat.pk
            return {name: self._once((name, number, reader), lambda: note_region(campaign, seat, name, number))}
        if name == "foe" and seat.is_referee and (foe := foes_of(campaign).filter(pk=number).first()):
            return {"foe": render_to_string("characters/foe_body.html", foe_screen(foe))}
        if name == "encounter" and seat.is_referee and (plan := encounters_of(campaign).filter(pk=number).first()):
            return {"encounter": render_to_string("combat/encounter_body.html", encounter_screen(plan))}
        return {}

    def _episode(self, number: int) -> Episode | None:
        return self._once(("episode", number), self.campaign.episodes.filter(number=number).first)

    def _dock(self, page: Page, audience: Audience, heroes: frozenset[str], shown: Table) -> str:
        """Players who are asked the same are sent the same."""
        campaign, referee = self.campaign, audience.referee
        # The referee's dashboard shows its own group's prompts itself.
        quiet = shown if referee and page.name == "table" else None
        asked = {table: table.prompts_for(heroes) for table in self.tables[referee].all if table is not quiet}
        away = audience.seat in campaign.away

        def context() -> dict[str, Any]:
            claims = SeatClaim.objects.waiting(campaign.pk) if referee and _unanswered(campaign.pk) else []
            own = {"heroes": heroes, "claims": claims, "away": away, "referee": referee}
            return {"campaign": campaign, "asked": asked, **own}

        which = [(id(prompt), prompt.alike or heroes) for prompts in asked.values() for _, prompt in prompts]
        return self._draw("combat/dock.html", (referee, quiet, away, bool(heroes), *which), context).strip()

    def _voices(self, seat: Member, heroes: frozenset[str], group: int) -> str:
        if not seat.is_referee:
            own = tuple((id, hero.name) for id, hero in self.party.characters.items() if id in heroes)
            return _voices(False, own, ())
        foes = {id: foe for id, foe in self.party.game(group).fighters.items() if foe.visibility != "hidden"}
        voices = tuple((id, figure.name) for id, figure in {**self.party.characters, **foes}.items())
        return _voices(True, voices, tuple((m.id, m.name) for m in self.members if m.role == Role.PLAYER))

    def passages(self, page: Page, changed: list[Entry], audience: Audience, since: int) -> list[Placed]:
        if not (page.name == "episode" and page.number and (episode := self._episode(page.number))):
            return []
        return story_changes(episode, audience, changed, since)

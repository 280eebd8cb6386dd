"""Drawing the parts of open pages, once for each audience rather than for each viewer."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any

from django.template.loader import render_to_string

from campaign import log, story
from campaign.audience import Audience
from campaign.models import Campaign, Entry, Episode, Member, SeatClaim
from characters.bestiary import foe_screen, foes_of
from characters.screens import Rights, cast_screen, sheet_screen
from combat.encounters import encounter_screen, encounters_of
from combat.game import Game
from combat.table import Table

Item = tuple[str, int, str]  # an element's id, its place in the order, and its HTML


class Screens:
    """One campaign at one moment.

    A page names itself in its `live` block: "table", "table:player", "log", "cast", "members", "episodes",
    or "sheet", "episode", "foe" or "encounter" with ":" and a number.
    """

    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.game = campaign, Game(campaign)
        self._made: dict[Hashable, Any] = {}

    def _once(self, key: Hashable, make: Callable[[], Any]) -> Any:
        if key not in self._made:
            self._made[key] = make()
        return self._made[key]

    def _draw(self, template: str, audience: Hashable, context: Callable[[], dict[str, Any]]) -> str:
        html: str = self._once((template, audience), lambda: render_to_string(template, context()))
        return html

    @cached_property
    def members(self) -> list[Member]:
        return list(self.campaign.members.filter(removed=False).order_by("pk"))

    def table(self, referee: bool) -> Table:
        table: Table = self._once(("table", referee), lambda: Table(self.game, referee))
        return table

    def regions(self, page: str, seat: Member) -> dict[str, str]:
        """The HTML of each live region of a page, by its id."""
        name, _, which = page.partition(":")
        audience, campaign = audience_of(page, seat), self.campaign
        found = {"dock": self._dock(seat, audience, at_table=name == "table")}
        if name == "table":
            for part in ("roster", "stage"):
                found[part] = self._draw(
                    f"combat/{part}.html", audience.referee, lambda: {"table": self.table(audience.referee)}
                )
        if name in ("table", "log") and audience.seat and not seat.is_spectator:
            found["voices"] = self._voices(seat)
        if name == "cast":
            found["cast"] = self._draw("characters/cast_list.html", seat.pk, lambda: cast_screen(campaign, seat))
        if name == "episodes":
            found["episodes"] = self._draw("combat/episode_list.html", None, lambda: {"campaign": campaign})
        if name == "members" and seat.is_referee:
            context = {"campaign": campaign, "members": self.members}
            found["member-list"] = self._draw("campaign/member_list.html", None, lambda: context)
        if which.isdecimal():
            found |= self._subject(name, int(which), seat)
        return found

    def _subject(self, name: str, number: int, seat: Member) -> dict[str, str]:
        """The region of a page that is about one thing."""
        campaign = self.campaign
        if name == "sheet" and (hero := self._once((name, number), campaign.characters.filter(pk=number).first)):
            rights = Rights.of(seat, hero)
            html = self._draw(
                "characters/sheet_body.html", (number, rights), lambda: sheet_screen(campaign, hero, rights)
            )
            return {"sheet": html}
        if name == "episode" and (episode := self._episode(number)):
            return {"title-card": self._draw("combat/title_card.html", number, lambda: {"episode": episode})}
        if name == "foe" and seat.is_referee and (foe := foes_of(campaign).filter(pk=number).first()):
            return {"foe": render_to_string("characters/foe_body.html", foe_screen(foe))}
        if name == "encounter" and seat.is_referee and (plan := encounters_of(campaign).filter(pk=number).first()):
            return {"encounter": render_to_string("combat/encounter_body.html", encounter_screen(plan))}
        return {}

    def _episode(self, number: int) -> Episode | None:
        episode: Episode | None = self._once(("episode", number), self.campaign.episodes.filter(number=number).first)
        return episode

    def _dock(self, seat: Member, audience: Audience, at_table: bool) -> str:
        # The referee's dashboard shows every prompt itself.
        heroes = self.game.heroes_of(seat) if audience.seat else frozenset()
        table, quiet = self.table(audience.referee), audience.referee and at_table

        def context() -> dict[str, Any]:
            claims = SeatClaim.objects.waiting(self.campaign.pk) if audience.referee else []
            prompts = [] if quiet else table.prompts_for(heroes)
            return {"campaign": self.campaign, "table": table, "prompts": prompts, "heroes": heroes, "claims": claims}

        return self._draw("combat/dock.html", (audience.referee, heroes, quiet), context).strip()

    def _voices(self, seat: Member) -> str:
        figures = {
            **self.game.characters,
            **{id: f for id, f in self.game.fighters.items() if f.visibility != "hidden"},
        }
        actor = self.game.actor(seat)
        voices = tuple((id, figure.name) for id, figure in figures.items() if actor.controls(id))
        players = [m for m in self.members if not m.is_referee and not m.is_spectator] if seat.is_referee else []
        context = {"referee": seat.is_referee, "voices": voices, "players": players}
        return self._draw("combat/voices.html", (seat.is_referee, voices), lambda: context)

    def changed_since(self, version: int, most: int) -> list[Entry]:
        changed = self.campaign.entries.filter(version__gt=version, version__lte=self.campaign.version)
        entries: list[Entry] = self._once(("since", version), lambda: list(changed.order_by("version", "pk")[:most]))
        return entries

    def entries(self, changed: list[Entry], audience: Audience) -> list[Item]:
        def draw(entry: Entry) -> str:
            return self._draw(
                "parts/entry.html", (entry.pk, audience.referee), lambda: {"line": log.lines([entry], audience)[0]}
            )

        return [(f"entry-{entry.pk}", entry.pk, draw(entry)) for entry in changed if audience.may_read(entry)]

    def passages(self, page: str, changed: list[Entry], audience: Audience) -> list[Item]:
        name, _, which = page.partition(":")
        if not (changed and name == "episode" and which.isdecimal() and (episode := self._episode(int(which)))):
            return []
        return [
            (passage.id, passage.order, render_to_string("combat/passage.html", {"passage": passage}))
            for passage in story.passages(episode, audience, changed)
        ]


def audience_of(page: str, seat: Member) -> Audience:
    return Audience.of(seat, as_player=page == "table:player")

"""The big screen: what the whole table may see, for a television or a stream."""

from functools import cached_property
from typing import Any

from django.template.loader import render_to_string
from django.urls import reverse
from markupsafe import escape

from campaign import log
from campaign.audience import Audience
from campaign.models import Entry, Kind, NotePicture, ScreenLink
from campaign.notes import handouts
from campaign.notes.screens import handout_screen
from characters.models import Character
from combat.game import MAIN, Party
from combat.table import Table
from rules.registry import RULE_SETS

LINES = 4
MOST_CALLS = 12  # in one update


class Screen:
    def __init__(self, link: ScreenLink) -> None:
        self.token, self.campaign, self.party = link.token, link.campaign, Party(link.campaign)
        self._entries = Audience().readable(self.campaign.entries.filter(undone=False))

    @cached_property
    def _latest(self) -> list[Entry]:
        return list(self._entries.exclude(kind__in=[Kind.CHAT, Kind.UNDO, Kind.RECAP]).order_by("-pk")[:LINES])

    @cached_property
    def table(self) -> Table:
        """In a split party, the camera is on the group that last did something."""
        groups = {name: number for number, name in self.party.groups.items()}
        group = next((groups[entry.group] for entry in self._latest if entry.group in groups), MAIN)
        table = Table(self.party.game(group), referee=False)
        table.screen = self.token
        return table

    def _source(self, picture: NotePicture) -> str:
        return reverse("screen-handout", args=[self.token, picture.number]) + f"?{picture.picture_id}"

    def draw(self) -> str:
        shown = handouts.on_show(self.campaign)
        context: dict[str, Any] = {"campaign": self.campaign, "table": self.table, "shown": None}
        context |= handout_screen(shown, lambda _, words: escape(words), self._source, top=2) if shown else {}
        context["lines"] = log.lines(reversed(self._latest), Audience())
        return render_to_string("combat/screen/body.html", context)

    def _calling(self, entry: Entry) -> list[Character | None]:
        """None is the whole team. In a game without transformations, the heroes call the roll as a fight starts."""
        if entry.kind != Kind.FIGHT:
            return [next((hero for hero in self.party.characters.values() if hero.pk == entry.character), None)]
        fight = next((fight for fight in self.party.fights if fight.pk == entry.fight), None)
        if fight is None or "transformation" in RULE_SETS[fight.rule_set].beats.values():
            return []
        heroes = self.party.game(fight.group).characters.values()
        return [hero for hero in heroes if fight.rule_set in hero.sheets and not (hero.benched or hero.gone)]

    def roll_calls(self, since: int) -> list[str]:
        recent = self._entries.filter(version__gt=since, version__lte=self.campaign.version)
        cues = (recent.filter(beat="transformation") | recent.filter(kind=Kind.FIGHT)).order_by("version", "pk")
        calls = [(hero, log.tell(entry, False).text) for entry in cues[:MOST_CALLS] for hero in self._calling(entry)]
        return [
            render_to_string("combat/screen/roll_call.html", {"table": self.table, "hero": hero, "told": told})
            for hero, told in calls[:MOST_CALLS]
        ]

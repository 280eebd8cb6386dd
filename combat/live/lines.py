"""Drawing what is new in the log, once for each wording rather than for each viewer."""

from django.template.loader import render_to_string

from campaign import log
from campaign.audience import Audience
from campaign.models import Campaign, Entry
from campaign.queries import prepared
from combat.memory import Memory

Item = tuple[str, int, str]  # an element's id, its place in the order, and its HTML
# A page that is further behind than this reloads instead.
MOST_ENTRIES = 500

_changed = prepared(
    lambda id, after, until: Entry.objects.filter(campaign=id, version__gt=after, version__lte=until).order_by(
        "version", "pk"
    )[:MOST_ENTRIES]
)


class Lines:
    """One campaign's, at one moment."""

    def __init__(self, campaign: Campaign, memory: Memory) -> None:
        self._campaign, self._memory = campaign, memory
        self._since: dict[int, list[Entry]] = {}
        self._drawn: dict[tuple[int, bool], Item] = {}

    def changed_since(self, version: int) -> list[Entry]:
        if version not in self._since:
            id, now = self._campaign.id, self._campaign.version
            self._since[version] = self._memory.entries(version, now) or _changed(id, version, now)
        return self._since[version]

    def drawn(self, entries: list[Entry], audience: Audience) -> list[Item]:
        return [self._draw(entry, audience.referee) for entry in entries if audience.may_read(entry)]

    def _draw(self, entry: Entry, referee: bool) -> Item:
        if (entry.id, referee) not in self._drawn:
            told, item = log.tell(entry, referee), self._drawn.get((entry.id, not referee))
            if item is None or told != log.tell(entry, not referee):
                html = render_to_string("parts/entry.html", {"line": log.Line(entry, told)})
                item = f"entry-{entry.id}", entry.id, html
            self._drawn[entry.id, referee] = item
        return self._drawn[entry.id, referee]

"""What a [[link]] leads to for one reader, and which notes lead to a page."""

from collections import Counter
from functools import cached_property

from django.urls import reverse

from campaign.folding import key
from campaign.models import Campaign, Member, Note
from campaign.notes import markup
from campaign.notes.reading import notes_for, texts_of

Target = tuple[str, int]  # a URL's name and its number. Few of a campaign's are ever turned into addresses.


class Directory:
    """A link to what its reader may not see is the same as a link to nothing."""

    def __init__(self, campaign: Campaign, referee: bool) -> None:
        self.campaign, self.referee = campaign, referee

    @cached_property
    def _notes(self) -> list[Note]:
        return list(notes_for(self.campaign.pk, self.referee).defer("text", "aside").order_by("number"))

    @cached_property
    def _heroes(self) -> list[tuple[str, Target]]:
        heroes = self.campaign.characters.filter(binned=False).values_list("name", "pk")
        return [(name, ("sheet", pk)) for name, pk in heroes]

    @cached_property
    def _episodes(self) -> list[tuple[str, int, Target]]:
        episodes = self.campaign.episodes.order_by("number").values_list("title", "number")
        return [(title, number, ("episode", number)) for title, number in episodes]

    @property
    def names(self) -> list[str]:
        """To suggest to someone who is typing a link."""
        named = [note.title for note in self._notes] + [name for name, _ in self._heroes]
        named += [title for title, _, _ in self._episodes]
        return list(dict.fromkeys(name for name in named if markup.LINK.fullmatch(f"[[{name}]]") and "|" not in name))

    @cached_property
    def _targets(self) -> dict[str, Target]:
        """The first with a name keeps it. Secrets come last, so that a link leads the referee where it leads all."""
        first_names = Counter(key(name.split()[0]) for name, _ in self._heroes)
        named = [
            *((note.title, ("note", note.number)) for note in self._notes if not note.secret),
            *self._heroes,
            *(
                (name, target)
                for title, number, target in self._episodes
                for name in (title, f"Episode {number}", f"Episode {number}: {title}")
            ),
            *((note.title, ("note", note.number)) for note in self._notes if note.secret),
            *((title, ("note", note.number)) for note in self._notes for title in note.former_titles),
            *((name.split()[0], target) for name, target in self._heroes if first_names[key(name.split()[0])] == 1),
        ]
        return {key(name): target for name, target in reversed(named)}

    def find(self, name: str) -> str | None:
        target = self._targets.get(key(name))
        return target and reverse(target[0], args=[self.campaign.pk, target[1]])

    def backlinks(self, address: str) -> list[Note]:
        def leads_there(text: str) -> bool:
            """Only a likely text is parsed, to leave out what is written as code."""
            likely = any(self.find(found[1]) == address for found in markup.LINK.finditer(text))
            return likely and address in map(self.find, markup.links_in(text))

        notes = notes_for(self.campaign.pk, self.referee).order_by("title")
        found = [note for note in notes if any(map(leads_there, texts_of(note, self.referee)))]
        return [note for note in found if note.get_absolute_url() != address]


def backlinks(seat: Member, address: str) -> list[Note]:
    return Directory(seat.campaign, seat.is_referee).backlinks(address)

"""Passing the guide's focus character on to the games that have focus episodes.

Such a game has a move called `focus`. Once it has taken a hero, the episode's own column stays empty, so that the guide
follows the table, undo included.
"""

from collections.abc import Iterator

from campaign.audience import Audience
from campaign.games import rule_sets_of
from campaign.models import Entry, Episode
from combat.game import MAIN, Party
from combat.play import Play
from rules.protocol import AnyRuleSet
from rules.schema import read

# The entries that name a focus character, the latest first.
DECLARED = Audience().readable(Entry.objects.filter(beat="focus", undone=False)).order_by("-pk")


def declarations(party: Party, character: int | None) -> Iterator[tuple[AnyRuleSet, int, str]]:
    """Each such game, with the group and the figure to declare. For a hero who is not in that game, it is nobody."""
    hero = next((hero for hero in party.characters.values() if hero.pk == character and not hero.gone), None)
    for rules in rule_sets_of(party.campaign):
        if "focus" in rules.moves:
            yield (
                (rules, party.group_of(hero), hero.figure_id)
                if hero and rules.key in hero.sheets
                else (rules, MAIN, "")
            )


def declare(play: Play, character: int | None) -> bool:
    """Whether any game took the hero."""
    taken = [declaration for declaration in declarations(play.party, character) if declaration[2]]
    for rules, group, figure in taken:
        play.game = play.party.game(group)
        play.make(rules, read(rules.moves["focus"], {"hero": figure}))
    return bool(taken)


def follow_the_table(play: Play) -> None:
    """Whoever a `focus` move names, even nobody, replaces an earlier choice that no game took."""
    if (episode := play.party.episode) and episode.focus:
        episode.focus = None
        episode.save(update_fields=["focus"])


def declared(episode: Episode) -> int | None:
    return DECLARED.filter(episode=episode).values_list("character", flat=True).first()

"""A split party: each group has its own scene, fight and prompts."""

from pydantic import Field

from campaign.games import rule_sets_of
from campaign.models import Kind
from characters.models import Character
from combat.encounters import check_room
from combat.game import MAIN
from combat.moves.base import TableMove
from combat.play import Play
from rules import limits
from rules.events import listed
from rules.refusal import Refusal
from rules.schema import Ids, Name, RowId


def _send(play: Play, heroes: list[Character], group: int) -> None:
    """Prompts stay with their group, so those that may concern these heroes are answered first."""
    party = play.party
    heroes = [hero for hero in heroes if party.group_of(hero) != group]
    check_room(party.game(group), len(heroes))
    for hero in heroes:
        game = party.game(party.group_of(hero))
        for rules in rule_sets_of(play.campaign):
            for prompt in rules.board(game.state(rules), True).prompts:
                if not (prompt.optional or prompt.travels) and (hero.figure_id in prompt.heroes or not prompt.heroes):
                    raise Refusal(f"Before {hero.name} leaves their group, answer what is waiting: {prompt.title}.")
    for hero in heroes:
        hero.group = group


class SplitParty(TableMove):
    """Send heroes off as a new group, or to another."""

    heroes: Ids = []
    to: RowId | None = None
    name: Name = Field("", title="The group’s name")

    def apply(self, play: Play) -> None:
        campaign, heroes = play.campaign, [play.hero(id) for id in dict.fromkeys(self.heroes)]
        if not heroes:
            raise Refusal("Pick who goes.")
        group = campaign.version if self.to is None else self.to
        if self.to is None:
            if len(play.party.groups) >= limits.GROUPS:
                raise Refusal(f"A party splits into at most {limits.GROUPS} groups.")
            campaign.groups = {**campaign.groups, str(group): self.name or f"With {heroes[0].name}"[: limits.NAME]}
        _send(play, heroes, group)
        play.game = play.party.game(group)
        verb = ("split" if self.to is None else "come") + ("s" if len(heroes) == 1 else "")
        where = "off from the others" if self.to is None else "over to this group"
        play.write(Kind.NOTICE, f"{listed([hero.name for hero in heroes])} {verb} {where}.", heroes[0])


class Reunite(TableMove):
    group: RowId

    def apply(self, play: Play) -> None:
        game, campaign = play.party.game(self.group), play.campaign
        if self.group == MAIN:
            raise Refusal("The others rejoin the main party.")
        if game.encounter:
            raise Refusal(f"“{game.encounter.name}” is still on. End that fight first.")
        name = play.party.groups[self.group]
        _send(play, [play.hero(id) for id in game.characters], MAIN)
        campaign.groups = {number: name for number, name in campaign.groups.items() if number != str(self.group)}
        play.game = play.party.game(MAIN)
        play.write(Kind.NOTICE, f"“{name}” rejoins the main party.")

"""The cast, and changing who its characters are and whose."""

from typing import Any

from django.db.models import QuerySet

from campaign import log
from campaign.models import Campaign, Kind, Member, Role
from characters import versions
from characters.models import Character
from rules import limits
from rules.refusal import Refusal


def cast_of(campaign: Campaign) -> QuerySet[Character]:
    return campaign.characters.filter(binned=False)


def at_the_table(campaign: Campaign) -> QuerySet[Character]:
    """All that play reads, so that a long campaign's former heroes cost it nothing."""
    return cast_of(campaign).filter(retired=False)


def in_hands_of(seat: Member) -> list[Character]:
    return [hero for hero in at_the_table(seat.campaign).defer("background", "notes") if hero.is_in_hands_of(seat)]


def players_of(campaign: Campaign) -> QuerySet[Member]:
    """The seats that can hold a character."""
    return campaign.members.filter(removed=False).exclude(role=Role.SPECTATOR).order_by("pk")


def find_player(campaign: Campaign, id: object) -> Member | None:
    """The seat that a form names, or None where it names nobody."""
    if not id:
        return None
    for seat in players_of(campaign):
        if str(seat.pk) == str(id):
            return seat
    raise Refusal("That player is no longer at this table.")


def in_play(campaign: Campaign) -> QuerySet[Character]:
    """The heroes who join each fight."""
    return at_the_table(campaign).filter(benched=False, gone="")


def is_full(campaign: Campaign) -> bool:
    """One more hero must leave room in a fight for a foe."""
    return in_play(campaign).count() >= limits.FIGHTERS - 1


def is_crowded(campaign: Campaign) -> bool:
    return at_the_table(campaign).count() >= limits.AT_THE_TABLE


def notice(campaign: Campaign, character: Character, text: str) -> None:
    log.write(campaign, Kind.NOTICE, text, colour=character.colour, character=character.pk)


def write_on_sheet(seat: Member, character: Character, game: str, sheet: dict[str, Any], change: str) -> None:
    """A score that changes during an episode, or by the referee's hand, is logged."""
    versions.keep(seat, character, game, character.sheets[game])
    character.sheets[game] = sheet
    character.save(update_fields=["sheets"])
    if change and (seat.campaign.episode_id or seat.is_referee):
        notice(seat.campaign, character, f"{seat.name} changes {character.name}’s {change}.")


def hand_over(campaign: Campaign, character: Character, player: Member | None) -> None:
    character.player, character.lent_to = player, None
    character.save(update_fields=["player", "lent_to"])
    notice(campaign, character, f"{character.name} is handed to {player.name if player else 'the referee'}.")


def set_binned(campaign: Campaign, character: Character, binned: bool) -> None:
    if character.binned != binned:
        character.benched |= not binned and is_full(campaign)
        character.retired |= not binned and is_crowded(campaign)
        character.binned = binned
        character.save(update_fields=["binned", "benched", "retired"])
        notice(campaign, character, f"{character.name} {'leaves' if binned else 'returns to'} the cast.")


def set_retired(campaign: Campaign, character: Character, retired: bool) -> None:
    if character.retired == retired:
        return
    if not retired and is_crowded(campaign):
        raise Refusal(f"A table holds at most {limits.AT_THE_TABLE} heroes. Retire another first.")
    character.retired, character.benched, character.lent_to = retired, not retired and is_full(campaign), None
    character.save(update_fields=["retired", "benched", "lent_to"])
    notice(campaign, character, f"{character.name} {'retires from' if retired else 'returns to'} the table.")

"""Making characters, and changing who they are and whose."""

from collections.abc import Mapping
from typing import Any

from django.db.models import QuerySet

from campaign import log
from campaign.games import rule_sets_of
from campaign.models import Campaign, Kind, Member, Role
from characters.models import Character
from characters.profiles import Identity
from rules import limits, names
from rules.dice import Dice
from rules.protocol import AnyRuleSet
from rules.refusal import Refusal
from rules.schema import Model, read


def cast_of(campaign: Campaign) -> QuerySet[Character]:
    return campaign.characters.filter(binned=False)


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


def is_full(campaign: Campaign) -> bool:
    """Every hero who is not on the bench joins each fight, so one more must leave room for a foe."""
    return cast_of(campaign).filter(benched=False).count() >= limits.FIGHTERS - 1


def create(campaign: Campaign, player: Member | None, identity: Identity, sheets: Mapping[str, Model]) -> Character:
    character = campaign.characters.create(
        player=player,
        benched=is_full(campaign),
        sheets={key: sheet.model_dump() for key, sheet in sheets.items()},
        **identity.model_dump(),
    )
    notice(campaign, character, f"{character.name} joins the cast.")
    return character


def build(campaign: Campaign, player: Member | None, typed: Mapping[str, Any]) -> Character:
    identity = read(Identity, typed)
    sheets = {rules.key: read(rules.recipe, typed.get(rules.key, {})).build() for rules in rule_sets_of(campaign)}
    return create(campaign, player, identity, sheets)


def free_colour(campaign: Campaign) -> str:
    taken = set(cast_of(campaign).values_list("colour", flat=True))
    return next((colour for colour in names.COLOURS if colour not in taken), next(iter(names.COLOURS)))


def roll(campaign: Campaign, player: Member | None, dice: Dice, name: str = "") -> Character:
    colour = names.roll_colour(dice, set(cast_of(campaign).values_list("colour", flat=True)))
    typed = {"name": name.strip() or names.roll_name(dice), "colour": colour, "roll_call": names.roll_call(dice)}
    sheets = {rules.key: rules.roll_hero(dice, names.COLOURS[colour]) for rules in rule_sets_of(campaign)}
    return create(campaign, player, read(Identity, typed), sheets)


def notice(campaign: Campaign, character: Character, text: str) -> None:
    log.write(campaign, Kind.NOTICE, text, colour=character.colour, character=character.pk)


def write_on_sheet(seat: Member, character: Character, rules: AnyRuleSet, field: str, value: Any) -> None:
    """A score that changes during an episode, or by the referee's hand, is logged."""
    sheet = character.figure(rules).sheet.model_dump()
    before, sheet[field] = sheet[field], value
    character.sheets[rules.key] = sheet
    character.save(update_fields=["sheets"])
    if not isinstance(value, str) and (seat.campaign.episode_id or seat.is_referee):
        label = rules.sheet.model_fields[field].title
        was, now = ("nothing" if score is None else score for score in (before, value))
        notice(seat.campaign, character, f"{seat.name} changes {character.name}’s {label} from {was} to {now}.")


def hand_over(campaign: Campaign, character: Character, player: Member | None) -> None:
    character.player, character.lent_to = player, None
    character.save(update_fields=["player", "lent_to"])
    notice(campaign, character, f"{character.name} is handed to {player.name if player else 'the referee'}.")


def set_binned(campaign: Campaign, character: Character, binned: bool) -> None:
    if character.binned != binned:
        character.benched |= not binned and is_full(campaign)
        character.binned = binned
        character.save(update_fields=["binned", "benched"])
        notice(campaign, character, f"{character.name} {'leaves' if binned else 'returns to'} the cast.")

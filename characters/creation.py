"""Making characters: built from a player's choices, or rolled in one tap."""

from collections.abc import Container, Mapping
from typing import Any

from campaign import log
from campaign.games import FAIR_DICE, rule_sets_of
from campaign.models import Campaign, Entry, Kind, Member
from characters.cast import at_the_table, cast_of, is_crowded, is_full, notice
from characters.models import Character
from characters.profiles import Identity
from rules import names
from rules.dice import Dice
from rules.events import Event
from rules.protocol import AnyRuleSet, ReadyHero, Recipe
from rules.refusal import Refusal
from rules.schema import read


def roll_dice(seat: Member, rules: AnyRuleSet, dice: Dice, typed: str = "") -> None:
    """Make a game's creation roll in the log, where the table sees it and every one before it."""
    if rules.creation_roll is None:
        raise Refusal(f"{rules.title} rolls no dice for a new character.")
    data = rules.creation_roll(dice, typed).model_dump(mode="json")
    log.write(seat.campaign, Kind.CREATION, author=seat, speaker=seat.name, rule_set=rules.key, data=data)


def _unspent(seat: Member, rules: AnyRuleSet) -> Entry | None:
    if rules.creation_roll is None:
        return None
    entry = seat.campaign.entries.filter(kind=Kind.CREATION, author=seat, rule_set=rules.key).order_by("pk").last()
    return entry if entry and entry.character is None else None


def rolled(seat: Member, rules: AnyRuleSet) -> Event | None:
    """The seat's latest creation roll, until a character is made from it."""
    entry = _unspent(seat, rules)
    return rules.read_event(entry.data) if entry else None


def _add_sheet(seat: Member, character: Character, rules: AnyRuleSet, recipe: Recipe) -> None:
    if rules.key in character.sheets:
        raise Refusal(f"{character.name} has a {rules.title} sheet already.")
    entry = _unspent(seat, rules)
    sheet, condition = recipe.build(rules.read_event(entry.data) if entry else None)
    character.sheets[rules.key] = sheet.model_dump(mode="json")
    character.conditions[rules.key] = condition.model_dump(mode="json")
    character.save(update_fields=["sheets", "conditions"])
    if entry:
        entry.character = character.pk
        entry.save(update_fields=["character"])


def build_sheet(seat: Member, character: Character, rules: AnyRuleSet, typed: Mapping[str, Any]) -> None:
    _add_sheet(seat, character, rules, read(rules.recipe, typed.get(rules.key, {})))


def roll_sheet(seat: Member, character: Character, rules: AnyRuleSet, dice: Dice) -> None:
    if rules.creation_roll and not _unspent(seat, rules):
        roll_dice(seat, rules, dice)
    colour = names.COLOURS.get(character.colour, "Chrome")
    _add_sheet(seat, character, rules, rules.roll_hero(dice, colour, rolled(seat, rules)))


def _create(campaign: Campaign, player: Member | None, typed: Mapping[str, Any]) -> Character:
    identity = read(Identity, typed).model_dump()
    character = campaign.characters.create(
        player=player, benched=is_full(campaign), retired=is_crowded(campaign), **identity
    )
    notice(campaign, character, f"{character.name} joins the cast.")
    return character


def build(seat: Member, player: Member | None, typed: Mapping[str, Any]) -> Character:
    character = _create(seat.campaign, player, typed)
    for rules in rule_sets_of(seat.campaign):
        build_sheet(seat, character, rules, typed)
    return character


def free_colours(campaign: Campaign) -> list[str]:
    taken = set(at_the_table(campaign).values_list("colour", flat=True))
    return [colour for colour in names.COLOURS if colour not in taken] or list(names.COLOURS)


def roll(seat: Member, player: Member | None, dice: Dice, name: str = "", **chosen: str) -> Character:
    colour = dice.pick(free_colours(seat.campaign))
    typed = {"name": name.strip() or names.roll_name(dice), "colour": colour, "roll_call": names.roll_call(dice)}
    character = _create(seat.campaign, player, typed | chosen)
    for rules in rule_sets_of(seat.campaign):
        roll_sheet(seat, character, rules, dice)
    return character


def missing_ready_made(campaign: Campaign) -> list[tuple[AnyRuleSet, ReadyHero]]:
    offered = [(rules, hero) for rules in rule_sets_of(campaign) for hero in rules.heroes]
    have = set(cast_of(campaign).values_list("name", flat=True)) if offered else set()
    return [(rules, hero) for rules, hero in offered if hero.name not in have]


def add_ready_made(seat: Member, games: Container[str], **_signal: Any) -> None:
    """They are the referee's, to hand over. Their sheets for the campaign's other games are rolled."""
    for own, hero in missing_ready_made(seat.campaign):
        if own.key not in games:
            continue
        character = _create(
            seat.campaign, None, {"name": hero.name, "colour": hero.colour, "roll_call": hero.roll_call}
        )
        for rules in rule_sets_of(seat.campaign):
            if rules is own:
                _add_sheet(seat, character, rules, hero.recipe)
            else:
                roll_sheet(seat, character, rules, FAIR_DICE)

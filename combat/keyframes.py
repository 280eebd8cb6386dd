"""What a move keeps so that its fight can be replayed.

A step holds what its move changed. But sheets, names, house rules and what is hidden change outside moves, so each
move takes a digest of those, from rows that it has read anyway. Where the digest is new, its step also holds a
keyframe: all that the board is drawn from. No board is drawn until someone watches.
"""

from hashlib import blake2b
from typing import Any

from django.db.models import Model
from pydantic_core import to_json

from campaign.queries import update
from characters.models import Character
from combat.game import Game
from combat.ledger import Change
from combat.models import Encounter, Fighter
from combat.play import Play


def _rows(game: Game, fight: Encounter) -> list[tuple[Model, dict[str, Any], dict[str, Any]]]:
    """Each row of the board, with the columns that the digest watches, and those that only moves change."""
    key, campaign = fight.rule_set, game.campaign
    heroes = [hero for hero in game.characters.values() if key in hero.sheets and not hero.benched]

    def of(row: Model, *columns: str) -> dict[str, Any]:
        return {column: getattr(row, column) for column in columns}

    def of_hero(hero: Character) -> tuple[Model, dict[str, Any], dict[str, Any]]:
        played = {"conditions": {key: hero.conditions.get(key, {})}, "gone": hero.gone}
        return hero, of(hero, "name", "colour") | {"sheets": {key: hero.sheets[key]}}, played

    def of_foe(foe: Fighter) -> tuple[Model, dict[str, Any], dict[str, Any]]:
        return foe, of(foe, "name", "colour", "sheet", "visibility"), of(foe, "condition", "ally")

    return [
        (campaign, of(campaign, "settings"), of(campaign, "tables")),
        (fight, of(fight, "group"), of(fight, "fight")),
        *map(of_hero, heroes),
        *(of_foe(foe) for foe in game.fighters.values() if foe.present),
    ]


def take(play: Play) -> dict[str, Any]:
    """The `encounter` and `keyframe` of a move's step, if it leaves a fight on. Call it before the ledger saves."""
    campaign, fight = play.campaign, play.game.encounter
    if fight is None or not fight.is_live:
        return {}
    was = play.ledger.watch(fight).line_up
    # A game that has lasted from the last move has met no change from outside.
    if was and was == play.game.line_up and not campaign.groups:
        return {"encounter": fight}
    rows = _rows(play.game, fight)
    # While the party is split, another group's moves can change this board between any two of its own.
    clock = campaign.version if campaign.groups else 0
    watched = to_json([clock, campaign.episode_id, [(row.pk, columns) for row, columns, _ in rows]])
    fight.line_up = play.game.line_up = blake2b(watched, digest_size=8).hexdigest()
    if fight.line_up == was:
        return {"encounter": fight}
    keyframe: list[Change] = [
        {"model": type(row).__name__, "pk": row.pk, "path": [column], "after": value}
        for row, columns, played in rows
        for column, value in (columns | played).items()
    ]
    return {"encounter": fight, "keyframe": keyframe}


def lose_track(play: Play) -> None:
    """After a change that made no step, the next step needs a keyframe."""
    if (fight := play.game.encounter) and fight.is_live:
        fight.line_up = ""
        update(fight, ["line_up"])

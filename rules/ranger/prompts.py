"""Who is being waited on, and what they can choose."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rules.board import Prompt
from rules.ranger.abilities import STATS, Stat
from rules.ranger.camera import unrewarded
from rules.ranger.contests import attacker_is_open, chances, defences
from rules.ranger.fighters import ap, fighters, score
from rules.ranger.results import Outcome
from rules.ranger.state import Camera, Fight, Hero, Hit, RangerState
from rules.ranger.turns import due, turn_id, under_attack, unrolled


@dataclass(frozen=True)
class Defence:
    stat: Stat
    label: str
    total: int
    chances: Mapping[Outcome, int] | None  # None against secret numbers


@dataclass(frozen=True)
class Incoming:
    target: str
    attacker: str
    action: str
    terms: str  # "mystic · Color 6"
    effect: str
    ap: int
    defences: list[Defence]


@dataclass(frozen=True)
class Rolling:
    camera: Camera
    spotlight: list[str]
    unrewarded: list[str]


def _for(state: RangerState, id: str, prompt: str, kind: str, detail: Any, title: str, default: str) -> Prompt:
    """A foe's prompt is the referee's, and has no default."""
    if id in state.heroes:
        return Prompt(prompt, kind, [id], detail, title, (default, {"prompt": prompt}), travels=kind == "turn")
    return Prompt(prompt, kind, [], detail, title, travels=kind == "turn")


def _hit(state: RangerState, hit: Hit, referee: bool) -> Prompt:
    target, plain, attack = fighters(state)[hit.target], referee or attacker_is_open(state, hit), hit.score + hit.bonus
    totals = {stat: score(target, stat) + extra for stat, extra in defences(target, hit.kind, state.settings).items()}
    ways = [
        Defence(stat, STATS[stat], total, chances(attack, total) if plain else None)
        for stat, total in sorted(totals.items(), key=lambda pair: -pair[1])
    ]
    action, terms = (hit.action, f"{hit.kind}, {STATS[hit.stat]} {attack}") if plain else ("attack", hit.kind)
    view = Incoming(hit.target, hit.attacker_name, action, terms, hit.effect.words, ap(target, state.settings), ways)
    return _for(
        state, hit.target, hit.prompt, "hit", view, f"Accept or contest {hit.attacker_name}’s {action}", "accept"
    )


def _in_fight(state: RangerState, fight: Fight, referee: bool) -> list[Prompt]:
    found = [_hit(state, hit, referee) for hit in fight.hits]
    for fighter in due(state, fight):
        if not under_attack(fight, fighter):
            title = f"Take {fighter.name}’s turn in round {fight.round}"
            found.append(_for(state, fighter.id, turn_id(fight, fighter), "turn", fighter.id, title, "pass"))
    if waiting := [fighter.id for fighter in unrolled(state, fight)]:
        id = f"{fight.prompt}-order-{waiting[0]}"
        found.append(Prompt(id, "order", [], waiting, "Roll the turn order", travels=True))
    return found


def _level(hero: Hero) -> Prompt:
    level = hero.condition.level_ups[0]
    if level.submitted:
        return Prompt(level.prompt, "design", [], (hero.id, level), f"Approve {hero.name}’s design", travels=True)
    return Prompt(level.prompt, "level", [hero.id], (hero.id, level), f"Level up {hero.name}", travels=True)


def prompts(state: RangerState, referee: bool) -> list[Prompt]:
    found = _in_fight(state, state.fight, referee) if state.fight else []
    found += [_level(hero) for hero in state.heroes.values() if hero.condition.level_ups and not hero.gone]
    found = [prompt for prompt in found if referee or prompt.heroes]
    if camera := state.table.camera:
        view = Rolling(camera, [id for id in camera.spotlight if id in state.heroes], unrewarded(state, camera))
        stars = [id for id in view.spotlight if id not in camera.rewarded]
        found.append(Prompt(camera.prompt, "camera", stars, view, f"Play along with {camera.name}", optional=True))
    return found

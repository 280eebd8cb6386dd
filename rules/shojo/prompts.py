"""Who is being waited on, and what they can choose."""

from dataclasses import dataclass

from rules.board import Ability, Prompt
from rules.shojo.checks import best_ability, usable
from rules.shojo.fighters import gang_name, name_of, stamina_of
from rules.shojo.rounds import side_prompt, sides, unrolled
from rules.shojo.sharing import proposal
from rules.shojo.state import Fight, Hero, PendingCheck, Share, ShojoState, Terms, figures


@dataclass(slots=True)
class Portion:
    id: str
    name: str
    points: int
    most: int | None  # None where its Stamina is secret, and its share fixed


@dataclass(frozen=True)
class SideRoll:
    name: str
    round: int
    dice: int


@dataclass(frozen=True)
class CheckAsked:
    hero: str
    name: str
    abilities: list[Ability]
    terms: Terms


def _share(state: ShojoState, share: Share, referee: bool) -> Prompt:
    present = figures(state)
    portions = [
        Portion(id, name_of(state, id), points, stamina_of(f) if referee or f.visibility == "open" else None)
        for id, points in proposal(state, share).items()
        for f in [present[id]]
    ]
    heroes, title = [id for id in share.members if id in state.heroes], f"Share {share.damage} damage"
    return Prompt(share.prompt, "share", heroes, portions, title, ("share", {"prompt": share.prompt}), alike=True)


def _in_fight(state: ShojoState, fight: Fight, referee: bool) -> list[Prompt]:
    found = [_share(state, share, referee) for share in fight.shares]
    for clash in unrolled(state, fight) if fight.called else []:
        roll = SideRoll(gang_name(state, fight, clash.heroes)[0], fight.round, sides(state, clash)[0].dice)
        id, heroes = side_prompt(fight, clash), [m.id for m in clash.heroes if m.id in state.heroes]
        found.append(Prompt(id, "roll", heroes, roll, f"Roll round {fight.round}", ("roll-side", {"prompt": id})))
    sharing = {id for share in fight.shares for id in share.members}
    for hero in state.heroes.values():
        in_reach = hero.on_stage and stamina_of(hero) > 0  # even one who has fled may come back
        if in_reach and hero.id not in sharing and hero.id not in fight.fought:
            found.append(Prompt(f"{fight.prompt}-{hero.id}", "orders", [hero.id], None, optional=True))
    return [prompt for prompt in found if referee or prompt.heroes]


def _check(state: ShojoState, hero: Hero, check: PendingCheck, asking: bool) -> Prompt:
    abilities, answer = usable(state, hero, check.ability), {"prompt": check.prompt}
    asked = CheckAsked(hero.id, name_of(state, hero.id), abilities, check.terms)
    if asking:
        return Prompt(check.prompt, "sensei", [], asked, f"Rule on {hero.name}’s Sensei")
    ability = check.ability or best_ability(state, hero)
    default = ("answer-check", {**answer, "ability": ability}) if abilities else ("drop-check", answer)
    return Prompt(check.prompt, "check", [hero.id], asked, "Roll a check", default)


def prompts(state: ShojoState, referee: bool) -> list[Prompt]:
    found = [
        _check(state, hero, checks[id], asking)
        for asking, checks in ((False, state.table.called), (True, state.table.asked))
        for id, hero in state.heroes.items()
        if id in checks and hero.on_stage
    ]
    return found + (_in_fight(state, state.fight, referee) if state.fight else [])

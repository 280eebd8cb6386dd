"""Who is being waited on, and what they can choose."""

from dataclasses import dataclass

from rules.board import Ability, Prompt
from rules.shojo.checks import usable
from rules.shojo.fighters import gang_name, name_of, stamina_of
from rules.shojo.rounds import side_prompt, sides, unrolled
from rules.shojo.sharing import proposal
from rules.shojo.state import Fight, Share, ShojoState, Terms, figures


@dataclass(frozen=True)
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
    return Prompt(share.prompt, "share", [id for id in share.members if id in state.heroes], portions)


def _in_fight(state: ShojoState, fight: Fight, referee: bool) -> list[Prompt]:
    found = [_share(state, share, referee) for share in fight.shares]
    for clash in unrolled(state, fight) if fight.called else []:
        roll = SideRoll(gang_name(state, fight, clash.heroes)[0], fight.round, sides(state, clash)[0].dice)
        found.append(
            Prompt(side_prompt(fight, clash), "roll", [m.id for m in clash.heroes if m.id in state.heroes], roll)
        )
    sharing = {id for share in fight.shares for id in share.members}
    for hero in state.heroes.values():
        in_reach = hero.on_stage and stamina_of(hero) > 0  # even one who has fled may come back
        if in_reach and hero.id not in sharing and hero.id not in fight.fought:
            found.append(Prompt(f"{fight.prompt}-{hero.id}", "orders", [hero.id], None))
    return [prompt for prompt in found if referee or prompt.heroes]


def prompts(state: ShojoState, referee: bool) -> list[Prompt]:
    found = []
    for kind, checks in (("check", state.table.called), ("sensei", state.table.asked)):
        for id, check in checks.items():
            if (hero := state.heroes.get(id)) and hero.on_stage:
                asked = CheckAsked(id, name_of(state, id), usable(state, hero, check.ability), check.terms)
                found.append(Prompt(check.prompt, kind, [id] if kind == "check" else [], asked))
    return found + (_in_fight(state, state.fight, referee) if state.fight else [])

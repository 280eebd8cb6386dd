"""Cards and sheets, with the secrets left out."""

from dataclasses import dataclass

from rules.board import Ability, Board, Card, Gauge, Prompt, Tone
from rules.shojo.creation import flags
from rules.shojo.fighters import (
    abilities_in,
    change_of,
    choices_of,
    chosen,
    foe_abilities,
    foe_traits,
    form_of,
    forms_of,
    name_in,
    stamina_of,
)
from rules.shojo.forms import gate_for
from rules.shojo.prompts import prompts
from rules.shojo.sheets import Form, Settings
from rules.shojo.stage import Stage, stage
from rules.shojo.state import GATES, Foe, Gate, Hero, ShojoState


@dataclass(slots=True)
class FormView:
    key: Form
    name: str
    abilities: list[Ability]
    verb: str  # the words on the button that leads to it


@dataclass(slots=True)
class Shape:
    """A hero's forms: the present one, the next one up, and any that they are trying for."""

    forms: dict[Form, FormView]
    now: FormView
    next: FormView
    changing: str


@dataclass(frozen=True)
class SheetView:
    name: str
    shape: Shape
    stamina: Gauge
    flags: list[str]
    epithet: str = ""


@dataclass(slots=True)
class Options:
    """What can be decided for a fighter."""

    shape: Shape | None
    choices: list[Ability]
    chosen: str = ""
    place: str = ""
    gate: Gate = "none"
    merged: bool = False


def _shape(hero: Hero, settings: Settings) -> Shape:
    order = forms_of(settings)
    verbs = {"everyday": "Change back", "henshin": "Transform!", "mecha": f"Call in {name_in(hero, 'mecha', settings)}"}
    forms = {f: FormView(f, name_in(hero, f, settings), abilities_in(hero.sheet, f, settings), verbs[f]) for f in order}
    now, change = form_of(hero, settings), change_of(hero, settings)
    following = order[(order.index(now) + 1) % len(order)]
    return Shape(forms, forms[now], forms[following], GATES[change.gate] if change else "")


def _gauge(figure: Hero | Foe, at_stake: int = 0) -> Gauge:
    return Gauge("Stamina", stamina_of(figure), figure.sheet.stamina, at_stake)


def view_sheet(hero: Hero, settings: Settings) -> SheetView:
    shape = _shape(hero, settings)
    return SheetView(shape.now.name, shape, _gauge(hero), flags(hero.sheet))


def _options(state: ShojoState, view: Stage | None, id: str, shape: Shape | None) -> Options:
    fight = state.fight
    if fight is None or view is None:
        return Options(shape, [])
    choices = choices_of(state, id)
    # In a mixed gang an ordinary member's score is fixed, so there is nothing to choose.
    gang = next((c.members for m in view.matchups for c in (m.heroes, m.foes) if c and id in c.members), [])
    if _is_ordinary(state, id) and not all(_is_ordinary(state, member) for member in gang):
        choices = []
    picked = chosen(choices, fight.choices.get(id)).key if choices else ""
    merged = any(id in merge.pilots for merge in view.merges)
    return Options(shape, choices if len(choices) > 1 else [], picked, fight.place(id), gate_for(fight, id), merged)


def _is_ordinary(state: ShojoState, id: str) -> bool:
    hero = state.heroes.get(id)
    return form_of(hero, state.settings) == "everyday" if hero else state.foes[id].sheet.kind == "ordinary"


def _status(state: ShojoState, view: Stage | None, figure: Hero | Foe, waiting: list[Prompt]) -> tuple[str, Tone]:
    if not figure.on_stage:
        return figure.absence, ""
    if not stamina_of(figure):
        return "out", "bad"
    for prompt in waiting:
        if not prompt.optional and figure.id in prompt.heroes:
            return "sharing" if prompt.kind == "share" else "to roll", "waiting"
    if state.fight is None or view is None:
        return "", ""
    place, hero = state.fight.place(figure.id), state.heroes.get(figure.id)
    if hero and change_of(hero, state.settings):
        return "changing", "waiting"
    if not place.isdigit():
        return "fled" if place == "fled" else "sits out", ""
    if len(view.matchups) > 1:
        return f"clash {place}", "good" if hero else ""
    return ("ready", "good") if hero else ("", "")


def board(state: ShojoState, referee: bool) -> Board:
    waiting = prompts(state, referee)
    view = stage(state, state.fight, referee) if state.fight else None
    at_stake = {portion.id: portion.points for p in waiting if p.kind == "share" for portion in p.detail}
    cards = {}
    for id, hero in state.heroes.items():
        shape, gauge = _shape(hero, state.settings), _gauge(hero, at_stake.get(id, 0))
        form, options = shape.now, _options(state, view, id, shape)
        subtitle = form.key if form.name == hero.name else f"{hero.name} · {form.key}"
        abilities = form.abilities[:2] if view else form.abilities
        status, tone = _status(state, view, hero, waiting)
        cards[id] = Card(id, form.name, gauge.word, status, tone, subtitle, abilities, gauge, options)
    for id, foe in state.foes.items():
        gauge = _gauge(foe, at_stake.get(id, 0))
        status, tone = _status(state, view, foe, waiting)
        if referee or foe.visibility == "open":
            traits, options = " · ".join(foe_traits(foe.sheet)), _options(state, view, id, None)
            cards[id] = Card(id, foe.name, gauge.word, status, tone, traits, foe_abilities(foe.sheet), gauge, options)
        elif foe.visibility == "secret":
            cards[id] = Card(id, foe.name, gauge.word, status, tone)
    return Board(state.settings, cards, waiting, view)

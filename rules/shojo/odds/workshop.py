"""The workshop: foes tried against a party at full Stamina, in each of its forms."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import Field

from rules.protocol import Workshop
from rules.refusal import Refusal
from rules.schema import Count, Ids
from rules.shojo.clash import FEWEST_PILOTS
from rules.shojo.fighters import describe_foe, forms_of
from rules.shojo.odds import tuning
from rules.shojo.odds.contest import Contest, contests
from rules.shojo.odds.outcome import Odds, odds, require_size
from rules.shojo.sheets import FoeSheet, Form
from rules.shojo.state import Condition, Fight, Foe, FoeCondition, Hero, Merge, ShojoState

Formation = Literal[Form, "merged"]


@dataclass(frozen=True)
class Party:
    """Those who were picked. The subjects are the foe that is being worked on, and any just like it."""

    state: ShojoState
    subjects: list[Foe]

    @property
    def formations(self) -> list[Formation]:
        merged: list[Formation] = ["merged"] if len(self.state.heroes) >= FEWEST_PILOTS else []
        return [*forms_of(self.state.settings), *merged]

    def contest(self, formation: Formation, sheet: FoeSheet) -> Contest:
        state, fight = self.state, Fight(prompt="")
        if formation == "merged":
            fight.merges = [Merge(name="", pilots=list(state.heroes), rounds=state.settings.merge_rounds)]
        condition = Condition(form="mecha" if formation == "merged" else formation)
        heroes = {id: replace(hero, condition=condition, benched=False) for id, hero in state.heroes.items()}
        foes = {id: replace(foe, condition=FoeCondition(), visibility="open") for id, foe in state.foes.items()}
        foes |= {foe.id: replace(foes[foe.id], sheet=sheet) for foe in self.subjects}
        return contests(replace(state, heroes=heroes, foes=foes), fight)["1"]


@dataclass(frozen=True)
class Proposal:
    summary: str
    changes: dict[str, Any]  # to the subjects' sheets
    odds: dict[Formation, Odds]
    near: bool = True


@dataclass
class Study:
    cast: list[Hero | Foe]
    picked: set[str]
    subjects: list[Foe] = field(default_factory=list)
    others: list[Foe] = field(default_factory=list)  # one of each kind of foe that could be the subject
    formation: Formation = "henshin"
    odds: dict[Formation, Odds | str] = field(default_factory=dict)  # or why there are none
    curve: list[tuple[int, float]] = field(default_factory=list)
    proposal: Proposal | None = None
    problem: str = ""


def _odds_or_why(contest: Contest) -> Odds | str:
    try:
        return odds(contest)
    except Refusal as reason:
        return str(reason)


def _proposal(party: Party, sheet: FoeSheet, *formations: Formation) -> Proposal:
    before = party.subjects[0].sheet.model_dump()
    changes = {name: value for name, value in sheet.model_dump().items() if value != before[name]}
    return Proposal(describe_foe(sheet), changes, {each: odds(party.contest(each, sheet)) for each in formations})


class Trial(Workshop):
    offered: Ids = []  # anyone else is new to the form, and is picked if they would take part
    picked: Ids = []
    subject: str = ""
    formation: Formation | None = None
    wanted: Annotated[Count, Field(le=99, title="The heroes’ chance")] = 70
    ask: Literal["", "tune", "finale"] = ""

    def study(self, state: ShojoState) -> Study:
        cast: list[Hero | Foe] = [*(hero for hero in state.heroes.values() if not hero.gone), *state.foes.values()]
        unseen = not any(foe.on_stage and not foe.friendly for foe in state.foes.values())
        usual = [figure.id for figure in cast if figure.on_stage or (unseen and not figure.friendly)]
        picked = {figure.id for figure in cast if figure.id in (self.picked if figure.id in self.offered else usual)}
        heroes = {id: hero for id, hero in state.heroes.items() if id in picked}
        foes = {id: foe for id, foe in state.foes.items() if id in picked}
        enemies = [foe for foe in foes.values() if not foe.friendly]
        study = Study(cast, picked)
        if not heroes or not enemies:
            study.problem = "Pick at least one foe." if heroes else "Pick at least one hero."
            return study

        sheet = max(enemies, key=lambda foe: (foe.id == self.subject, foe.sheet.score)).sheet
        study.subjects = [foe for foe in enemies if foe.sheet == sheet]
        study.others = [foe for foe in enemies if foe is next(like for like in enemies if like.sheet == foe.sheet)]
        party = Party(replace(state, heroes=heroes, foes=foes), study.subjects)
        study.odds = {each: _odds_or_why(party.contest(each, sheet)) for each in party.formations}
        fitting: Formation = "mecha" if sheet.kind in ("kaiju", "mecha") or "henshin" not in study.odds else "henshin"
        study.formation = self.formation if self.formation and self.formation in study.odds else fitting
        try:
            require_size(party.contest(study.formation, sheet), tuning.LARGEST_TO_TUNE, "to chart or tune")
            study.curve = tuning.curve(sheet, partial(party.contest, study.formation))
            if self.ask:
                study.proposal = self._tune(party, study.formation) if self.ask == "tune" else _finale(party)
        except Refusal as reason:
            study.problem = str(reason)
        return study

    def _tune(self, party: Party, formation: Formation) -> Proposal:
        target = self.wanted / 100
        sheet = tuning.tune(party.subjects[0].sheet, partial(party.contest, formation), target)
        proposal = _proposal(party, sheet, formation)
        return replace(proposal, near=abs(proposal.odds[formation].win - target) < 0.03)


def _finale(party: Party) -> Proposal:
    if "merged" not in party.formations:
        raise Refusal("A finale needs two or more heroes, to merge.")
    own, apart, merged = party.subjects[0].sheet, partial(party.contest, "mecha"), partial(party.contest, "merged")
    toughest = tuning.rescaled(own, own.score, max(tuning.FINALE_STAMINA))
    require_size(merged(toughest), tuning.LARGEST_TO_TUNE, "for a finale")
    if sheet := tuning.finale(own, apart, merged):
        return _proposal(party, sheet, "mecha", "merged")
    raise Refusal("No numbers for this foe would beat these heroes apart and lose to them merged. Pick fewer foes.")

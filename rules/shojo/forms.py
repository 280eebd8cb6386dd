"""Transforming, at once or once the referee's condition is met."""

from rules.protocol import Move
from rules.refusal import Refusal
from rules.shojo.fighters import change_of, form_of, forms_of, name_in, require_able, stamina_of
from rules.shojo.sheets import Form
from rules.shojo.state import GATES, Change, Fight, Gate, Hero, ShojoTurn, between_rounds, own_hero


def gate_for(fight: Fight, hero: str) -> Gate:
    return fight.gates.get(hero, fight.gate)


def become(turn: ShojoTurn, hero: Hero, form: Form) -> None:
    settings = turn.state.settings
    hero.condition.form, hero.condition.changing = form, None
    name = name_in(hero, form, settings)
    if form == "everyday":
        turn.note("revert", f"{hero.name} returns to everyday form.", hero)
    elif form == "mecha":
        turn.note("transform", f"{hero.name} calls in {name}!", hero)
    else:
        turn.note("transform", f"{hero.name} transforms{'' if name == hero.name else f' into {name}'}!", hero)


def complete_change(turn: ShojoTurn, hero: Hero) -> None:
    if change := change_of(hero, turn.state.settings):
        become(turn, hero, change.form)


def drop_lapsed_changes(turn: ShojoTurn) -> None:
    for hero in turn.state.heroes.values():
        hero.condition.changing = change_of(hero, turn.state.settings) if turn.state.fight else None


class Transform(Move):
    """Naming the present form gives up a transformation that is waiting."""

    hero: str
    form: Form
    at_once: bool = False  # the referee waives the condition

    def apply(self, turn: ShojoTurn) -> None:
        hero, settings = own_hero(turn, self.hero), turn.state.settings
        order, now = forms_of(settings), form_of(hero, settings)
        if self.form not in order:
            raise Refusal("This world has no henshin heroes. Call in your mecha instead.")
        if self.at_once and not turn.actor.referee:
            raise Refusal("Only a referee can waive the condition on transforming.")
        if self.form == now and not hero.condition.changing:
            raise Refusal(f"{hero.name} is already in {now} form.")
        gate: Gate = "none"
        if turn.state.fight:
            fight = between_rounds(turn)
            require_able(turn, hero.id)
            if merge := fight.merge_of(hero.id):
                raise Refusal(f"{hero.name} is part of {merge.name}. Split it first.")
            if order.index(self.form) > order.index(now) and not self.at_once:
                gate = gate_for(fight, hero.id)

        if self.form == now:
            hero.condition.changing = None
            turn.note("changing", f"{hero.name} stops trying to transform.", hero)
        elif gate == "none":
            become(turn, hero, self.form)
        elif not stamina_of(hero):
            raise Refusal(f"{hero.name} is out, and cannot meet the condition. Heal them, or waive it.")
        else:
            hero.condition.changing = Change(form=self.form, gate=gate)
            turn.note("changing", f"{hero.name} tries to transform, which takes {GATES[gate]}.", hero)


class TransformAll(Move):
    """Every standing hero who can, each under their own condition."""

    referee_only = True
    form: Form

    def apply(self, turn: ShojoTurn) -> None:
        state = turn.state
        standing = [hero for hero in state.heroes.values() if hero.on_stage and stamina_of(hero)]
        free = [hero for hero in standing if not (state.fight and state.fight.merge_of(hero.id))]
        changing = [hero for hero in free if form_of(hero, state.settings) != self.form]
        if not changing:
            raise Refusal(f"Nobody is left to take {self.form} form.")
        for hero in changing:
            Transform(hero=hero.id, form=self.form).apply(turn)


class SetGate(Move):
    """Attach a condition to transforming, for one hero or for all."""

    referee_only = True
    gate: Gate
    hero: str = ""

    def apply(self, turn: ShojoTurn) -> None:
        fight = between_rounds(turn)
        if self.hero:
            heroes = [own_hero(turn, self.hero)]
            fight.gates[self.hero] = self.gate
            turn.note("gate", f"For {heroes[0].name}, transforming takes {GATES[self.gate]}.", heroes[0])
        else:
            heroes = list(turn.state.heroes.values())
            fight.gate, fight.gates = self.gate, {}
            turn.note("gate", f"Transforming takes {GATES[self.gate]}.")
        for hero in heroes:
            if change := hero.condition.changing:
                change.gate = self.gate
                if self.gate == "none":
                    complete_change(turn, hero)

"""Checks: a score plus two dice, rolled by a player or called for by the referee."""

from typing import Literal, cast

from pydantic import Field

from rules.board import Ability
from rules.dice import read_faces
from rules.events import Note, listed
from rules.protocol import Move
from rules.refusal import Refusal
from rules.schema import Ids, Line
from rules.shojo.fighters import abilities_in, form_of, name_of
from rules.shojo.results import CheckResult
from rules.shojo.state import AbilityKey, Hero, PendingCheck, ShojoState, ShojoTurn, Terms, own_hero
from rules.state import stale

LABELS: dict[AbilityKey, str] = {
    "shojo": "Shōjo",
    "shonen": "Shōnen",
    "sensei": "Sensei",
    "attack": "Attack",
    "defence": "Defence",
}


def usable(state: ShojoState, hero: Hero, only: str | None = None) -> list[Ability]:
    abilities = abilities_in(hero.sheet, form_of(hero, state.settings), state.settings)
    return [ability for ability in abilities if only in (None, ability.key)]


def best_ability(state: ShojoState, hero: Hero) -> AbilityKey:
    """For someone who is not there to choose: the better of their two fighting abilities, which need no leave."""
    return cast(AbilityKey, max(usable(state, hero)[:2], key=lambda ability: ability.score).key)


def _roll(turn: ShojoTurn, hero: Hero, key: AbilityKey, terms: Terms, typed: str, secret: bool = False) -> None:
    abilities = usable(turn.state, hero, key)
    if not abilities:
        raise Refusal(f"{hero.name} cannot use {LABELS[key]} in {form_of(hero, turn.state.settings)} form.")
    ability = abilities[0]
    turn.events.append(
        CheckResult(
            figure=hero.id,
            secret=secret,
            hero=name_of(turn.state, hero.id),
            ability=f"{ability.label} · {ability.name}" if ability.name else ability.label,
            score=ability.score,
            throw=turn.dice.throw(2, 6, typed, "A check"),
            multiplies=not terms.partial,
            modifier=terms.modifier,
            reason=terms.reason,
            difficulty=terms.difficulty,
        )
    )


def _attempt(turn: ShojoTurn, hero: Hero, key: AbilityKey, typed: str, call: PendingCheck | None) -> None:
    """Roll, unless it is Sensei from inside the suit and the referee has yet to agree."""
    table, terms = turn.state.table, call.terms if call else Terms()
    if call:
        del table.called[hero.id]
    agreed = turn.actor.referee or (call is not None and call.ability == "sensei")
    if key != "sensei" or agreed or form_of(hero, turn.state.settings) == "everyday":
        _roll(turn, hero, key, terms, typed)
        return
    if hero.id in table.asked:
        raise Refusal("The referee has been asked already.")
    if typed:
        read_faces(typed, 2, 6, "A check")
    table.asked[hero.id] = PendingCheck(
        prompt=turn.new_prompt(), ability=key, terms=terms, dice=typed, answers_call=call is not None
    )
    turn.note("check", f"{hero.name} asks to use Sensei from inside the suit.", hero)


def _pending(checks: dict[str, PendingCheck], prompt: str) -> tuple[str, PendingCheck]:
    for hero, check in checks.items():
        if check.prompt == prompt:
            return hero, check
    raise stale()


class Check(Move):
    """A tap on an ability. If the referee has called for that check, this answers it."""

    hero: str
    ability: AbilityKey
    dice: Line = Field("", title="The dice")

    def apply(self, turn: ShojoTurn) -> None:
        hero = own_hero(turn, self.hero)
        call = turn.state.table.called.get(hero.id)
        _attempt(turn, hero, self.ability, self.dice, call if call and call.ability in (None, self.ability) else None)


class CallCheck(Move, Terms):
    """Ask some heroes for a check, or roll it for them, in the open or in secret."""

    referee_only = True
    heroes: Ids = []
    ability: AbilityKey | Literal["any"]
    how: Literal["ask", "roll", "secret"]
    dice: Line = Field("", title="The dice")

    def apply(self, turn: ShojoTurn) -> None:
        state = turn.state
        key = None if self.ability == "any" else self.ability
        heroes = [own_hero(turn, id) for id in dict.fromkeys(self.heroes)]
        if not heroes:
            raise Refusal("Pick at least one hero to roll.")
        if self.dice and (len(heroes) > 1 or self.how == "ask"):
            raise Refusal("Real dice are for one hero’s roll, made now. Pick one hero, or ask and type each roll.")
        able = [hero for hero in heroes if usable(state, hero, key)] or heroes
        terms = Terms(**self.model_dump(include=set(Terms.model_fields)))
        for hero in able:
            if self.how != "ask" or not usable(state, hero, key):
                _roll(turn, hero, key or best_ability(state, hero), terms, self.dice, secret=self.how == "secret")
            else:
                state.table.called[hero.id] = PendingCheck(prompt=turn.new_prompt(), ability=key, terms=terms)
        if self.how == "ask":
            check, reason = f"a {LABELS[key]} check" if key else "a check", f" ({self.reason})" if self.reason else ""
            turn.note("check", f"The referee asks {listed([hero.name for hero in able])} for {check}{reason}.")
        if key and (left_out := [hero.name for hero in heroes if hero not in able]):
            text = f"{listed(left_out)} cannot use {LABELS[key]} in this form."
            turn.events.append(Note(topic="check", text=text, secret=self.how == "secret"))


class AnswerCheck(Move):
    prompt: str
    ability: AbilityKey
    dice: Line = Field("", title="The dice")

    def apply(self, turn: ShojoTurn) -> None:
        hero, call = _pending(turn.state.table.called, self.prompt)
        if call.ability and call.ability != self.ability:
            raise Refusal(f"The referee asked for {LABELS[call.ability]}.")
        _attempt(turn, own_hero(turn, hero), self.ability, self.dice, call)


class RuleOnSensei(Move):
    referee_only = True
    prompt: str
    fit: Literal["fully", "partly", "not"]

    def apply(self, turn: ShojoTurn) -> None:
        id, ask = _pending(turn.state.table.asked, self.prompt)
        hero = own_hero(turn, id)
        del turn.state.table.asked[id]
        if self.fit == "not":
            turn.note("check", f"The referee rules that {hero.name} cannot use Sensei here.", hero)
            if ask.answers_call:  # the check is still owed, with another ability
                turn.state.table.called.setdefault(
                    id, PendingCheck(prompt=turn.new_prompt(), ability=None, terms=ask.terms)
                )
        else:
            _roll(turn, hero, "sensei", ask.terms.model_copy(update={"partial": self.fit == "partly"}), ask.dice)


class DropCheck(Move):
    prompt: str

    def apply(self, turn: ShojoTurn) -> None:
        id, _ = _pending(turn.state.table.called, self.prompt)
        hero = own_hero(turn, id)
        del turn.state.table.called[id]
        turn.note("check", f"{hero.name} does not roll.", hero)

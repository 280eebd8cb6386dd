"""Accepting or contesting an action. The defender rolls both dice, so nobody waits on anybody."""

from collections import Counter

from rules.protocol import Move
from rules.ranger import effects
from rules.ranger.abilities import STATS, Kind, Stat
from rules.ranger.fighters import ap, bonus, fighters, has, is_open, ride, score, standing
from rules.ranger.results import Contested, Outcome, Roll
from rules.ranger.sheets import Settings
from rules.ranger.state import Fight, Fighter, Hit, RangerState, RangerTurn
from rules.refusal import Refusal
from rules.state import stale

DEFENDS: dict[Kind, tuple[Stat, ...]] = {
    "melee": ("strength", "speed", "skill"),
    "ranged": ("speed", "skill", "color"),
    "mystic": ("speed", "color"),
}


def outcome(attack_die: int, attack: int, defence_die: int, defence: int) -> Outcome:
    lead = defence_die + defence - attack_die - attack
    if lead >= 4:
        return "countered" if (defence_die, attack_die) == (10, 1) else "negated"
    return "mitigated" if lead >= 1 else "full"


def chances(attack: int, defence: int) -> Counter[Outcome]:
    """Out of the 100 pairs of dice, and so in per cent."""
    return Counter(outcome(first, attack, second, defence) for first in range(1, 11) for second in range(1, 11))


def defences(fighter: Fighter, kind: Kind, settings: Settings) -> dict[Stat, int]:
    """The stats that can defend, each with the bonus that it gets."""
    extra = bonus(fighter, "contests")
    found = dict.fromkeys(DEFENDS[kind], extra)
    if has(fighter, "tech_defends"):
        found["tech"] = extra + bonus(fighter, "tech_defends")
    if ride(fighter, settings):
        found["piloting"] = extra
    return found


def attacker_is_open(state: RangerState, hit: Hit) -> bool:
    attacker = fighters(state).get(hit.attacker)
    return is_open(attacker) if attacker else hit.open


def _answer(turn: RangerTurn, prompt: str) -> tuple[Fight, Hit, Fighter]:
    fight = turn.state.fight
    hit = next((hit for hit in fight.hits if hit.prompt == prompt), None) if fight else None
    if fight is None or hit is None:
        raise stale()
    turn.require_control(hit.target)
    fight.hits.remove(hit)
    return fight, hit, fighters(turn.state)[hit.target]


class Accept(Move):
    prompt: str

    def apply(self, turn: RangerTurn) -> None:
        _, hit, target = _answer(turn, self.prompt)
        turn.note("accept", f"{target.name} does not contest {hit.attacker_name}.", target)
        effects.apply(turn, target, hit.effect)


class Contest(Move):
    prompt: str
    stat: Stat
    dice: str = ""  # the attacker's, then the defender's

    def apply(self, turn: RangerTurn) -> None:
        fight, hit, target = _answer(turn, self.prompt)
        allowed = defences(target, hit.kind, turn.state.settings)
        if self.stat not in allowed:
            raise Refusal(f"{STATS[self.stat]} cannot defend against a {hit.kind} action now.")
        target.condition.spent += 1  # A hit on someone with no AP has already landed.
        throw = turn.dice.throw(2, 10, self.dice, "A contest")
        attack = Roll(
            name=hit.attacker_name,
            open=attacker_is_open(turn.state, hit),
            die=throw.faces[0],
            stat=STATS[hit.stat],
            score=hit.score,
            bonus=hit.bonus,
            typed=throw.typed,
        )
        defence = Roll(
            name=target.name,
            open=is_open(target),
            die=throw.faces[1],
            stat=STATS[self.stat],
            score=score(target, self.stat),
            bonus=allowed[self.stat],
            typed=throw.typed,
        )
        result = outcome(attack.die, attack.total - attack.die, defence.die, defence.total - defence.die)
        event = Contested(figure=target.id, attack=attack, defence=defence, outcome=result)
        turn.events.append(event)
        fight.latest = [*fight.latest[-3:], event]
        attacker = fighters(turn.state).get(hit.attacker)
        if result in ("full", "mitigated"):
            effects.apply(turn, target, hit.effect if result == "full" else hit.effect.halved())
        elif result == "countered" and attacker and standing(attacker):
            effects.apply(turn, attacker, hit.effect.halved())


def land_unasked(turn: RangerTurn, fight: Fight) -> None:
    """Nobody is kept waiting who has no AP, or whose standing order covers the hit."""
    hits, fight.hits, present = fight.hits, [], fighters(turn.state)
    for hit in hits:
        target, effect = present.get(hit.target), hit.effect
        if target is None or not standing(target):
            continue
        slight = effect.does == "damage" and not effect.lasting and effect.points < target.sheet.accept_under
        if slight or not ap(target, turn.state.settings):
            if is_open(target) and target.id in turn.state.heroes:
                why = f"never contests under {target.sheet.accept_under} damage" if slight else "has no AP to contest"
                turn.note("accept", f"{target.name} {why}.", target)
            effects.apply(turn, target, effect)
        else:
            fight.hits.append(hit)
    fight.hits = [hit for hit in fight.hits if standing(present[hit.target])]

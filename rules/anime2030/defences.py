"""Active defences, and the distraction that adds to them."""

from typing import Literal

from pydantic import Field

from rules.anime2030.sheets import DISTRACTION
from rules.anime2030.state import AnimeState, AnimeTurn, Blow, Fight, Fighter, fighters, is_up, own_fighter, usable
from rules.anime2030.success import Target
from rules.protocol import Move
from rules.refusal import Refusal
from rules.schema import Score

Defence = Literal["dodge", "parry"]
STUNNED, PRONE = -4, -3


def parry_of(fighter: Fighter) -> int | None:
    """With the best melee weapon in hand, or unarmed."""
    sheet = fighter.sheet
    skills = [sheet.skill(attack.skill).value for attack in usable(fighter).values() if attack.category != "guns"]
    return sheet.parry if sheet.parry is not None else max(skills) // 2 + 3 if skills else None


def distraction_of(fighter: Fighter) -> int:
    by_hand = fighter.condition.distraction
    return DISTRACTION[fighter.sheet.distraction] if by_hand is None else by_hand


def distraction_against(fight: Fight, defender: Fighter, attacker: Fighter) -> int:
    full = distraction_of(defender)
    return min(full, fight.fazed.get(defender.id, {}).get(attacker.id, 0 if attacker.sheet.unfazed else full))


def defences(state: AnimeState, fight: Fight, blow: Blow) -> dict[Defence, Target]:
    """Those that are open against this blow, best first."""
    attacker, defender = fighters(state)[blow.attacker], fighters(state)[blow.victim]
    levels: dict[Defence, int] = {"dodge": defender.sheet.basic_dodge}
    if blow.attack.category != "guns" and (parry := parry_of(defender)) is not None:
        levels["parry"] = parry
    modifiers = [
        ("distraction", distraction_against(fight, defender, attacker)),
        ("stunned", STUNNED * defender.condition.stunned),
        ("prone", PRONE * defender.condition.prone),
    ]
    best_first = sorted(levels.items(), key=lambda pair: -pair[1]) if is_up(defender) else []
    return {key: Target(name=key.title(), level=level, modifiers=modifiers) for key, level in best_first}


class Faze(Move):
    """The referee says how much one fighter's look fazes one attacker, for the rest of the fight."""

    referee_only = True
    fighter: str
    attacker: str
    bonus: Score = Field(title="The bonus")

    def apply(self, turn: AnimeTurn) -> None:
        defender, attacker = own_fighter(turn, self.fighter), own_fighter(turn, self.attacker)
        if turn.state.fight is None:
            raise Refusal("There is no Anime 2030 fight on.")
        if self.bonus > distraction_of(defender):
            raise Refusal(f"{defender.name}’s distraction is only +{distraction_of(defender)}.")
        turn.state.fight.fazed.setdefault(defender.id, {})[attacker.id] = self.bonus
        about = attacker if attacker.visibility == "hidden" else defender
        text = f"The referee rules on how much {defender.name}’s look fazes {attacker.name}."
        turn.note("distraction", text, about, f"It gives +{self.bonus}.")

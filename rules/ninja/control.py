"""Step 1 of a melee round: the Control Roll."""

from rules.dice import read_faces
from rules.ninja.fighters import declare, everyone, opponents, own, require_standing, roll, standing, weapon, who
from rules.ninja.results import ControlRoll
from rules.ninja.rolls import Parts
from rules.ninja.rounds import answering, move_on
from rules.ninja.state import Fight, Fighter, NinjaState, NinjaTurn, Stance
from rules.protocol import Move
from rules.refusal import Refusal


def contenders(state: NinjaState, fight: Fight) -> list[Fighter]:
    """Those who roll: everyone standing, or just those who tied. Nobody, where there is nobody to strike."""
    able = standing(state)
    if not able or not opponents(state, able[0]):
        return []
    return [fighter for fighter in able if fighter.id in fight.tied] or able


def control_bonuses(fighter: Fighter) -> Parts:
    held, stance = weapon(fighter), fighter.condition.stance
    return ([(held.name, held.control)] if held else []) + (stance.parts if stance else [])


def is_ready(fighter: Fighter) -> bool:
    return bool(fighter.condition.stance and fighter.condition.stance.ready)


def roll_control(turn: NinjaTurn, fight: Fight, typed: dict[str, str]) -> ControlRoll:
    """The highest attacks. A tie is rolled again at once, unless it needs a real die."""
    rolling, throws = contenders(turn.state, fight), []
    if not rolling:
        raise Refusal("A Control Roll needs someone standing, and an opponent for them.")
    faces = {f.id: str(f.condition.stance.face) for f in rolling if f.condition.stance and f.condition.stance.face}
    faces |= {id: face for id, face in typed.items() if face.strip()}
    while True:
        throw = [roll(turn, who(f), 12, control_bonuses(f), faces.get(f.id, "")) for f in rolling]
        throws.append(throw)
        highest = max(one.total for one in throw)
        rolling = [fighter for fighter, one in zip(rolling, throw, strict=True) if one.total == highest]
        if len(rolling) == 1 or any(fighter.id in faces for fighter in rolling):
            break
    fight.attacker, fight.tied = (rolling[0].id, []) if len(rolling) == 1 else ("", [f.id for f in rolling])
    for fighter in everyone(turn.state).values():
        if stance := fighter.condition.stance:
            fighter.condition.stance = Stance(parts=stance.parts, ready=False) if fighter.id in fight.tied else None
    fight.last = ControlRoll(figure=fight.attacker, round=fight.round, throws=throws, leaders=[f.name for f in rolling])
    event, fight.prompt = fight.last, turn.new_prompt()
    move_on(turn.state, fight)
    return event


class GetReady(Move):
    """Commit a technique, a real die or neither to the Control Roll."""

    prompt: str
    fighter: str
    technique: str = ""
    die: str = ""

    def apply(self, turn: NinjaTurn) -> None:
        fight, fighter = answering(turn, self.prompt, "control"), require_standing(own(turn, self.fighter))
        if is_ready(fighter):
            raise Refusal(f"{fighter.name} is ready already.")
        if fighter not in contenders(turn.state, fight):
            raise Refusal(f"{fighter.name} is not in this Control Roll.")
        if self.technique and fight.tied:
            raise Refusal("A tie is rolled again as it stood, with no new technique.")
        stance = fighter.condition.stance or Stance()
        technique = declare(turn, fighter, self.technique, "control")
        parts = [(technique.name, technique.control)] if self.technique else stance.parts
        face = read_faces(self.die, 1, 12)[0] if self.die.strip() else None
        fighter.condition.stance = Stance(parts=parts, face=face)
        cost = f"{technique.name}, for {technique.ki} Ki." if self.technique else ""
        turn.note("ready", f"{fighter.name} is ready.", fighter, cost)


class RollControl(Move):
    referee_only = True
    prompt: str
    dice: dict[str, str] = {}  # real ones, by fighter

    def apply(self, turn: NinjaTurn) -> None:
        turn.events.append(roll_control(turn, answering(turn, self.prompt, "control"), self.dice))

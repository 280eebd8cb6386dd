"""Applying an effect to one fighter."""

from rules.ranger.abilities import Effect, Lasting
from rules.ranger.fighters import hp, in_zord, ride
from rules.ranger.state import Condition, Fighter, RangerTurn, Vehicle


def _say(turn: RangerTurn, fighter: Fighter, text: str, numbers: str = "") -> None:
    turn.note("effect", text, fighter, numbers)


def set_ride_hp(fighter: Fighter, full: int, points: int) -> None:
    if isinstance(fighter.condition, Condition) and fighter.condition.in_zord:
        fighter.condition.zord_wounds = full - points
    elif fighter.condition.vehicle:
        fighter.condition.vehicle.hp = points


def _past_shields(fighter: Fighter, points: int) -> int:
    body = fighter.condition
    for shield in (effect for effect in body.lasting if effect.kind == "shield"):
        stopped = min(points, shield.amount)
        shield.amount, points = shield.amount - stopped, points - stopped
    body.lasting = [effect for effect in body.lasting if effect.kind != "shield" or effect.amount]
    return points


def hurt(turn: RangerTurn, fighter: Fighter, points: int, cause: str = "") -> None:
    """Shields take it first. Then a Zord or vehicle takes all the rest, even if that wrecks it."""
    through, aboard, before = _past_shields(fighter, points), ride(fighter, turn.state.settings), hp(fighter)
    numbers = [f"A shield stops {points - through}."] if through < points else []
    if through and aboard:
        left = max(0, aboard.now - through)
        set_ride_hp(fighter, aboard.full, left)
        numbers.append(f"{aboard.label}: {aboard.now} − {through} leaves {left} HP.")
    elif through:
        fighter.condition.wounds = min(fighter.sheet.hp, fighter.condition.wounds + through)
        numbers.append(f"{before} − {through} leaves {hp(fighter)} HP.")
    struck = f"{fighter.name}’s Zord" if through and in_zord(fighter) else fighter.name
    _say(turn, fighter, f"{struck} takes {points} damage{cause}.", " ".join(numbers))
    if before and not hp(fighter):
        turn.note("down", f"{fighter.name} is down!", fighter)
    fall(turn, fighter)


def heal(turn: RangerTurn, fighter: Fighter, points: int, cause: str = "") -> None:
    """It mends a Zord or vehicle first, and what is left over goes to the pilot."""
    aboard, before, numbers = ride(fighter, turn.state.settings), hp(fighter), []
    if aboard and (mended := min(points, aboard.full - aboard.now)):
        set_ride_hp(fighter, aboard.full, aboard.now + mended)
        numbers.append(f"{aboard.label}: {aboard.now} + {mended} makes {aboard.now + mended} HP.")
        points -= mended
    if healed := min(points, fighter.sheet.hp - before):
        fighter.condition.wounds = fighter.sheet.hp - before - healed
        numbers.append(f"{before} + {healed} makes {hp(fighter)} HP.")
    if numbers:
        _say(turn, fighter, f"{fighter.name} {'is healed' if before else 'gets back up'}{cause}.", " ".join(numbers))


def fall(turn: RangerTurn, fighter: Fighter) -> None:
    """What follows from 0 HP, for a fighter or for what they are in."""
    body, aboard = fighter.condition, ride(fighter, turn.state.settings)
    wrecked = aboard is not None and not aboard.now
    if wrecked:
        _say(turn, fighter, f"{fighter.name} is ejected from the wreck, unhurt.")
    if wrecked or not hp(fighter):
        body.vehicle = None
        if isinstance(body, Condition):
            body.in_zord = False
    if not hp(fighter):
        body.lasting = [effect for effect in body.lasting if not effect.rounds]
        if isinstance(body, Condition) and body.morphed:
            body.morphed = False
            _say(turn, fighter, f"{fighter.name} demorphs.")


def put_on(turn: RangerTurn, fighter: Fighter, lasting: Lasting) -> None:
    fighter.condition.lasting.append(lasting.model_copy())
    _say(turn, fighter, f"An effect takes hold of {fighter.name}.", f"{lasting.source}: {lasting.words}.")


def apply(turn: RangerTurn, fighter: Fighter, effect: Effect) -> None:
    match effect.does if effect.points else "nothing":
        case "damage":
            hurt(turn, fighter, effect.points)
        case "heal":
            heal(turn, fighter, effect.points)
        case "shield":
            put_on(turn, fighter, Lasting(kind="shield", amount=effect.points, source=effect.source))
        case "vehicle" if not in_zord(fighter):
            fighter.condition.vehicle = Vehicle(name=effect.source, hp=effect.points, full=effect.points)
            _say(turn, fighter, f"{fighter.name} mounts up.", f"{effect.source} has {effect.points} HP.")
    if effect.lasting and hp(fighter):
        put_on(turn, fighter, effect.lasting)

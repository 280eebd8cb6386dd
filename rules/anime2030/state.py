"""What play changes, and the questions that every move asks of it."""

from typing import ClassVar, Literal

from rules.anime2030.locations import Location
from rules.anime2030.results import DamageRoll, SuccessRoll
from rules.anime2030.sheets import Attack, Settings, Sheet
from rules.anime2030.success import Target
from rules.events import Note
from rules.refusal import Refusal
from rules.schema import Model
from rules.state import Figure, State, Turn


class Called(Model):
    """A success roll that the referee has asked a hero for."""

    prompt: str
    target: Target
    reason: str


class Job(Model):
    prompt: str
    network: str
    blind: bool = False
    extra_time: int = 0
    one_roll: bool = False
    inside: bool = False
    elapsed: int = 0
    done: list[tuple[str, bool]] = []  # the latest steps tried, and whether each worked


class Condition(Model):
    # Of one campaign's fights and prompts, so a hero who is exported alone leaves these behind.
    local: ClassVar[set[str]] = {"shaky_until", "burnt_out_until", "called", "job"}

    injury: int = 0
    stunned: bool = False
    prone: bool = False
    thrown: bool = False  # prone from knockback, so Acrobatics can help
    unconscious: bool = False
    crippled: list[Location] = []
    wielding: str = ""  # the weapon last used, by its row
    dropped: list[str] = []
    distraction: int | None = None  # in place of the sheet's, by the referee's word
    # Times on the story clock.
    shaky_until: int = 0
    burnt_out_until: int = 0
    called: list[Called] = []
    job: Job | None = None


class Network(Model):
    name: str
    security: int = 0  # the penalty
    high: bool | None = None  # the referee's word, in place of the setting
    back_door: bool = False
    clues: int = 0
    alarm: bool = False
    secret: bool = False  # the referee's alone, until it is revealed or a job starts on it


class Table(Model):
    shared: ClassVar[set[str]] = {"clock", "networks"}

    clock: int = 0  # seconds
    networks: list[Network] = []

    def network(self, name: str) -> Network | None:
        return next((known for known in self.networks if known.name.casefold() == name.casefold()), None)


class Blow(Model):
    """An attack that has hit, on its way through defence, damage and knockback."""

    attacker: str
    victim: str
    attack: Attack
    location: Location
    step: Literal["defend", "damage", "knockback"]
    damage: int = 0


class Fight(Model):
    stamp: str  # new at every step, and the stem of its prompts' ids
    round: int = 1
    acted: list[str] = []
    current: str = ""
    held_on: bool = False  # the current fighter has passed this turn's roll to stay conscious
    blow: Blow | None = None
    glancing: Blow | None = None  # the last blow, if it knocked nobody back. The referee can say that it did.
    fazed: dict[str, dict[str, int]] = {}  # by defender and attacker: the most that distraction gives
    prepared: dict[str, int] = {}  # the turns that each fighter has just passed in a row
    recent: list[Note | SuccessRoll | DamageRoll] = []


Fighter = Figure[Sheet, Condition]
AnimeState = State[Settings, Fighter, Fighter, Table, Fight]
AnimeTurn = Turn[AnimeState]


def fighters(state: AnimeState) -> dict[str, Fighter]:
    return state.heroes | state.foes


def hp_of(fighter: Fighter) -> int:
    return fighter.sheet.full_hp - fighter.condition.injury


def is_dead(fighter: Fighter) -> bool:
    return hp_of(fighter) <= -5 * fighter.sheet.full_hp


def is_up(fighter: Fighter) -> bool:
    return fighter.on_stage and not fighter.condition.unconscious and not is_dead(fighter)


def usable(fighter: Fighter) -> dict[str, Attack]:
    return {id: attack for id, attack in fighter.sheet.attacks.items() if id not in fighter.condition.dropped}


def held(fighter: Fighter) -> list[str]:
    return [id for id, attack in usable(fighter).items() if attack.category != "unarmed"]


def is_lame(fighter: Fighter) -> bool:
    return not {"leg", "foot"}.isdisjoint(fighter.condition.crippled)


def own_fighter(turn: AnimeTurn, id: str) -> Fighter:
    turn.require_control(id)
    if fighter := fighters(turn.state).get(id):
        return fighter
    raise Refusal("That fighter is not at the table, or has no Anime 2030 sheet yet.")


def why_helpless(fighter: Fighter) -> str:
    """Why they can take no action, if they cannot."""
    condition = fighter.condition
    state = "unconscious" if condition.unconscious else "stunned" if condition.stunned else ""
    state = fighter.gone or ("dead" if is_dead(fighter) else "on the bench" if fighter.benched else state)
    return f"{fighter.name} is {state}." if state else ""


def able_fighter(turn: AnimeTurn, id: str) -> Fighter:
    fighter = own_fighter(turn, id)
    if reason := why_helpless(fighter):
        raise Refusal(reason)
    return fighter


def roll(turn: AnimeTurn, fighter: Fighter, heading: str, target: Target, typed: str) -> SuccessRoll:
    """Make a success roll and log it. The caller writes its `text`."""
    event = SuccessRoll(
        figure=fighter.id,
        secret=fighter.visibility == "hidden",
        open=fighter.visibility == "open",
        heading=heading,
        target=target,
        throw=turn.dice.throw(3, 6, typed),
    )
    turn.events.append(event)
    return event

"""What the dice decided, and its wording."""

from typing import Literal

from rules.events import Beat, Die, Event, Telling, Working, counted, listed
from rules.ninja.attributes import ATTRIBUTES, Attribute, from_face
from rules.ninja.rolls import Parts, Roll, Who, terms
from rules.schema import Model


class AttributeRolls(Event):
    kind: Literal["attributes"] = "attributes"
    faces: list[int]
    typed: bool = False

    @property
    def lines(self) -> list[tuple[Attribute, int, int, str]]:
        """Each attribute with its face, score and sum."""
        return [(key, face, *from_face(key, face)) for key, face in zip(ATTRIBUTES, self.faces, strict=True)]

    @property
    def scores(self) -> dict[Attribute, int]:
        return {key: score for key, _, score, _ in self.lines}

    def tell(self, referee: bool) -> Telling:
        workings = [
            Working(ATTRIBUTES[key], [Die(face)], [f"{sum} = {score}"] if sum else [], self.typed)
            for key, face, score, sum in self.lines
        ]
        scores = listed([f"{ATTRIBUTES[key]} {score}" for key, score in self.scores.items()])
        return Telling(f"Rolls {scores}.", workings=workings)


class ControlRoll(Event):
    kind: Literal["control"] = "control"
    round: int
    throws: list[list[Roll]]  # everyone's, and then those of each tie
    leaders: list[str]  # several, where a tie waits for real dice

    def tell(self, referee: bool) -> Telling:
        text = f"{listed(self.leaders)} {'tie, and roll again' if len(self.leaders) > 1 else 'takes control'}."
        workings = [
            roll.shown(referee).working(", again" if again else "")
            for again, throw in enumerate(self.throws)
            for roll in throw
        ]
        return Telling(text, f"Round {self.round} · Control Roll", workings)


class Strike(Model):
    """An attack whose Action Roll is down."""

    action: Roll
    target: Who
    part: str
    technique: str
    damage: Parts

    def words(self, referee: bool) -> str:
        named = self.technique and (referee or self.action.open)
        return f"{self.action.name} attacks {self.target.name}’s {self.part}" + (
            f" with {self.technique}" if named else ""
        )


class Swing(Event):
    """A strike that waits for its target's answer."""

    kind: Literal["swing"] = "swing"
    strike: Strike

    def tell(self, referee: bool) -> Telling:
        return Telling(
            f"{self.strike.words(referee)}…", workings=[self.strike.action.shown(referee).working(": Action")]
        )


class Wound(Model):
    damage: int
    doubled: bool
    absorbed: int
    before: int
    after: int
    fall: str = ""  # "is knocked out for 3 hours"
    hours: int = 0  # the d12 of a knockout


Outcome = Literal["hit", "yielded", "blocked", "parried", "countered"]


class Exchange(Event):
    kind: Literal["exchange"] = "exchange"
    round: int
    strike: Strike
    reaction: Roll | None
    outcome: Outcome
    wound: Wound | None

    def beat(self) -> Beat:
        return "finish" if self.wound and self.wound.fall else ""

    def damage(self, referee: bool) -> int | None:
        """A fighter with open numbers knows what they deal, and what they take."""
        known = referee or self.strike.action.open or self.strike.target.open
        return self.wound.damage if self.wound and known else None

    def sums(self, referee: bool) -> list[str]:
        wound, strike, sums = self.wound, self.strike, []
        if wound and (referee or strike.action.open):
            dealt = terms(strike.damage).removeprefix("+ ")
            sums.append(f"{f'({dealt}) × 2' if wound.doubled else dealt} = {wound.damage} damage")
        if wound and (referee or strike.target.open):
            armour = f"Armour takes {wound.absorbed}. " if wound.absorbed else ""
            sums.append(f"{armour}Health {wound.before} → {wound.after}")
        return sums

    def tell(self, referee: bool) -> Telling:
        strike, wound, damage = self.strike, self.wound, self.damage(referee)
        amount = "" if damage is None else f" for {damage}"
        result = {"hit": f"a hit{amount}", "yielded": f"an unopposed hit{amount}"}.get(self.outcome, self.outcome)
        fall = f" {strike.target.name} {wound.fall}." if wound and wound.fall else ""
        workings = [strike.action.shown(referee).working(": Action")]
        if self.reaction:
            workings.append(self.reaction.shown(referee).working(": Reaction"))
        if sums := self.sums(referee):
            workings.append(Working("Damage", [], sums, False))
        if wound and wound.hours:
            workings.append(Working("Hours knocked out", [Die(wound.hours)], [], False))
        return Telling(f"{strike.words(referee)}: {result}.{fall}", workings=workings)


class Toll(Who):
    """What a stretch of melee cost one fighter."""

    hits: int
    before: int
    after: int
    fall: str

    def words(self, referee: bool) -> str:
        loss = f"Health {self.before} → {self.after}" if self.after < self.before else "no Health lost"
        health = f" ({loss})" if referee or self.open else ""
        return f"{self.name} takes {counted(self.hits, 'hit')}{health}{f' and {self.fall}' if self.fall else ''}."


class Stretch(Event):
    """Melee played out in one go."""

    kind: Literal["stretch"] = "stretch"
    first: int
    last: int
    tolls: list[Toll]
    rolls: list[ControlRoll | Exchange]  # the latest
    left_out: int
    limit: str  # the one that cut it short

    @property
    def heading(self) -> str:
        rounds = f"Round {self.first}" if self.first == self.last else f"Rounds {self.first} to {self.last}"
        return f"{rounds}, played out"

    def beat(self) -> Beat:
        return "finish" if any(toll.fall for toll in self.tolls) else ""

    def tell(self, referee: bool) -> Telling:
        text = " ".join(toll.words(referee) for toll in self.tolls) or "No blow lands."
        workings = [Working(f"After {self.left_out:,} earlier rolls:", [], [], False)] if self.left_out else []
        for roll in self.rolls:
            told = roll.tell(referee)
            dice = [die for working in told.workings for die in working.dice]
            sums = [f"{working.label}: {sum}" for working in told.workings for sum in working.sums]
            workings.append(
                Working(f"Round {roll.round}: {told.text}", dice, sums, any(working.typed for working in told.workings))
            )
        return Telling(f"{text} It stops at {self.limit}." if self.limit else text, self.heading, workings)


class TestRoll(Event):
    kind: Literal["test"] = "test"
    name: str
    title: str
    attempt: str  # "persuade the guard to listen"
    throws: list[list[Roll]]
    difficulty: int | None = None
    outcome: Literal["passed", "failed", "tied", "uncostumed"]
    joins: str = ""  # a sentence

    def tell(self, referee: bool) -> Telling:
        result = {
            "passed": "succeeds",
            "failed": "fails",
            "tied": "ties, so both roll again",
            "uncostumed": "fails, without a costume that fits the part",
        }[self.outcome]
        against = "" if self.difficulty is None else f", needing more than {self.difficulty},"
        workings = [roll.shown(referee).working() for throw in self.throws for roll in throw]
        return Telling(
            f"{self.name} tries {self.attempt}{against} and {result}. {self.joins}".strip(), self.title, workings
        )


class Recovery(Event):
    """One die of rest, care or knockout."""

    kind: Literal["recovery"] = "recovery"
    text: str
    roll: Roll
    sum: str = ""
    numbers: str = ""

    def tell(self, referee: bool) -> Telling:
        text = f"{self.text} {self.numbers}".strip() if referee or self.roll.open else self.text
        return Telling(
            text, workings=[Working("", [Die(self.roll.face)], [self.sum] if self.sum else [], self.roll.typed)]
        )

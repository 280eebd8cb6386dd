"""What frames the rounds: a fight's start and end, an episode's, healing, and numbers set by hand."""

from pydantic import Field

from rules.protocol import Move
from rules.refusal import Refusal
from rules.schema import Count, Score, choice
from rules.shojo.fighters import stamina_of
from rules.shojo.forms import drop_lapsed_changes
from rules.shojo.merging import split_broken
from rules.shojo.sharing import settle_shares
from rules.shojo.state import GATES, Condition, Fight, Gate, ShojoTurn, Table, between_rounds, own_figure


def settle(turn: ShojoTurn) -> None:
    drop_lapsed_changes(turn)
    split_broken(turn)


class Setup(Move):
    referee_only = True
    gate: Gate = choice("none", "Transforming takes", GATES)
    may_merge: bool = Field(False, title="The mecha may merge")

    def apply(self, turn: ShojoTurn) -> None:
        turn.state.fight = Fight(prompt=turn.new_prompt(), gate=self.gate, may_merge=self.may_merge)
        if self.gate != "none":
            turn.note("gate", f"Transforming takes {GATES[self.gate]}.")


def end_fight(turn: ShojoTurn) -> None:
    if fight := turn.state.fight:
        settle_shares(turn, fight, {})
        fight.merges = []
    for hero in turn.state.heroes.values():
        hero.condition.changing = None


def continue_episode(turn: ShojoTurn) -> None:
    turn.note("episode", "The story goes on where it left off, wounds and all.")


def start_episode(turn: ShojoTurn) -> None:
    if turn.state.fight:
        settle_shares(turn, turn.state.fight, {})
    for hero in turn.state.heroes.values():
        hero.condition = hero.condition.model_copy(update={"wounds": 0}) if turn.state.fight else Condition()


def end_episode(turn: ShojoTurn) -> None:
    turn.state.table = Table()


class Heal(Move):
    """Back to full Stamina: one fighter, or every hero."""

    referee_only = True
    fighter: str = ""

    def apply(self, turn: ShojoTurn) -> None:
        if self.fighter:
            figure = own_figure(turn, self.fighter)
            figure.condition.wounds = 0
            turn.note("heal", f"{figure.name} is healed.", figure, f"Stamina is {figure.sheet.stamina}.")
            return
        for hero in turn.state.heroes.values():
            hero.condition.wounds = 0
        turn.note("heal", "Every hero is healed to full Stamina.")


class SetStamina(Move):
    referee_only = True
    fighter: str
    stamina: Score = Field(title="Stamina")

    def apply(self, turn: ShojoTurn) -> None:
        figure = own_figure(turn, self.fighter)
        if self.stamina > figure.sheet.stamina:
            raise Refusal(f"{figure.name}’s full Stamina is {figure.sheet.stamina}. Raise that on the sheet first.")
        before = stamina_of(figure)
        figure.condition.wounds = figure.sheet.stamina - self.stamina
        text = f"The referee sets {figure.name}’s Stamina by hand."
        turn.note("by hand", text, figure, f"It was {before}, and is {self.stamina}.")


class SetRound(Move):
    referee_only = True
    round: Count = Field(title="The round")

    def apply(self, turn: ShojoTurn) -> None:
        between_rounds(turn).round = self.round
        turn.note("by hand", f"The referee sets the next round by hand to {self.round}.")

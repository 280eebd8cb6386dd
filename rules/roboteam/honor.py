"""The Code of Honor: breaking it, and the redemption scene."""

from pydantic import Field

from rules.protocol import Move
from rules.refusal import Refusal
from rules.roboteam.state import (
    Deed,
    Hero,
    Redemption,
    TeamTurn,
    able_hero,
    answering,
    current,
    no_redemption,
    own_hero,
)
from rules.roboteam.waiting import still_waiting
from rules.schema import OptionalScore, Text

OATH_COST = 4


class BreakOath(Move):
    referee_only = True
    hero: str = Field(title="The hero")
    point: Text = ""

    def apply(self, turn: TeamTurn) -> None:
        hero = able_hero(turn, self.hero)
        hero.condition.oath += OATH_COST
        point = f" (“{self.point.strip()}”)" if self.point.strip() else ""
        cost = f"It costs {OATH_COST} Spirit, which leaves {current(hero, 'spirit')}."
        turn.note("oath", f"{hero.name} breaks the Code{point}, and is an Oathbreaker. {cost}", hero)


class AskRedemption(Move):
    """Asking again, before the Mentor has ruled, is a reminder."""

    hero: str

    def apply(self, turn: TeamTurn) -> None:
        hero, scenes = own_hero(turn, self.hero), turn.state.table.redemptions
        if reason := no_redemption(hero):
            raise Refusal(reason)
        if all(scene.hero != hero.id for scene in scenes):
            scenes.append(Redemption(prompt=turn.new_prompt(), hero=hero.id))
        turn.note("redemption", f"{hero.name} asks for redemption.", hero)


def _scene(turn: TeamTurn, prompt: str, begun: bool) -> tuple[Redemption, Hero]:
    scene = answering([scene for scene in still_waiting(turn.state).redemptions if scene.valid == begun], prompt)
    return scene, turn.state.heroes[scene.hero]


class RuleOnRedemption(Move):
    referee_only = True
    prompt: str
    valid: bool

    def apply(self, turn: TeamTurn) -> None:
        scene, hero = _scene(turn, self.prompt, begun=False)
        if not self.valid:
            turn.state.table.redemptions.remove(scene)
            turn.note("redemption", f"The Mentor rules that this is not {hero.name}’s moment. Nothing is spent.", hero)
            return
        scene.valid, scene.prompt, hero.condition.redeemed = True, turn.new_prompt(), True
        scene.staked = scene.centre = hero.condition.fate
        hero.condition.fate = 0
        turn.note("redemption", f"{hero.name}’s redemption begins, with {scene.centre} Fate in the centre.", hero)


class CallDeed(Move):
    referee_only = True
    prompt: str
    deed: Deed

    def apply(self, turn: TeamTurn) -> None:
        scene, hero = _scene(turn, self.prompt, begun=True)
        scene.prompt, points = turn.new_prompt(), hero.condition
        text = "Neither noble nor foul."
        if self.deed == "noble":
            if not scene.centre:
                raise Refusal("The centre is empty, so there is nothing to win back.")
            scene.centre, points.fate = scene.centre - 1, points.fate + 1
            text = f"A noble deed: 1 Fate comes back to {hero.name}."
        elif self.deed == "foul" and points.fate:
            scene.taken, points.fate = scene.taken + 1, points.fate - 1
            text = f"A foul deed: 1 Fate is taken from {hero.name}."
        elif self.deed == "foul":
            if not scene.centre:
                raise Refusal("There is no Fate left to take.")
            scene.centre -= 1
            text = "A foul deed: 1 Fate is taken from the centre."
        turn.note("redemption", text, hero)


def close_scene(turn: TeamTurn, scene: Redemption, heal: int | None = None) -> None:
    """What is still in the centre is lost, and each point kept heals 1 oath damage."""
    hero = turn.state.heroes[scene.hero]
    turn.state.table.redemptions.remove(scene)
    healed = min(hero.condition.oath, hero.condition.fate if heal is None else heal)
    hero.condition.oath -= healed
    points = f"{hero.condition.fate} Fate kept, {scene.centre} lost in the centre, {healed} Spirit healed."
    mark = "The mark stays." if hero.condition.oath else f"{hero.name} is an Oathbreaker no more."
    turn.note("redemption", f"{hero.name}’s redemption ends: {points} {mark}", hero)


class EndRedemption(Move):
    referee_only = True
    prompt: str
    heal: OptionalScore = Field(None, title="Spirit healed")

    def apply(self, turn: TeamTurn) -> None:
        close_scene(turn, _scene(turn, self.prompt, begun=True)[0], self.heal)

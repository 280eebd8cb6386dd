"""A scene's camera rule, and the reward for playing along. The scene's description is the table's own."""

from dataclasses import dataclass

from pydantic import Field

from rules import limits
from rules.events import counted, listed
from rules.protocol import Move
from rules.ranger.fighters import ap, find_hero, set_ap
from rules.ranger.sheets import Settings
from rules.ranger.state import Camera, RangerState, RangerTurn
from rules.refusal import Refusal
from rules.schema import Ids, Line, Name, OptionalScore
from rules.state import stale


@dataclass(frozen=True)
class Shot:
    rule: str
    most: int = 0  # in the spotlight; none allows any number, or the whole scene


def shots(settings: Settings) -> dict[str, Shot]:
    lines = (line.partition(":") for line in settings.cameras.splitlines())
    own = {" ".join(name[: limits.NAME].split()): Shot(rule.strip()) for name, _, rule in lines if name.strip()}
    return own | {
        "Draw In": Shot("The camera closes in. The scene belongs to whoever is in the spotlight.", 2),
        "Monologue": Shot("Everyone else falls quiet, and one character says what is really on their mind.", 1),
    }


def unrewarded(state: RangerState, camera: Camera) -> list[str]:
    present = [id for id, hero in state.heroes.items() if hero.on_stage and id not in camera.rewarded]
    return [id for id in present if camera.reward and id in (camera.spotlight or present)]


class SetCamera(Move):
    referee_only = True
    shot: Name = ""  # one of `shots`, or empty for one made up here
    name: Name = Field("", title="Its name")
    rule: Line = Field("", title="What it asks")
    spotlight: Ids = []
    reward: OptionalScore = Field(None, title="The reward")

    def apply(self, turn: RangerTurn) -> None:
        settings, name = turn.state.settings, self.shot or self.name
        shot = shots(settings).get(self.shot) if self.shot else Shot(self.rule)
        if shot is None or not name:
            raise Refusal("Pick a camera rule, or name your own.")
        stars = [find_hero(turn, id) for id in dict.fromkeys(self.spotlight)]
        for star in stars:
            star.require_on_stage()
        if shot.most and not 1 <= len(stars) <= shot.most:
            raise Refusal(f"{name} needs someone in the spotlight, and at most {counted(shot.most, 'character')}.")
        reward = settings.reward if self.reward is None else self.reward
        turn.state.table.camera = Camera(
            prompt=turn.new_prompt(), name=name, rule=shot.rule, reward=reward, spotlight=[star.id for star in stars]
        )
        on = f", on {listed([star.name for star in stars])}" if stars else ""
        parts = [f"Camera: {name}{on}.", shot.rule, f"Playing along earns {reward} AP." if reward else ""]
        turn.note("camera", " ".join(filter(None, parts)))


def _rolling(turn: RangerTurn, prompt: str) -> Camera:
    camera = turn.state.table.camera
    if camera is None or camera.prompt != prompt:
        raise stale()
    return camera


class Reward(Move):
    """It may take a ranger past their full AP, so that it is never wasted."""

    referee_only = True
    prompt: str
    hero: str

    def apply(self, turn: RangerTurn) -> None:
        camera, hero, settings = _rolling(turn, self.prompt), find_hero(turn, self.hero), turn.state.settings
        if hero.id not in unrewarded(turn.state, camera):
            raise Refusal(f"{hero.name} has no reward to come from this scene.")
        camera.rewarded.append(hero.id)
        set_ap(hero, settings, ap(hero, settings) + camera.reward)
        turn.note("camera", f"{hero.name} plays along with {camera.name}, and earns {camera.reward} AP.", hero)


class Cut(Move):
    referee_only = True
    prompt: str

    def apply(self, turn: RangerTurn) -> None:
        turn.note("camera", f"Cut! {_rolling(turn, self.prompt).name} is over.")
        turn.state.table.camera = None

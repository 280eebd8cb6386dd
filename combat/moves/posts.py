"""Words for the log: narration, scenes, speech, whispers and `/roll`. Undo never removes them."""

import re
from typing import Any

from pydantic import Field

from campaign.models import Kind
from characters.cast import find_player
from characters.models import Character
from combat.models import Fighter
from combat.moves.base import TableMove
from combat.play import Play
from rules import notation
from rules.refusal import Refusal
from rules.schema import Text, plain

_ROLL = re.compile(r"/(?:roll|r)(?![a-z]{2})(.*)", re.IGNORECASE | re.DOTALL)


class Post(TableMove):
    referee_only = False
    undo = "passes"
    text: Text = Field(title="A post")
    voice: str = "chat"  # "narration", "scene", "chat", or a figure's id
    to: str = ""  # the table, "referee", or a seat's id

    def apply(self, play: Play) -> None:
        text = self.text.strip()
        if not text:
            raise Refusal("Write something first.")
        kind, figure = self._voice(play)
        fields = self._audience(play, figure.name if figure else play.seat.name)
        command = plain(text)
        if roll := _ROLL.fullmatch(command):
            play.write(Kind.ROLL, about=figure, data=notation.roll(roll[1], play.dice).model_dump(), **fields)
            return
        if re.match(r"/[a-z]+(\s|$)", command, re.IGNORECASE):  # "/w" is a whisper elsewhere: never make it public
            raise Refusal("The only command is /roll. To whisper, change “To everyone” beside the box.")
        if kind == Kind.SCENE:
            if self.to:
                raise Refusal("A scene is for everyone. Narrate instead, or send it to the whole table.")
            play.campaign.scene = text
            play.campaign.save(update_fields=["scene"])
        play.write(kind, text, figure, **fields)

    def _voice(self, play: Play) -> tuple[Kind, Character | Fighter | None]:
        game, referee = play.game, play.seat.is_referee
        if self.voice == Kind.CHAT or (referee and self.voice in (Kind.NARRATION, Kind.SCENE)):
            return Kind(self.voice), None
        figure = game.characters.get(self.voice) or game.fighters.get(self.voice)
        if figure is None or not game.actor(play.seat).controls(self.voice):
            raise Refusal("You cannot speak as that character. Pick another voice.")
        if isinstance(figure, Fighter) and figure.visibility == "hidden":
            raise Refusal(f"{figure.name} is hidden. Reveal it first, or narrate.")
        return Kind.SPEECH, figure

    def _audience(self, play: Play, speaker: str) -> dict[str, Any]:
        if not self.to:
            return {"speaker": speaker}
        if self.to == "referee" and play.seat.is_referee:
            return {"speaker": speaker, "secret": True}
        if self.to == "referee":
            return {"speaker": f"{speaker} to the referee", "secret": True, "confidant": play.seat}
        if not play.seat.is_referee:
            raise Refusal("Players whisper to the referee only.")
        confidant = find_player(play.campaign, self.to)
        return {"speaker": f"{speaker} to {confidant}", "secret": True, "confidant": confidant}

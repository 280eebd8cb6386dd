"""Words for the log: narration, scenes, speech, whispers and `/roll`. Undo never removes them."""

import re
from typing import Any

from django.utils.text import Truncator
from pydantic import Field

from campaign import log
from campaign.audience import Audience
from campaign.models import Entry, Kind
from characters.cast import find_player
from characters.models import Character
from combat.models import Fighter
from combat.moves.base import TableMove
from combat.play import Play
from rules import limits, notation
from rules.refusal import Refusal
from rules.schema import OptionalRowId, RowId, Text, plain

_ROLL = re.compile(r"/(?:roll|r)(?![a-z]{2})(.*)", re.IGNORECASE | re.DOTALL)


def _readable(play: Play, entry_id: int) -> Entry:
    entry = Audience.of(play.seat).readable(play.campaign.entries.filter(pk=entry_id)).first()
    if entry is None:
        raise Refusal("That entry is not in the log.")
    return entry


class Post(TableMove):
    referee_only = False
    undo = "passes"
    invites_defaults = False
    text: Text = Field(title="A post")
    voice: str = "chat"  # "narration", "scene", "chat", or a figure's id
    to: str = ""  # the table, "referee", or a seat's id
    reply_to: OptionalRowId = None

    def apply(self, play: Play) -> None:
        text = self.text.strip()
        if not text:
            raise Refusal("Write something first.")
        kind, figure = self._voice(play)
        fields = self._audience(play, figure.name if figure else play.seat.name)
        if isinstance(figure, Character):
            play.game = play.party.game(play.party.group_of(figure))
        reply = self._reply(play, fields)
        command = plain(text)
        if roll := _ROLL.fullmatch(command):
            play.write(Kind.ROLL, about=figure, data=notation.roll(roll[1], play.dice).model_dump(), **fields)
            return
        if re.match(r"/[a-z]+(\s|$)", command, re.IGNORECASE):  # "/w" is a whisper elsewhere: never make it public
            raise Refusal("The only command is /roll. To whisper, change “To everyone” beside the box.")
        if kind == Kind.SCENE:
            if fields.get("secret"):
                raise Refusal("A scene is for everyone. Narrate instead, or send it to the whole table.")
            play.campaign.scenes[str(play.game.group)] = text
            play.campaign.save(update_fields=["scenes"])
        play.write(kind, text, figure, data=reply, **fields)

    def _reply(self, play: Play, fields: dict[str, Any]) -> dict[str, Any]:
        """What this quotes. A reply to a secret goes only where the secret went."""
        if self.reply_to is None:
            return {}
        quoted = _readable(play, self.reply_to)
        if quoted.secret:
            if self.to and getattr(fields.get("confidant"), "pk", None) != quoted.confidant_id:
                raise Refusal("A reply to a secret goes to those who can read it. Choose them, or cancel the reply.")
            fields.update(secret=True, confidant=quoted.confidant)
        words = Truncator(" ".join(log.tell(quoted, referee=False).text[:1000].split())).chars(120)
        return {"reply": {"entry": quoted.pk, "speaker": quoted.speaker, "words": words}}

    def _voice(self, play: Play) -> tuple[Kind, Character | Fighter | None]:
        game, referee = play.game, play.seat.is_referee
        if self.voice == Kind.CHAT or (referee and self.voice in (Kind.NARRATION, Kind.SCENE)):
            return Kind(self.voice), None
        figure = play.party.characters.get(self.voice) or game.fighters.get(self.voice)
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


class EditPost(TableMove):
    """Its author changes the words. The earlier ones are kept."""

    referee_only = False
    undo = "passes"
    invites_defaults = False
    entry: RowId
    text: Text = Field(title="A post")

    def apply(self, play: Play) -> None:
        entry, text, campaign = _readable(play, self.entry), self.text.strip(), play.campaign
        if not entry.is_prose:
            raise Refusal("Only words can be edited, and never a roll or a move.")
        if entry.author_id != play.seat.pk:
            raise Refusal("Only its author can edit a post.")
        if not text:
            raise Refusal("A post cannot be left empty.")
        if text == entry.text:
            return
        if entry.kind == Kind.SCENE:
            campaign.scenes = {group: text if was == entry.text else was for group, was in campaign.scenes.items()}
            campaign.save(update_fields=["scenes"])
        entry.data["earlier"] = [*entry.data.get("earlier", []), entry.text]
        if sum(map(len, entry.data["earlier"])) > limits.EARLIER_WORDINGS:
            raise Refusal(
                f"A post keeps at most {limits.EARLIER_WORDINGS:,} characters of earlier wordings. Post this anew."
            )
        entry.text, entry.version = text, campaign.version
        entry.save(update_fields=["data", "text", "version"])

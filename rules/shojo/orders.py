"""What fighters decide between rounds: their ability, and where they stand."""

from pydantic import Field

from rules.events import Note
from rules.protocol import Move
from rules.refusal import Refusal
from rules.shojo.fighters import choices_of, name_of, require_able
from rules.shojo.state import ShojoTurn, between_rounds, own_figure, the_fight
from rules.state import stale


class Choose(Move):
    """Pick this round's ability, or a foe's Attack."""

    fighter: str
    ability: str
    round: int

    def apply(self, turn: ShojoTurn) -> None:
        figure, fight = own_figure(turn, self.fighter), the_fight(turn)
        require_able(turn, figure.id)
        if self.round != fight.round or figure.id in fight.fought:
            raise stale()
        ability = next((a for a in choices_of(turn.state, figure.id) if a.key == self.ability), None)
        if ability is None:
            raise Refusal(f"{figure.name} cannot fight with that ability in this form.")
        fight.choices[figure.id] = ability.key
        text = f"{figure.name} will use {ability.title} ({ability.score}) in round {fight.round}."
        turn.events.append(Note(topic="choice", figure=figure.id, text=text, secret=figure.visibility != "open"))


class Place(Move):
    """Change clash, sit out, flee or come back. A merged mecha moves as one."""

    fighter: str
    place: str = Field(pattern="^([1-9][0-9]?|aside|fled)$")

    def apply(self, turn: ShojoTurn) -> None:
        figure, fight = own_figure(turn, self.fighter), between_rounds(turn)
        require_able(turn, figure.id)
        merge = fight.merge_of(figure.id)
        name = merge.name if merge else name_of(turn.state, figure.id)
        if fight.place(figure.id) == self.place:
            raise Refusal(f"{name} is there already.")
        fight.places.update(dict.fromkeys(merge.pilots if merge else [figure.id], self.place))
        deed = {"aside": "sits out", "fled": "flees"}.get(self.place, f"joins clash {self.place}")
        turn.note("place", f"{name} {deed}.", figure)


class GangUp(Move):
    """Bring every clash together. Those who sit out or have fled stay where they are."""

    referee_only = True

    def apply(self, turn: ShojoTurn) -> None:
        fight = between_rounds(turn)
        fight.places = {id: place for id, place in fight.places.items() if not place.isdigit()}
        turn.note("place", "Everyone gangs up in one clash.")

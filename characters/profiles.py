"""The fields that people type which belong to no one game."""

from pydantic import Field

from rules.names import FOE_COLOUR
from rules.schema import Colour, Line, Model, RequiredName, Text


class Identity(Model):
    name: RequiredName = Field(title="Name")
    colour: Colour = Field(title="Colour")
    roll_call: Line = Field("", title="Roll call")


class Profile(Identity):
    background: Text = Field("", title="Background")
    notes: Text = Field("", title="Notes")


class CardNotes(Model):
    tags: Line = Field("", title="Tags", description="Separated by commas. Players see them unless numbers are secret.")
    tactics: Text = Field("", title="Tactics", description="For the referee alone.")


class RefereesProfile(Profile, CardNotes):
    pass


class FoeIdentity(Model):
    name: RequiredName = Field(title="Name")
    colour: Colour = Field(FOE_COLOUR, title="Colour")


class FoeProfile(CardNotes, FoeIdentity):
    pass

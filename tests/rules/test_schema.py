import pytest
from pydantic import Field

from rules.refusal import Refusal
from rules.schema import Colour, Count, Ids, Model, Modifier, OptionalScore, RequiredName, Score, Text, choice, read


class Form(Model):
    score: Score = Field(0, title="Attack")
    hit_points: Count = 1
    spare: OptionalScore = 1
    modifier: Modifier = 1
    name: RequiredName = "Ai"
    text: Text = ""
    colour: Colour = "#000000"
    ids: Ids = []
    size: str = choice("s", "Size", {"s": "Small"})


@pytest.mark.parametrize(
    ("field", "typed", "value"),
    [
        ("score", " 12 ", 12),
        ("score", "１２", 12),
        ("score", "1,000,000", 1_000_000),
        ("score", "1 000", 1000),
        ("spare", " ", None),
        ("spare", "0", 0),
        ("modifier", "− 5", -5),
        ("modifier", "+5", 5),
        ("modifier", "", 0),
        ("name", "  Ai \n Mori\x00", "Ai Mori"),
        ("text", "one\r\n\ttwo\x00\ud800", "one\n\ttwo"),
        ("colour", " #FF5468 ", "#FF5468"),
        ("ids", "ai", ["ai"]),
    ],
    ids=ascii,
)
def test_typing_is_tidied_into_what_was_meant(field, typed, value):
    assert getattr(read(Form, {field: typed}), field) == value


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        ("score", "lots", "Attack must be a whole number, not “lots”."),
        ("score", "1,5", "Attack must be a whole number, not “1,5”."),
        ("score", "1.5", "Attack must be a whole number, not “1.5”."),
        ("score", "", "Attack must be a whole number."),
        ("score", "-1", "Attack must be at least 0."),
        ("score", "1000001", "Attack can be at most 1,000,000."),
        ("spare", "1000001", "Spare can be at most 1,000,000."),
        ("hit_points", "0", "Hit points must be at least 1."),
        ("name", " ", "Name cannot be left empty."),
        ("name", "a" * 81, "Name can be at most 80 characters long."),
        ("colour", "red", "Colour cannot be “red”."),
    ],
)
def test_a_refusal_names_the_field_and_the_cause(field, typed, message):
    with pytest.raises(Refusal) as refusal:
        read(Form, {field: typed})
    assert str(refusal.value) == message


def test_a_choice_carries_its_labels_for_forms():
    assert Form.model_json_schema()["properties"]["size"]["labels"] == {"s": "Small"}

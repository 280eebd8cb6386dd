import pytest

FORM = {"name": "Dome Breaker", "colour": "#c79bff"}
FORM |= {
    "sheet.kind": "kaiju",
    "sheet.stamina": "１２",
    "sheet.score": "90",
    "sheet.damage": "total",
    "sheet.mega": "on",
}


@pytest.fixture
def foe(campaign, as_referee):
    as_referee.post("new-foe", "shojo", **FORM)
    return campaign.foes.get()


def test_a_new_foe_has_what_was_typed(foe):
    assert [foe.sheet[key] for key in ("kind", "stamina", "second", "mega")] == ["kaiju", 12, None, True]


def test_a_mistake_in_a_new_foe_is_named_and_the_rest_stays_in_the_form(campaign, as_referee):
    page = as_referee.post("new-foe", "shojo", **FORM | {"sheet.score": "huge"}).text
    assert "Score must be a whole number" in page
    assert 'value="Dome Breaker"' in page
    assert not campaign.foes.exists()


def test_the_ready_made_foes_are_added_once(campaign, as_referee):
    for _ in range(2):
        as_referee.does("stock-bestiary")
    assert campaign.foes.count() == 12


def test_a_duplicate_is_edited_apart_from_its_original(campaign, as_referee, foe):
    as_referee.saves("save-foe", foe.pk, field="tactics", value="Lean on the dome")
    as_referee.does("duplicate-foe", foe.pk)
    as_referee.saves("save-foe-sheet", campaign.foes.last().pk, field="mega", value="False", base="True")
    assert [(foe.name, foe.tactics, foe.sheet["mega"]) for foe in campaign.foes.all()] == [
        ("Dome Breaker", "Lean on the dome", True),
        ("Dome Breaker (copy)", "Lean on the dome", False),
    ]


def test_a_binned_foe_can_be_restored(as_referee, foe):
    link = f'href="{as_referee.url("foe", foe.pk)}"'
    as_referee.does("bin-foe", foe.pk)
    assert link not in as_referee.reads("bestiary")
    as_referee.does("bin-foe", foe.pk, restore="1")
    assert link in as_referee.reads("bestiary")

"""Lists on a sheet: a hero's, a bestiary foe's and a fighter's."""

from random import Random
from types import SimpleNamespace

import pytest

from campaign.forms import controls
from campaign.models import Campaign
from characters import creation
from rules import limits
from rules.dice import Dice
from rules.ninja.sheets import Sheet
from rules.ninja.techniques import Technique


@pytest.fixture
def campaign(db):
    return Campaign.objects.create(name="Iga", rule_sets=["ninja"])


@pytest.fixture
def hero(player):
    hero = creation.roll(player, player, Dice(Random(1)), "Kaede")
    hero.sheets["ninja"] = Sheet().model_dump()
    hero.save()
    return hero


@pytest.fixture
def fighter(as_referee):
    as_referee.moves("quick-fight", game="ninja")
    encounter = as_referee.seat.campaign.encounters.get()
    as_referee.moves("make-up-foe", encounter=encounter.pk, name="Oni", keep="true")
    return encounter.fighters.get()


@pytest.fixture(params=["hero", "foe", "fighter"])
def sheet(request, campaign):
    """Where it is saved, the page that shows it, and its weapons as they are stored."""
    owner = request.getfixturevalue("hero" if request.param == "hero" else "fighter")
    if request.param == "hero":
        return SimpleNamespace(
            address=("save-sheet", owner.pk, "ninja"),
            page=("sheet", owner.pk),
            weapons=lambda: campaign.characters.get().sheets["ninja"]["weapons"],
        )
    rows = campaign.foes if request.param == "foe" else owner.encounter.fighters
    save, page = ("save-foe-sheet", "foe") if request.param == "foe" else ("save-fighter-row", "foe-card")
    pk = rows.get().pk
    return SimpleNamespace(address=(save, pk), page=(page, pk), weapons=lambda: rows.get().sheet["weapons"])


def add(person, address, id=1, preset="Katana"):
    person.does(*address, field=f"weapons.{id}", row="add", value=preset)


def test_a_row_is_added_once_edited_shown_and_removed(as_referee, sheet):
    for _ in range(2):
        add(as_referee, sheet.address)
    assert as_referee.saves(*sheet.address, field="weapons.1.control", value="− 2", base="0").json() == {"value": "-2"}
    assert sheet.weapons() == {"1": {"name": "Katana", "damage": 3, "control": -2}}
    assert "+3 damage · −2 Control" in as_referee.reads(*sheet.page)
    for _ in range(2):
        as_referee.does(*sheet.address, field="weapons.1", row="remove", value="")
    assert sheet.weapons() == {}


def test_an_unseen_edit_to_a_row_is_not_overwritten(as_referee, sheet):
    add(as_referee, sheet.address)
    as_referee.saves(*sheet.address, field="weapons.1.name", value="Moonlight", base="Katana")
    clash = as_referee.saves(*sheet.address, field="weapons.1.name", value="Rust", base="Katana")
    assert (clash.status_code, clash.json(), sheet.weapons()["1"]["name"]) == (409, {"value": "Moonlight"}, "Moonlight")


def test_a_bad_edit_is_refused_with_its_reason(as_referee, sheet):
    add(as_referee, sheet.address)
    for field, row, value, reason in [
        ("weapons.1.damage", "", "lots", "Damage bonus must be a whole number"),
        ("weapons.1.name", "", " ", "Name cannot be left empty"),
        ("weapons.2.name", "", "Gone", "has been removed"),
        ("weapons.1", "add", "Kanabō", "Someone else"),
        ("weapons.2", "add", "Cannon", "Pick what to add"),
        *((field, "", "1", "cannot change") for field in ("weapons", "weapons.1", "weapons.1.edge", "health.1.name")),
    ]:
        assert reason in as_referee.is_refused(*sheet.address, field=field, row=row, value=value, base="")


def test_a_list_has_a_limit(as_player, hero):
    hero.sheets["ninja"]["weapons"] = {str(number): {"name": "Star"} for number in range(limits.ROWS)}
    hero.save()
    reason = as_player.is_refused("save-sheet", hero.pk, "ninja", field="weapons.99", row="add", value="Katana")
    assert f"at most {limits.ROWS} rows" in reason


def test_another_player_cannot_touch_a_list(as_friend, sheet):
    assert as_friend.post(*sheet.address, field="weapons.1", row="add", value="Katana").status_code in (403, 404)
    assert sheet.weapons() == {}


def test_the_referees_change_is_logged_and_a_secret_foes_stays_secret(as_referee, as_player, hero, fighter):
    add(as_referee, ("save-sheet", hero.pk, "ninja"))
    add(as_referee, ("save-fighter-row", fighter.pk), preset="Kanabō")
    assert "Kaede’s Weapons, adding Katana" in as_player.reads("log")
    assert "Kanabō" in as_referee.reads("log")
    assert "Kanabō" not in as_player.reads("log")


def test_setting_a_fighters_numbers_and_undoing_that_both_keep_its_lists(as_referee, fighter):
    add(as_referee, ("save-fighter-row", fighter.pk))
    as_referee.moves("edit-foe", encounter=fighter.encounter_id, fighter=fighter.figure_id, **{"sheet.health": 50})
    add(as_referee, ("save-fighter-row", fighter.pk), 2)
    as_referee.undo()
    fighter.refresh_from_db()
    assert (fighter.sheet["health"], list(fighter.sheet["weapons"])) == (110, ["1", "2"])


def test_only_a_number_that_cannot_be_negative_gets_a_number_pad():
    assert [controls(Technique)[name].kind for name in ("ki", "action")] == ["number", "signed"]

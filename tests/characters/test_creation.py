"""The builder's dice, and a sheet for a game that is turned on later."""

import pytest

from campaign.models import Kind
from rules.roboteam.sheets import STATS
from tests.playing import new_key

TOTALS = "15 9 12 14 8 11"
PLACED = {f"roboteam.{stat}": total for stat, total in zip(STATS, TOTALS.split(), strict=True)}
PLACED["roboteam.archetype"] = "jock"
FLAG = "not the ones that were rolled"


@pytest.fixture
def both_games(campaign):
    campaign.rule_sets = ["shojo", "roboteam"]
    campaign.save(update_fields=["rule_sets"])


def roll(person, typed=TOTALS, key=None):
    response = person.post("creation-dice", "roboteam", key=key, **{"roboteam-dice": typed})
    assert response.status_code == 200


def test_every_creation_roll_is_logged_and_a_double_tap_rolls_once(campaign, both_games, as_player, as_friend):
    key = new_key()
    roll(as_player, "", key)
    roll(as_player, "", key)
    roll(as_player)
    assert campaign.entries.filter(kind=Kind.CREATION).count() == 2
    assert "rolls six stats on real dice: 15, 9, 12, 14, 8 and 11" in as_friend.reads("log")


def test_a_roll_waits_for_its_own_player_and_is_spent_on_one_hero(both_games, as_player, as_friend):
    roll(as_player)
    assert 'data-place="15"' in as_player.reads("builder")
    assert 'data-place="15"' not in as_friend.reads("builder")
    first, second = (as_player.build_hero(name, **PLACED) for name in ("Mika", "Twin"))
    assert 'data-place="15"' not in as_player.reads("builder")
    assert FLAG not in as_player.reads("sheet", first.pk)
    assert FLAG in as_player.reads("sheet", second.pk)


def test_a_refused_build_makes_nobody_and_keeps_the_roll(both_games, as_player):
    roll(as_player)
    with pytest.raises(AssertionError, match="place them all"):
        as_player.build_hero("Mika", **PLACED | {"roboteam.wits": ""})
    assert not as_player.seat.characters.exists()
    assert 'data-place="15"' in as_player.reads("builder")


def test_impossible_dice_are_refused(both_games, as_player):
    assert "3 to 18" in as_player.is_refused("creation-dice", "roboteam", **{"roboteam-dice": "19 9 12 14 8 11"})


@pytest.mark.parametrize("rolled_first", [False, True])
def test_roll_me_a_hero_fills_both_sheets_from_one_logged_roll(campaign, both_games, as_player, rolled_first):
    if rolled_first:
        roll(as_player)
    as_player.does("roll-hero")
    hero, entry = campaign.characters.get(), campaign.entries.get(kind=Kind.CREATION)
    assert set(hero.sheets) == {"shojo", "roboteam"}
    assert [hero.sheets["roboteam"][stat] for stat in STATS] == entry.data["totals"]


@pytest.mark.parametrize("typed", [PLACED, {"roll": "1"}], ids=["built", "rolled"])
def test_a_hero_gains_a_sheet_for_a_game_turned_on_later(request, mika, as_player, as_friend, typed):
    address = "add-sheet", mika.pk, "roboteam"
    assert "not turned on" in as_player.is_refused(*address, **typed)
    request.getfixturevalue("both_games")
    assert "No Robo-Team GO! sheet yet" in as_player.reads("sheet", mika.pk)
    assert "Your archetype" in as_player.reads("sheet-builder", mika.pk, "roboteam")
    assert "Only its player" in as_friend.is_refused(*address, **typed)
    as_player.does(*address, **typed)
    assert set(as_player.table.pieces[mika.figure_id].cards) == {"shojo", "roboteam"}
    assert "already" in as_player.is_refused(*address, **typed)

"""Making heroes, handing them over, and the bin."""

import pytest

from characters import cast
from rules import limits
from tests.playing import PAIRS


def test_the_builder_multiplies_the_pairs_and_leads_to_the_sheet(campaign, as_player, player):
    typed = {"name": "  Mika   Arai ", "colour": "#123456", "shojo.hero_name": "Crimson Comet", **PAIRS}
    response = as_player.does("build-hero", **typed)
    hero = campaign.characters.get()
    assert (hero.name, hero.player, response["HX-Redirect"]) == ("Mika Arai", player, as_player.url("sheet", hero.pk))
    scores = [hero.sheets["shojo"][key] for key in ("shojo", "shonen", "sensei", "attack", "defence")]
    assert scores == [6, 12, 10, 12, 6]
    assert "Crimson Comet" in as_player.reads("sheet", hero.pk)


@pytest.mark.parametrize(
    ("mistake", "reason"),
    [
        ({"name": " "}, "Name cannot be left empty"),
        ({"name": "n" * 81}, "at most 80 characters"),
        ({"colour": "red;position:fixed"}, "Colour cannot be"),
        ({"shojo.sensei_b": ""}, "Place all six numbers"),
        ({"shojo.sensei_b": "7"}, "A d6 has no 7"),
    ],
)
def test_the_builder_names_a_mistake(as_player, mistake, reason):
    assert reason in as_player.is_refused("build-hero", **{"name": "Mika", "colour": "#123456", **PAIRS, **mistake})


def test_rolled_heroes_are_ready_to_play_and_differ_in_colour(campaign, as_player):
    for name in ("", "", "Yui"):
        as_player.does("roll-hero", name=name)
    heroes = list(campaign.characters.all())
    assert (len({hero.colour for hero in heroes}), heroes[2].name) == (3, "Yui")
    assert "bends the rules" not in as_player.reads("sheet", heroes[0].pk)
    as_player.moves("shojo.check", hero=heroes[0].figure_id, ability="sensei")


def test_only_the_referee_makes_a_hero_for_someone_else(as_referee, as_player, player, friend):
    assert as_referee.build_hero("Teo", player=friend.pk).player == friend
    assert as_player.build_hero("Mika", player=friend.pk).player == player


def test_my_sheet_leads_to_the_builder_and_then_to_the_first_hero_with_a_way_to_the_others(as_player):
    assert as_player.get("my-sheet").url == as_player.url("builder")
    hero = as_player.build_hero("Mika")
    assert as_player.get("my-sheet").url == as_player.url("sheet", hero.pk)
    second = as_player.build_hero("Yui")
    assert as_player.get("my-sheet").url == as_player.url("sheet", hero.pk)
    assert f'href="{as_player.url("sheet", second.pk)}"' in as_player.reads("sheet", hero.pk)


def test_handing_a_hero_over_moves_the_right_to_play_it(as_referee, as_player, as_friend, friend, mika):
    as_referee.does("hand-over", mika.pk, player=friend.pk)
    as_friend.moves("shojo.check", hero=mika.figure_id, ability="shojo")
    assert "another player" in as_player.cannot("shojo.check", hero=mika.figure_id, ability="shojo")
    assert "Mika is handed to Friend." in as_player.reads("log")


def test_a_binned_hero_leaves_the_table_and_its_player_can_restore_it(as_player, as_friend, mika):
    as_player.does("bin-character", mika.pk)
    assert not as_player.table.pieces
    assert ["Bin (1)" in person.reads("cast") for person in (as_player, as_friend)] == [True, False]
    assert "Only its player" in as_friend.is_refused("bin-character", mika.pk, restore="1")
    as_player.does("bin-character", mika.pk, restore="1")
    assert list(as_player.table.pieces) == [mika.figure_id]


def test_a_hero_who_would_leave_no_room_for_a_foe_starts_on_the_bench(campaign, as_player):
    for _ in range(limits.FIGHTERS - 2):
        campaign.characters.create(name="Extra", colour="#123456")
    assert [as_player.build_hero(name).benched for name in ("Mika", "Yui")] == [False, True]
    assert cast.cast_of(campaign).count() == limits.FIGHTERS


def test_a_retired_hero_leaves_the_table_but_not_the_cast_and_can_come_back(as_referee, as_player, mika, fight):
    assert "Only a referee" in as_player.is_refused("retire", mika.pk)
    as_referee.does("retire", mika.pk)
    assert mika.figure_id not in as_referee.table.pieces
    assert "Retired (1)" in as_player.reads("cast")
    assert "not at the table" in as_player.reads("sheet", mika.pk)
    as_player.cannot("shojo.transform", hero=mika.figure_id, form="everyday")
    as_referee.does("retire", mika.pk, restore=1)
    as_player.moves("shojo.transform", hero=mika.figure_id, form="everyday")


def test_past_the_tables_limit_heroes_begin_retired_and_are_listed_in_pages(as_referee, mika, monkeypatch):
    monkeypatch.setattr("rules.limits.AT_THE_TABLE", 1)
    monkeypatch.setattr("characters.screens.RETIRED_A_PAGE", 1)
    extras = [as_referee.build_hero(name) for name in ("Zed", "Abe")]
    assert list(as_referee.table.pieces) == [mika.figure_id]
    assert "at most 1 heroes" in as_referee.is_refused("retire", extras[0].pk, restore=1)
    pages = [as_referee.reads("cast", page=page) for page in ("x", "2", "99")]
    assert [("Abe" in page, "Zed" in page) for page in pages] == [(True, False), (False, True), (False, True)]
    assert "Zed" in as_referee.follows("cast:2")["regions"]["cast"]

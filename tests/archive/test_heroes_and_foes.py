"""One character or a bestiary, from one campaign to another."""

import pytest

from campaign.members import create_campaign
from campaign.models import Role
from characters import bestiary
from rules.registry import RULE_SETS
from tests.archive.files import content_of, edited, exported, files_in, send
from tests.archive.worlds import World, webp
from tests.playing import Person, everything


@pytest.fixture
def elsewhere(outsider, player, browser_of):
    """The referee of another campaign of every game, and the player's seat in it."""
    other = create_campaign(outsider, "Other", list(RULE_SETS), {})
    seats = other.members.get(), other.members.create(user=player.user, name="Player", role=Role.PLAYER)
    return [Person(seat, browser_of(seat)) for seat in seats]


def bring(person, content, **fields):
    return send(person.client, content, person.url("import-here"), **fields)


@pytest.mark.parametrize("game", RULE_SETS)
def test_heroes_from_mid_fight_and_a_bestiary_arrive_whole(elsewhere, browser_of, game):
    world, (there, _) = World(2, [game], moves=12), elsewhere
    here = Person(world.referee, browser_of(world.referee))
    for hero in world.campaign.characters.all():
        first = exported(here, "export-character", hero.pk)
        assert bring(there, first).status_code == 302
        copy = there.seat.campaign.characters.last()
        assert (copy.sheets, copy.notes, copy.player) == (hero.sheets, hero.notes, None)
        assert content_of(exported(there, "export-character", copy.pk)) == content_of(first)
        there.reads("sheet", copy.pk)
    there.reads("table")
    first = exported(here, "export-bestiary")
    bring(there, first)
    assert content_of(exported(there, "export-bestiary")) == content_of(first)
    assert "pictures/1.webp" in files_in(first)
    assert f"Imported {world.campaign.foes.count()} foes." in there.reads("bestiary")


def test_a_players_export_holds_none_of_the_referees_secrets(as_player, as_friend, as_referee, campaign, mika):
    asked = {"prompt": "1-1", "attribute": "beauty", "against": "stranger", "number": 731100, "allowed": True}
    conditions = {"ninja": {"wounds": 2, "test": asked}}
    campaign.characters.update(tactics="Weaknesszz", notes="Diary", conditions=conditions)
    (row,) = content_of(exported(as_player, "export-character", mika.pk))["characters"]
    assert (row["notes"], row["conditions"], "tactics" in row) == ("Diary", {"ninja": {"wounds": 2}}, False)
    assert content_of(exported(as_referee, "export-character", mika.pk))["characters"][0]["tactics"] == "Weaknesszz"
    assert as_friend.get("export-character", mika.pk).status_code == 403


def test_a_players_import_is_their_own_new_hero_once_and_the_log_says_so(as_referee, campaign, mika, elsewhere):
    campaign.characters.update(tactics="Planted", picture=campaign.pictures.create(data=webp()))
    export, (_, player) = exported(as_referee, "export-character", mika.pk), elsewhere
    assert bring(player, export, key="a").url == bring(player, export, key="a").url
    hero = player.seat.campaign.characters.get()
    assert (hero.player, hero.tactics, bytes(hero.picture.data)) == (player.seat, "", webp())
    assert "Mika joins the cast, imported by Player." in player.reads("log")


def test_sheets_for_a_game_that_is_off_are_kept_and_the_importer_is_told(as_referee, elsewhere):
    there, _ = elsewhere
    bestiary.stock(there.seat.campaign)
    bring(as_referee, exported(there, "export-bestiary"))
    assert as_referee.seat.campaign.foes.count() == there.seat.campaign.foes.count()
    assert "Anime 2030 and Ranger Episodes are kept out of sight" in as_referee.reads("bestiary")


def test_a_file_for_another_place_or_naming_other_rows_is_refused(as_referee, as_player, owner, mika, friend):
    hero = exported(as_player, "export-character", mika.pk)
    attempts = [
        (as_player, exported(as_referee, "export-bestiary"), "A referee can import it"),
        (as_referee, exported(as_referee), "That is a whole campaign"),
        (as_player, edited(hero, lambda part: part["characters"][0].update(player=friend.pk)), "holds no such row"),
        (as_player, edited(hero, lambda part: part["characters"].clear()), "exactly one"),
        (as_player, edited(hero, lambda part: part.update(entries=[])), "which is unknown here"),
    ]
    before = everything()
    for person, content, cause in attempts:
        assert cause in bring(person, content).text
    assert "That is one character" in send(owner, hero).text
    assert "Choose a file first" in as_player.post("import-here").text
    assert send(as_player.client, exported(as_referee)).status_code == 403
    assert everything() == before

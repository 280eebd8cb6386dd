"""The bin, leaving a campaign, and deleting an account."""

from datetime import timedelta
from html import unescape

import pytest
from django.urls import reverse
from django.utils import timezone

from campaign.models import Campaign, Comment, Invite, Role, User
from combat import clock
from henshin.models import ApiToken
from tests.archive.files import exported, import_campaign
from tests.archive.worlds import World
from tests.playing import Person, everything
from tests.writing import add_picture, write_note


def from_the_bin(person, **fields):
    return person.client.post(reverse("binned-campaign"), {"campaign": person.seat.campaign_id, **fields})


def test_a_hero_removed_for_good_leaves_the_log_readable_and_stops_undo(as_referee, as_player, as_friend, mika, fight):
    as_player.says("For the city!", voice=mika.figure_id)
    as_referee.make_up(fight, "Trooper")
    assert as_player.post("remove-for-good", "character", mika.pk).status_code == 404
    as_player.does("bin-character", mika.pk)
    assert as_player.url("remove-for-good", "character", mika.pk) in as_player.reads("cast")
    assert as_friend.post("remove-for-good", "character", mika.pk).status_code == 404
    for _ in range(2):
        as_player.does("remove-for-good", "character", mika.pk, key="one-time-key")
    assert not as_player.seat.campaign.characters.exists()
    assert "For the city!" in as_friend.reads("log")
    as_friend.reads("episode", 1)
    as_referee.undo()
    assert as_referee.table.undo is None  # The move before was her transformation.


def test_a_picture_goes_with_the_last_thing_that_shows_it(as_referee, as_player, campaign):
    picture = campaign.pictures.create(data=b"face")
    foe = campaign.foes.create(rule_set="shojo", name="Imp", colour="#c79bff", sheet={}, picture=picture)
    encounter = as_referee.prepare()
    as_referee.moves("add-foe", encounter=encounter.pk, foe=foe.pk)
    for kind, row, left in (("foe", foe, 1), ("encounter", encounter, 0)):
        as_referee.does(f"bin-{kind}", row.pk)
        assert as_player.post("remove-for-good", kind, row.pk).status_code == 404
        as_referee.does("remove-for-good", kind, row.pk)
        assert (type(row).objects.count(), campaign.pictures.count()) == (0, left)


def test_notes_their_pictures_and_comments_are_removed_for_good_by_a_referee(db, browser_of):
    world = World(2, ["shojo"], moves=0)
    referee, author = (Person(seat, browser_of(seat)) for seat in (world.referee, world.player))
    note, comment, pictures = world.campaign.notes.get(), Comment.objects.get(), world.campaign.pictures.count()
    assert author.post("remove-for-good", "comment", comment.pk).status_code == 404  # The referee binned it.
    assert referee.url("remove-for-good", "comment", comment.pk) in referee.reads("entry", comment.entry_id)
    referee.does("remove-for-good", "comment", comment.pk)
    spare = note.pictures.create(number=2, picture=world.picture(), thumbnail=world.picture(), binned=True)
    assert referee.url("remove-for-good", "notepicture", spare.pk) in referee.reads("edit-note", note.number)
    referee.does("remove-for-good", "notepicture", spare.pk)
    world.campaign.notes.update(binned=True)
    assert author.post("remove-for-good", "note", note.pk).status_code == 404
    assert referee.url("remove-for-good", "note", note.pk) in referee.reads("notes")
    referee.does("remove-for-good", "note", note.pk)
    assert (world.campaign.notes.count(), Comment.objects.count()) == (0, 0)
    assert world.campaign.pictures.count() == pictures - 2


def test_the_log_offers_no_look_at_what_takes_a_removed_handouts_number(as_referee, as_player):
    def offered():
        log = as_player.reads("log")
        assert log.count("Handout: ") == 3
        return [shown for shown in handouts if as_player.url("handout", *shown) in log]

    write_note(as_referee, "The City")
    note, handouts = write_note(as_referee, "The Map"), [(1, 0), (2, 0), (2, 1)]
    add_picture(as_referee, note)
    for shown in handouts:
        as_referee.does("show-handout", *shown)
    as_referee.does("bin-note-picture", 2, 1)
    as_referee.does("remove-for-good", "notepicture", note.pictures.get().pk)
    assert offered() == [(1, 0), (2, 0)]
    as_referee.does("bin-note", 2)
    as_referee.does("remove-for-good", "note", note.pk)
    assert offered() == [(1, 0)]


def test_a_campaign_in_the_bin_is_closed_to_everyone_until_a_referee_restores_it(as_referee, as_player, fight, client):
    invite = Invite.objects.create(campaign=as_referee.seat.campaign).get_absolute_url()
    Campaign.objects.update(deadline=10, due_at=timezone.now() - timedelta(1))
    as_referee.post("bin-campaign")
    before = everything()
    clock.pass_deadlines()
    assert {as_referee.get("table").status_code, as_player.get("live").status_code, client.get(invite).status_code} == {
        404
    }
    assert "Neon Guard" not in as_player.client.get("/").text
    assert "Bin (1)" in as_referee.client.get("/").text
    assert from_the_bin(as_player).status_code == from_the_bin(as_player, remove=1).status_code == 404
    assert everything() == before
    from_the_bin(as_referee)
    assert "Mirage" in as_player.reads("table")
    assert client.get(invite).status_code == 200
    assert from_the_bin(as_referee, remove=1).status_code == 404


def test_a_campaign_removed_for_good_leaves_no_row_and_touches_no_other(db, browser_of):
    world = World(1, ["shojo"], moves=5)
    User.objects.filter(pk=world.referee.user_id).update(is_owner=True)
    original = Person(world.referee, browser_of(world.referee))
    before = everything()
    copy = Person(import_campaign(original.client, exported(original)), original.client)
    copy.post("bin-campaign")
    from_the_bin(copy, remove=1)
    assert everything() == before


def test_someone_who_leaves_keeps_their_lines_and_gets_their_seat_back_by_invite(as_referee, as_player, mika, campaign):
    as_player.says("Goodbye", voice=mika.figure_id)
    assert as_player.post("leave").url == "/"
    assert as_player.get("table").status_code == 404
    assert all(words in as_referee.reads("log") for words in ("Goodbye", "Player left the campaign."))
    as_player.client.post(Invite.objects.create(campaign=campaign).get_absolute_url(), {"name": "Player"})
    assert as_player.get("my-sheet").url == as_player.url("sheet", mika.pk)


def test_the_only_referee_cannot_leave(as_referee):
    as_referee.post("leave")
    assert "A campaign needs a referee" in as_referee.reads("data")


def delete_account(person, word="delete"):
    return person.client.post(reverse("delete-account"), {"word": word})


def test_deleting_an_account_erases_it_everywhere_and_the_log_still_reads(as_referee, as_player, mika, browser_of):
    user = as_player.seat.user
    User.objects.filter(pk=user.pk).update(username="usernamezz", password="passwordzz")
    ApiToken.objects.create(user=user, name="Bot", digest="digestzz")
    other_device = browser_of(user)
    as_player.says("Remember me", voice=mika.figure_id)
    assert "Nothing was deleted" in delete_account(as_player, "").text
    assert delete_account(as_player, " Delete ").url == "/"
    assert "zz" not in repr(everything())
    assert not User.objects.filter(pk=user.pk).exists()
    assert not ApiToken.objects.exists()
    assert other_device.get(reverse("account")).url.startswith(reverse("sign-in"))
    assert "Remember me" in as_referee.reads("log")
    assert "Mika" in as_referee.reads("cast")


@pytest.mark.parametrize("shared", [False, True])
def test_a_referee_first_hands_over_or_bins_their_campaigns(as_referee, campaign, player, shared):
    assert "only referee of Neon Guard" in unescape(delete_account(as_referee).text)
    if shared:
        as_referee.does("member-role", player.pk, role=Role.REFEREE)
    as_referee.post("bin-campaign")
    assert ("Your bin is emptied too" in as_referee.client.get(reverse("delete-account")).text) != shared
    assert delete_account(as_referee).url == "/"
    assert Campaign.objects.exists() == shared


def test_the_owners_account_stays(as_player):
    User.objects.update(is_owner=True)
    assert "You own this server" in delete_account(as_player).text
    assert as_player.get("table").status_code == 200

"""Notes: writing, links, history, pictures and handouts."""

import re
from datetime import timedelta
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from PIL import Image

from campaign.models import NoteVersion
from rules import limits
from tests.writing import add_picture, rewrite, write_note


def links_on(person, note):
    page = person.reads("note", note.number)
    return {words: address for address, words in re.findall(r'class="wiki" href="([^"]*)">(.*?)</a>', page)}


def backlinks(person, *address):
    section = re.search(r'id="backlinks".*?</section>', person.reads(*address), re.DOTALL)
    return re.findall(r'/">(.*?)</a>', section[0]) if section else []


def test_a_referees_note_is_secret_until_shared_and_a_players_never_is(as_referee, as_player):
    as_referee.does("create-note", title="Lair")
    as_player.does("create-note", title="Lair", readers="referee")
    assert [as_player.get("note", number).status_code for number in (1, 2)] == [404, 200]
    as_referee.does("share-note", 1, readers="table")
    assert "Lair" in as_player.reads("note", 1)


def test_links_lead_to_notes_characters_and_episodes_as_people_type_them(as_referee, as_player, fight):
    hero, place = as_player.build_hero("Noor Hale"), write_note(as_referee, "Shōjo’s  Café")
    text = "[[shojo's cafe]] [[Noor Hale|the ranger]] [[ noor ]] [[episode 1]] [[PILOT]] `[[Pilot|code]]` [[Nowhere]]"
    note = write_note(as_referee, "Index", text)
    sheet, episode = as_player.url("sheet", hero.pk), as_player.url("episode", 1)
    expected = {"shojo's cafe": place.get_absolute_url(), "the ranger": sheet, "noor": sheet}
    assert links_on(as_player, note) == expected | {"episode 1": episode, "PILOT": episode}
    assert "notes/new/?title=Nowhere" in as_player.reads("note", note.number)
    for address in [("note", place.number), ("sheet", hero.pk), ("episode", 1)]:
        assert backlinks(as_player, *address) == ["Index"]


def test_a_link_to_a_secret_note_looks_like_a_link_to_nothing(as_referee, as_player):
    note = write_note(as_referee, "Harbour", "[[Lair]]")

    def body():
        return as_player.follows(f"note:{note.number}")["regions"]["note"]

    before, lair = body(), write_note(as_referee, "Lair", "Under [[Harbour]]", secret=True)
    assert body() == before
    assert links_on(as_referee, note) == {"Lair": lair.get_absolute_url()}
    assert backlinks(as_referee, "note", note.number) == ["Lair"]


def test_a_link_in_the_referees_part_or_in_code_is_no_backlink_for_a_player(as_referee, as_player):
    mayor = write_note(as_referee, "Mayor")
    write_note(as_referee, "Cult", "`[[Mayor]]`", aside="Led by the [[Mayor]]")
    assert backlinks(as_player, "note", mayor.number) == []
    assert backlinks(as_referee, "note", mayor.number) == ["Cult"]


def test_links_survive_a_change_of_title(as_player):
    place, note = write_note(as_player, "Dock"), write_note(as_player, "Index", "[[Dock]]")
    for title in ("Har", "Harbour"):
        rewrite(as_player, place, title=title)
    assert links_on(as_player, note) == {"Dock": place.get_absolute_url()}
    assert place.former_titles == ["Dock"]


def test_markdown_has_headings_and_tables_and_fetches_nothing_from_elsewhere(as_player):
    text = "### One\n###### Two\n# Three\n\n|a|\n|-|\n|[[Index\\|here]]|"
    text += "\n\n![far](https://henshin.test/a.png) [x](javascript:y)"
    page = as_player.reads("note", write_note(as_player, "Index", text).number)
    assert all(part in page for part in ("<h2>One</h2>", "<h3>Two</h3>", "<h2>Three</h2>", ">here</a></td>"))
    assert 'href="https://henshin.test/a.png">far</a>' in page
    assert "<img" not in page
    assert 'href="javascript' not in page


def test_tags_are_tidied_and_filter_the_list(as_player):
    note = write_note(as_player, "Harbour")
    write_note(as_player, "Mayor")
    rewrite(as_player, note, tags="#Shōjo #docks、 shojo ,,old town")
    assert note.tags == "Shōjo, docks, old town"
    page = as_player.reads("notes", tag="SHOJO")
    assert "Harbour" in page
    assert "Mayor" not in page


def test_two_writers_never_overwrite_each_other_and_a_player_cannot_write_the_referees_part(as_referee, as_player):
    note = write_note(as_referee, "Harbour", "Boats")
    rewrite(as_referee, note, text="Boats and gulls")
    response = as_player.saves("save-note", 1, field="text", value="Ships", base="Boats")
    assert (response.status_code, response.json()) == (409, {"value": "Boats and gulls"})
    assert "cannot change" in as_player.is_refused("save-note", 1, field="aside", value="x", base="")


def test_a_sitting_is_one_version_but_a_long_cut_or_another_writer_starts_the_next(as_referee, as_player):
    note, long = write_note(as_referee, "Harbour", "Bo"), "Boats. " * 20
    for person, text in [(as_referee, long), (as_referee, "Oops"), (as_player, "Gulls")]:
        rewrite(person, note, text=text)
    NoteVersion.objects.update(created_at=F("created_at") - timedelta(minutes=11))
    rewrite(as_player, note, text="Gulls!")
    assert [version.text for version in note.versions.order_by("pk")] == [long, "Oops", "Gulls", "Gulls!"]
    assert "<del>Oops</del>" in as_player.reads("note-history", 1)

    as_player.does("restore-note", 1, note.versions.earliest("pk").pk)
    note.refresh_from_db()
    assert (note.text, note.versions.count()) == (long, 5)


def test_a_long_history_comes_in_pages_that_compare_across_their_edges(as_referee, as_player):
    note = write_note(as_referee, "Harbour")
    for number in range(25):
        rewrite((as_referee, as_player)[number % 2], note, text=f"Draft {number}")
    first = as_player.reads("note-history", 1)
    second = as_player.reads("note-history", 1, before=re.search(r"before=(\d+)", first)[1])
    assert re.findall(r"<ins>Draft (\d+)", first + second) == [str(number) for number in range(24, -1, -1)]
    assert re.findall(r"<del>Draft (\d+)", first + second) == [str(number) for number in range(23, -1, -1)]


def test_its_author_or_a_referee_bins_a_note_and_restores_it(as_referee, as_player, as_friend):
    write_note(as_player, "Harbour")
    assert "author" in as_friend.is_refused("bin-note", 1)
    as_player.does("bin-note", 1)
    assert as_friend.get("note", 1).status_code == 404
    assert "Harbour" not in as_friend.reads("notes")
    as_referee.does("bin-note", 1, restore="1")
    assert "Harbour" in as_friend.reads("notes")


def test_a_picture_is_kept_large_with_a_thumbnail_and_can_be_removed_and_restored(as_player):
    note = write_note(as_player, "Harbour", "Above ![](1) below")
    add_picture(as_player, note, size=(3840, 1920))
    sizes = [
        Image.open(BytesIO(as_player.get("note-picture", 1, 1, **query).content)).size for query in ({}, {"small": 1})
    ]
    assert sizes == [(1920, 960), (320, 160)]
    assert re.search(r"Above <span[^>]*><img.*below", as_player.reads("note", 1))
    as_player.does("bin-note-picture", 1, 1)
    assert as_player.get("note-picture", 1, 1).status_code == 404
    as_player.does("bin-note-picture", 1, 1, restore="1")
    assert as_player.reads("note", 1).count("<img") == 1
    assert "not a picture" in as_player.is_refused("add-note-picture", 1, picture=SimpleUploadedFile("a.png", b"no"))


def test_the_limits_on_notes_and_their_pictures_are_named(as_player, monkeypatch):
    monkeypatch.setattr(limits, "NOTES", 1)
    monkeypatch.setattr(limits, "NOTE_PICTURES", 0)
    note = write_note(as_player, "Harbour")
    assert "at most 1 notes" in as_player.is_refused("create-note", title="Mayor")
    with pytest.raises(AssertionError, match="at most 0 pictures"):
        add_picture(as_player, note)


def test_showing_a_secret_note_shares_it_without_the_referees_part_and_is_logged(as_referee, as_player):
    write_note(as_referee, "Lair", "Dark", aside="Trap", secret=True)
    as_referee.does("show-handout", 1, 0)
    update = as_player.follows("log")
    assert as_player.url("handout", 1, 0) in update["regions"]["dock"]
    assert "Handout: Lair" in update["entries"][-1][2]
    for person in (as_player, as_referee):
        assert "Dark" in person.reads("handout", 1, 0)
        assert "Trap" not in person.reads("handout", 1, 0)
    as_referee.does("put-away-handout")
    assert as_player.follows("log")["regions"]["dock"] == ""
    assert "Dark" in as_player.reads("handout", 1, 0)


def test_showing_a_picture_gives_away_nothing_else_of_its_note(as_referee, as_player):
    note = write_note(as_referee, "Lair", "Dark", secret=True)
    for _ in range(2):
        add_picture(as_referee, note)
    as_referee.does("show-handout", 1, 2)
    assert [as_player.get("note-picture", 1, number).status_code for number in (1, 2)] == [404, 200]
    seen = as_player.reads("notes") + as_player.reads("handout", 1, 2) + as_player.reads("log")
    assert seen.count(as_player.url("note-picture", 1, 2)) == 3
    assert "Lair" not in seen


@pytest.mark.parametrize(
    ("picture", "address", "form"),
    [
        (0, ("share-note", 1), {}),
        (0, ("bin-note", 1), {}),
        (1, ("bin-note-picture", 1, 1), {}),
        (1, ("save-note-picture", 1, 1), {"field": "secret", "value": "True", "base": "False"}),
    ],
)
def test_a_handout_that_is_taken_back_leaves_every_page(as_referee, as_player, picture, address, form):
    add_picture(as_referee, write_note(as_referee, "Lair"))
    as_referee.does("show-handout", 1, picture)
    as_referee.post(*address, **form)
    assert as_player.follows("log")["regions"]["dock"] == ""
    assert as_player.get("handout", 1, picture).text == as_player.get("handout", 99, picture).text


def test_queries_do_not_grow_with_notes_and_a_handout_adds_none_to_an_update(as_referee, as_player):
    def grow():
        add_picture(as_referee, write_note(as_referee, "Harbour", "[[Harbour]] [[Mayor]] ![](1)"))

    def counts():
        with CaptureQueriesContext(connection) as queries:
            for page in [("notes",), ("note", 1), ("edit-note", 1), ("note-history", 1)]:
                as_player.reads(*page)
            as_player.follows("table")
        return len(queries)

    grow()
    counts()  # A sign-in is renewed at its first request.
    few = counts()
    for _ in range(3):
        grow()
    as_referee.does("show-handout", 1, 0)
    assert counts() == few

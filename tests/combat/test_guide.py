"""The guide, the plan for the next episode, and what they cost in a long campaign."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.models import Campaign, Entry, Episode, Kind, Star
from characters.cast import at_the_table
from combat import guide


def billing(campaign, number=1):
    return guide.billings(campaign, [campaign.episodes.get(number=number)])[0]


def test_an_episode_bills_those_whom_the_table_saw(campaign, as_referee, as_player, as_friend, mika, teo, fight):
    as_friend.says("Psst.", voice=teo.figure_id, to="referee")
    as_referee.make_up(fight, "Trooper", count=3)
    as_referee.make_up(fight, "Friendly", ally="true")
    lurker = as_referee.make_up(fight, "Lurker", visibility="hidden")
    as_referee.make_up(fight, "Mistake")
    as_referee.undo()
    assert (billing(campaign).cast, billing(campaign).foes) == ([mika], ["Mirage", "Trooper ×3"])
    as_referee.end_episode(to_be_continued="true")
    as_referee.moves("start-episode")
    as_referee.moves("reveal", encounter=fight.pk, fighter=lurker.figure_id, visibility="secret")
    as_referee.moves("end-fight", encounter=fight.pk)
    assert ["Lurker" in billing(campaign, number).foes for number in (1, 2)] == [False, True]
    assert "Mirage, Trooper ×3, Lurker" in as_player.reads("episodes")


def test_a_focus_named_in_play_is_billed_unless_the_referee_names_another(campaign, as_referee, as_player, mika):
    Campaign.objects.update(rule_sets=["ranger"])
    red = as_player.build_hero("Red", **{"ranger.reels": ["Ranger Cycle", "Friction Burn"]})
    as_referee.moves("start-episode")
    as_referee.moves("ranger.focus", hero=red.figure_id)
    assert billing(campaign).focus == red
    as_referee.saves("save-episode", 1, field="focus", value=mika.pk, base=red.pk)
    assert (billing(campaign).focus, as_referee.table.boards["ranger"].cards[red.figure_id].detail.ranger.focus) == (
        mika,
        False,
    )
    assert "no longer at the table" in as_referee.is_refused("save-episode", 1, field="focus", value=mika.pk + 99)


@pytest.mark.parametrize("named", ["in the plan", "on the bench", "on the air", "at the table", "before the game"])
def test_the_ranger_billed_as_the_focus_is_the_one_who_may_design(campaign, as_referee, as_player, named):
    Campaign.objects.update(rule_sets=["ranger"])
    for _ in range(2):
        as_player.does("roll-hero")
    red, blue = cast = campaign.characters.order_by("pk")
    first = blue if named in ("on the air", "at the table") else red
    as_referee.saves("save-next-episode", field="focus", value=first.pk)
    if named == "on the bench":
        as_referee.moves("bench", hero=red.figure_id, benched="true")
    if named == "before the game":
        Campaign.objects.update(rule_sets=["shojo"])
    as_referee.moves("start-episode")
    Campaign.objects.update(rule_sets=["ranger"])
    if named == "on the air":
        assert as_referee.saves("save-episode", 1, field="focus", value=red.pk, base=blue.pk).status_code == 200
    if named == "at the table":
        as_referee.moves("ranger.focus", hero=red.figure_id)
    assert f'<option value="{red.pk}" selected>' in as_referee.reads("episode", 1)
    as_referee.end_episode()
    assert billing(campaign).focus == red
    assert [hero.conditions["ranger"]["level_ups"][0]["focus"] for hero in cast.all()] == [True, False]


@pytest.mark.parametrize("nobody", [False, True])
def test_a_focus_named_at_the_table_replaces_one_that_no_game_took(campaign, as_referee, as_player, nobody):
    Campaign.objects.update(rule_sets=["ranger"])
    for _ in range(2):
        as_player.does("roll-hero")
    red, blue = cast = campaign.characters.order_by("pk")
    Campaign.objects.update(rule_sets=["shojo"])
    as_referee.saves("save-next-episode", field="focus", value=red.pk)
    as_referee.moves("start-episode")
    Campaign.objects.update(rule_sets=["ranger"])
    as_referee.moves("ranger.focus", hero="" if nobody else blue.figure_id)
    as_referee.end_episode()
    assert billing(campaign).focus == (None if nobody else blue)
    assert [hero.conditions["ranger"]["level_ups"][0]["focus"] for hero in cast.all()] == [False, not nobody]


def test_a_plan_becomes_the_next_episode(campaign, as_referee, as_player, mika, fight):
    as_referee.end_episode()
    _, boss = as_referee.prepare("Filler"), as_referee.prepare("Boss")
    as_referee.does("plan-encounter", boss.pk)
    for field, value in {"title": "The Hatch", "date": "2031-03-07", "notes": "A trap", "focus": mika.pk}.items():
        assert as_referee.saves("save-next-episode", field=field, value=value).status_code == 200
    told = as_player.reads("episodes")
    assert "Next time: The Hatch" in told
    assert "Friday 7 March 2031" in told
    assert "Boss" not in told
    assert "Mika transforms" in as_referee.reads("panel", "combat", "start-episode")

    as_referee.moves("start-episode", new_season="true")
    episode = Episode.objects.get(number=2)
    assert (episode.title, episode.season, episode.notes, episode.focus) == ("The Hatch", 2, "A trap", mika.pk)
    assert "Mika transforms" in as_player.reads("episode", 2).partition("Previously on Neon Guard")[2]
    assert as_referee.table.prepared[0] == boss
    assert "Next time" not in as_player.reads("episodes")


def test_the_referees_own_recap_opens_the_episode_and_can_be_mended(as_referee, as_player, fight):
    as_referee.end_episode()
    written = as_referee.table.planned[1]
    as_referee.saves("save-next-episode", field="recap", value="They *lost*.", base=written)
    as_referee.moves("start-episode")
    assert "They <em>lost</em>." in as_player.reads("log")
    as_referee.saves("save-episode", 2, field="recap", value="They won.", base="They *lost*.")
    assert "They won." in as_player.reads("log")
    as_referee.end_episode()
    as_referee.moves("start-episode", recap="")
    assert "Previously" not in as_player.reads("episode", 3)


def lengthen(campaign, hero, episodes=100, entries=60):
    """Give each episode copies of the first one's entries."""
    first = list(Entry.objects.filter(episode__number=1).order_by("pk"))
    later = (Episode(campaign=campaign, number=n, season=1 + n // 12, title="More") for n in range(2, episodes + 1))
    fields = ("campaign_id", "version", "kind", "text", "rule_set", "data", "character", "fight", "beat", "marked")
    Entry.objects.bulk_create(
        Entry(episode=episode, **{field: getattr(first[index % len(first)], field) for field in fields})
        for episode in [Episode.objects.get(number=1), *Episode.objects.bulk_create(later)]
        for index in range(entries)
    )
    marked = Entry.objects.filter(marked__gt=0, stars=None)
    Star.objects.bulk_create(Star(entry=entry, member=hero.player) for entry in marked)


@pytest.fixture
def queries(as_referee, as_player, mika, fight):
    """With ten entries. Gives the SQL of each page, as each reader."""
    while Entry.objects.count() < 10:
        as_player.says("Onward!", voice=mika.figure_id)
    as_player.does("star", Entry.objects.latest("pk").pk)
    as_player.does("comment", Entry.objects.latest("pk").pk, text="Yes.")

    def run():
        found = {}
        for person in (as_referee, as_player):
            for page in [("episodes",), ("episode", 1), ("career", mika.pk), ("replay", fight.pk)]:
                with CaptureQueriesContext(connection) as made:
                    person.reads(*page)
                found[person.seat.role, page[0]] = [query["sql"] for query in made]
        return found

    run()  # The first visit renews the session.
    return run


def test_a_hundred_episodes_take_as_many_queries_as_ten_entries(campaign, mika, queries):
    few = {page: len(made) for page, made in queries().items()}
    lengthen(campaign, mika)
    assert Entry.objects.filter(kind=Kind.FIGHT).count() > 100
    assert {page: len(made) for page, made in queries().items()} == few


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL rightly scans a table this small.")
def test_no_page_reads_the_whole_log(queries):
    for page, made in queries().items():
        for sql in (sql for sql in made if "campaign_entry" in sql):
            plan = " ".join(row[-1] for row in connection.cursor().execute(f"EXPLAIN QUERY PLAN {sql}").fetchall())
            assert not re.search(r"SCAN (campaign_entry|[UV]\d)|campaign_en_campaig", plan), (page, sql, plan)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL rightly scans a table this small.")
def test_play_reads_no_retired_hero(campaign):
    assert "INDEX at_the_table" in at_the_table(campaign).explain()


def test_an_episode_takes_as_many_queries_with_a_fight_as_without(as_referee, as_player, mika, fight):
    as_referee.moves("end-fight", encounter=fight.pk)
    quiet = fight.campaign.episodes.create(number=2, title="Quiet")
    Entry.objects.create(campaign=fight.campaign, episode=quiet, version=0, kind=Kind.NARRATION, text="Rain.")
    counts = []
    for number in (1, 1, 2):  # The first visit renews the session.
        with CaptureQueriesContext(connection) as made:
            as_player.reads("episode", number)
        counts.append(len(made))
    assert counts[1] == counts[2]


def test_the_guides_pages_list_each_episode_once(campaign, as_player, mika, fight):
    lengthen(campaign, mika, episodes=20, entries=0)
    pages = [as_player.reads("episodes")]
    while earlier := re.search(r'to=(\d+)">Earlier episodes', pages[-1]):
        pages.append(as_player.reads("episodes", to=earlier[1]))
    assert re.findall(r'id="episode-(\d+)"', "".join(pages)) == [str(number) for number in range(20, 0, -1)]
    assert "?to=11#season-1" in pages[0]

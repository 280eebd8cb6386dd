"""A character's page, and the versions of their sheet."""

import re

import pytest
from django.utils import timezone

from campaign.models import Campaign, Entry
from characters import versions
from characters.models import SheetVersion
from tests.playing import FOES_HIT


@pytest.fixture
def later():
    """Ends the sitting."""
    return lambda: SheetVersion.objects.update(replaced_at=timezone.now() - versions.SITTING)


def set_attack(person, hero, before, after):
    assert person.saves("save-sheet", hero.pk, "shojo", field="attack", value=after, base=before).status_code == 200


def section(person, hero, id):
    return person.reads("career", hero.pk).partition(f'id="{id}"')[2].partition("</section>")[0]


def test_the_page_lists_episodes_best_moments_and_growth(as_referee, as_player, as_friend, mika, teo, fight):
    for words in ("Forgettable.", "For the dome!"):
        as_player.says(words, voice=mika.figure_id)
    as_friend.does("star", Entry.objects.latest("pk").pk)
    as_player.says("I am the traitor.", voice=mika.figure_id, to="referee")
    as_player.does("star", Entry.objects.latest("pk").pk)
    set_attack(as_player, mika, 12, 13)
    best = section(as_friend, mika, "best")
    assert best.index("For the dome!") < best.index("Mika transforms")
    assert ["Forgettable" in best, "traitor" in best] == [False, False]
    assert "traitor" in section(as_player, mika, "best")
    assert ["Pilot" in section(as_friend, hero, "appearances") for hero in (mika, teo)] == [True, False]
    assert "12 → 13" in section(as_friend, mika, "growth")
    assert not section(as_friend, mika, "versions")


def test_a_level_gained_in_play_is_growth(as_referee, as_player):
    Campaign.objects.update(rule_sets=["ranger"])
    red = as_player.build_hero("Red", **{"ranger.reels": ["Ranger Cycle", "Friction Burn"]})
    as_referee.moves("start-episode")
    as_referee.end_episode()
    assert "Red reaches level 2" in section(as_player, red, "growth")


def test_a_sitting_makes_one_version_and_restoring_keeps_wounds_and_what_it_replaces(
    as_referee, as_player, mika, fight
):
    as_referee.roll_round(FOES_HIT)
    set_attack(as_player, mika, 12, 1)
    set_attack(as_player, mika, 1, 15)

    def restores(version):
        as_player.does("restore-sheet", mika.pk, version=version.pk)
        mika.refresh_from_db()
        return mika.sheets["shojo"]["attack"], as_referee.stamina(mika)

    assert restores(SheetVersion.objects.get()) == (12, 1)
    assert restores(SheetVersion.objects.latest("pk")) == (15, 1)
    assert "Player restores an earlier version of Mika’s sheet." in as_referee.reads("log")


def test_erased_words_come_back_but_not_for_the_next_player(as_referee, as_player, as_friend, mika, later):
    as_player.saves("save-profile", mika.pk, field="notes", value="Diary")
    later()
    as_player.saves("save-profile", mika.pk, field="notes", value="", base="Diary")
    version = SheetVersion.objects.latest("pk").pk
    assert "<del>Diary</del>" in section(as_player, mika, "versions")
    as_friend.is_refused("restore-sheet", mika.pk, version=version)
    as_referee.does("hand-over", mika.pk, player=as_friend.seat.pk)
    assert "Diary" not in as_friend.reads("career", mika.pk) + as_player.reads("career", mika.pk)
    assert "no such version" in as_friend.is_refused("restore-sheet", mika.pk, version=version)
    as_referee.does("restore-sheet", mika.pk, version=version)
    assert "Diary" in as_friend.reads("sheet", mika.pk)


def test_pages_of_versions_tell_each_change_once(as_player, mika, later, monkeypatch):
    monkeypatch.setattr(versions, "PAGE", 2)
    for attack in range(12, 17):
        set_attack(as_player, mika, attack, attack + 1)
        later()
    pages = [as_player.reads("career", mika.pk)]
    while before := re.search(r"before=(\d+)", pages[-1]):
        pages.append(as_player.reads("career", mika.pk, before=before[1]))
    assert re.findall(r"(\d+) → (\d+)", "".join(pages)) == [(str(n), str(n + 1)) for n in range(16, 11, -1)]

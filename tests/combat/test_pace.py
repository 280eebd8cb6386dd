"""One slow player does not stall the game."""

from datetime import timedelta

import pytest
from django.utils import timezone

from combat import clock


@pytest.fixture
def later(monkeypatch):
    """Move the time on by so many minutes, and let the server look at its deadlines."""
    start = timezone.now()

    def wait(minutes):
        monkeypatch.setattr(timezone, "now", lambda: start + timedelta(minutes=minutes))
        clock.pass_deadlines()

    return wait


def ask(as_referee, *heroes):
    as_referee.moves("shojo.call-check", heroes=[hero.figure_id for hero in heroes], ability="any", how="ask")


def waiting(person):
    return [prompt.title for prompt in person.table.boards["shojo"].prompts if not prompt.optional]


def test_the_default_is_taken_when_a_deadline_passes_and_not_before(as_referee, as_player, mika, later):
    as_referee.moves("set-deadline", minutes=1440)
    ask(as_referee, mika)
    assert "The default is taken" in as_player.reads("table")
    later(1439)
    assert waiting(as_referee) == ["Roll a check"]
    later(1441)
    assert waiting(as_referee) == []
    log = as_player.reads("log")
    assert "The deadline has passed, so the default is taken for Mika: Roll a check." in log
    assert "Mika rolls Shōnen" in log


def test_other_moves_do_not_restart_a_prompts_clock(as_referee, mika, teo, later):
    as_referee.moves("set-deadline", minutes=60)
    ask(as_referee, mika)
    later(45)
    ask(as_referee, teo)
    later(61)
    assert [prompt.heroes for prompt in as_referee.table.boards["shojo"].prompts] == [[teo.figure_id]]


def test_without_a_deadline_a_prompt_waits_for_as_long_as_it_takes(as_referee, mika, later):
    as_referee.moves("set-deadline", minutes=60)
    ask(as_referee, mika)
    as_referee.moves("set-deadline", minutes=0)
    later(100_000)
    assert waiting(as_referee) == ["Roll a check"]
    assert "offered" in as_referee.cannot("set-deadline", minutes=7)


def test_undoing_a_default_gives_the_prompt_back_with_a_new_deadline(as_referee, mika, later):
    as_referee.moves("set-deadline", minutes=60)
    ask(as_referee, mika)
    later(61)
    as_referee.undo()
    later(100)
    assert waiting(as_referee) == ["Roll a check"]
    later(122)
    assert waiting(as_referee) == []


def test_a_player_who_is_away_is_answered_for_until_they_are_back(as_referee, as_player, mika, teo):
    ask(as_referee, mika, teo)
    as_player.moves("set-away", away=True)
    assert [prompt.heroes for prompt in as_referee.table.boards["shojo"].prompts] == [[teo.figure_id]]
    assert "You are away" in as_player.reads("table")
    as_player.moves("set-away", away=False)
    ask(as_referee, mika)
    assert len(waiting(as_referee)) == 2


def test_only_the_referee_marks_someone_else_away(as_referee, as_player, friend, teo):
    assert "only yourself" in as_player.cannot("set-away", away=True, player=friend.pk)
    as_referee.moves("set-away", away=True, player=friend.pk)
    ask(as_referee, teo)
    assert waiting(as_referee) == []


def test_a_hero_on_loan_waits_for_the_borrower_though_its_player_is_away(as_referee, as_player, friend, mika):
    as_player.moves("set-away", away=True)
    as_referee.moves("lend", hero=mika.figure_id, player=friend.pk)
    ask(as_referee, mika)
    assert waiting(as_referee) == ["Roll a check"]


def test_a_gang_waits_for_any_member_who_is_here(as_referee, as_player, as_friend, mika, teo, fight):
    as_player.moves("set-away", away=True)
    as_referee.roll_round({"heroes.1": "1 1", "foes.1": "6 5"})
    assert waiting(as_referee) == ["Share 5 damage"]
    as_friend.moves("set-orders", hero=teo.figure_id, order="shojo.share", standing=True)
    assert waiting(as_referee) == []
    assert as_referee.stamina(teo) + as_referee.stamina(mika) == 12 - 5


def test_a_standing_order_answers_its_own_kind_of_prompt_only(as_referee, as_player, as_friend, mika):
    as_player.moves("set-orders", hero=mika.figure_id, order="shojo.share", standing=True)
    ask(as_referee, mika)
    assert waiting(as_referee) == ["Roll a check"]
    as_player.moves("set-orders", hero=mika.figure_id, order="shojo.check", standing=True)
    assert "Standing orders answer for Mika" in as_player.reads("log")
    assert "another player" in as_friend.cannot("set-orders", hero=mika.figure_id, order="shojo.check", standing=False)
    assert "no such" in as_player.cannot("set-orders", hero=mika.figure_id, order="shojo.win", standing=True)

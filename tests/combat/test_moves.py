"""What every move has in common: its key, its prompt, and its lock."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from campaign.models import Kind
from tests.playing import HEROES_HIT, PAIRS, new_key


def ask_for_checks(as_referee, *heroes):
    as_referee.moves("shojo.call-check", heroes=[hero.figure_id for hero in heroes], ability="shojo", how="ask")
    prompts = {prompt.heroes[0]: prompt.id for prompt in as_referee.table.boards["shojo"].prompts}
    return [prompts[hero.figure_id] for hero in heroes]


def at_once(*requests):
    """The statuses of requests that are each sent from a thread of their own."""
    ready = threading.Barrier(len(requests))

    def send(request):
        ready.wait()
        try:
            return request().status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as threads:
        return list(threads.map(send, requests))


def rolls(campaign):
    return campaign.entries.filter(kind=Kind.EVENT, data__has_key="throw").count()


def test_a_doubled_key_acts_once(campaign, as_player, mika):
    key = new_key()
    for _ in range(2):
        as_player.moves("shojo.check", key=key, hero=mika.figure_id, ability="shojo")
    assert rolls(campaign) == 1


def test_a_doubled_button_acts_once_and_leads_to_the_same_page(campaign, as_player):
    key = new_key()
    pages = {as_player.does("build-hero", key=key, name="Mika", colour="#ff5468", **PAIRS)["HX-Redirect"] for _ in "12"}
    assert pages == {as_player.url("sheet", campaign.characters.get().pk)}


def test_a_refused_move_does_not_spend_its_key(campaign, as_player, mika):
    check = {"key": new_key(), "hero": mika.figure_id, "ability": "shojo"}
    assert "A d6 has no 7" in as_player.cannot("shojo.check", dice="7 1", **check)
    as_player.moves("shojo.check", dice="6 1", **check)
    assert rolls(campaign) == 1


@pytest.mark.parametrize("key", ["", "short", "k" * 65, "has spaces in it"])
def test_a_move_without_a_proper_key_is_refused(as_player, key):
    assert "one-time key" in as_player.cannot("post", key=key, text="Hello")


@pytest.mark.parametrize("name", ["dance", "shojo.dance", "shojo.", ".post"])
def test_an_unknown_move_is_refused(as_referee, name):
    assert as_referee.cannot(name) == "There is no such move."


def test_a_round_that_has_been_rolled_cannot_be_rolled_again(as_referee, fight):
    prompt = as_referee.table.boards["shojo"].stage.prompt
    as_referee.roll_round(HEROES_HIT)
    assert "moved on" in as_referee.cannot("shojo.roll", prompt=prompt)


def test_a_prompt_made_after_an_undo_does_not_take_the_undone_ones_answer(as_referee, as_player, mika):
    (undone,) = ask_for_checks(as_referee, mika)
    as_referee.undo()
    ask_for_checks(as_referee, mika)
    assert "moved on" in as_player.cannot("shojo.answer-check", prompt=undone, ability="shojo")


def test_a_prompt_is_for_its_player_or_the_referee(campaign, as_referee, as_friend, mika):
    (prompt,) = ask_for_checks(as_referee, mika)
    assert "another player" in as_friend.cannot("shojo.answer-check", prompt=prompt, ability="shojo")
    as_referee.moves("shojo.answer-check", prompt=prompt, ability="shojo")
    assert rolls(campaign) == 1


def test_a_prompt_reaches_its_player_on_any_page(as_referee, as_player, as_friend, mika):
    ask_for_checks(as_referee, mika)
    assert "Your roll" in as_player.follows("episodes")["regions"]["dock"]
    assert as_friend.follows("episodes")["regions"]["dock"] == ""


@pytest.mark.django_db(transaction=True)
def test_two_players_answering_different_prompts_at_once_both_succeed(
    campaign, as_referee, as_player, as_friend, mika, teo
):
    hers, his = ask_for_checks(as_referee, mika, teo)
    statuses = at_once(
        lambda: as_player.post("move", "shojo.answer-check", prompt=hers, ability="shojo"),
        lambda: as_friend.post("move", "shojo.answer-check", prompt=his, ability="shojo"),
    )
    assert (statuses, rolls(campaign)) == ([204, 204], 2)
    assert not as_referee.table.boards["shojo"].prompts


@pytest.mark.django_db(transaction=True)
def test_of_two_answers_to_one_prompt_at_once_only_one_counts(campaign, as_referee, as_player, mika):
    (prompt,) = ask_for_checks(as_referee, mika)
    statuses = at_once(
        lambda: as_player.post("move", "shojo.answer-check", prompt=prompt, ability="shojo"),
        lambda: as_referee.post("move", "shojo.answer-check", prompt=prompt, ability="shojo"),
    )
    assert (sorted(statuses), rolls(campaign)) == ([204, 422], 1)


def test_setting_the_scene_is_not_the_next_step_while_a_ruling_is_awaited(as_referee, as_player, mika):
    yellow = 'btn-primary" id="open-combat-scene"'
    as_referee.moves("start-episode")
    assert yellow in as_referee.reads("table")
    as_player.moves("shojo.transform", hero=mika.figure_id, form="henshin")
    as_player.moves("shojo.check", hero=mika.figure_id, ability="sensei")
    assert yellow not in as_referee.reads("table")

"""Playing when nobody is online together."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import button, card, confirm, dialog, dock, go_to, live, say, tap, visit


@pytest.fixture
def server(serve):
    return serve("--demo")


@pytest.fixture
def referee(server, desktop):
    return visit(desktop(), server.link("Referee"))


@pytest.fixture
def player(server, phone):
    return visit(phone(), server.link("Player"))


def ask_for_a_check(referee):
    button(referee, "Everyone roll").click()
    confirm(referee, "Ask them to roll")


def menu(page, text):
    entry = page.locator("#log .entry", has_text=text).last
    entry.hover()
    entry.get_by_label("Reply, edit or copy").click()
    return dialog(page)


def test_a_player_comes_back_to_what_waits_and_reads_on_from_where_they_stopped(server, referee, player):
    go_to(player, "Cast")
    for number in range(12):
        say(referee, f"Paragraph {number}.\n\nAnd a second one.\n\nAnd a third.")
    ask_for_a_check(referee)
    expect(player).to_have_title(re.compile(r"^\(14\) Cast"))

    player.goto(server.url)
    expect(player.locator("#waiting")).to_contain_text("Roll a check")
    expect(player.get_by_text("13 unread")).to_be_visible()
    player.get_by_role("link", name="Roll a check").tap()
    tap(dock(live(player)), "Attack")
    go_to(player, "Log")
    expect(player.get_by_text("Paragraph 0.")).to_be_in_viewport()
    expect(player.get_by_text("Paragraph 11.")).not_to_be_in_viewport()
    with player.expect_response("**/read/"):
        player.locator("#log").evaluate("log => log.scrollTop = log.scrollHeight")
    expect(player).to_have_title(re.compile("^Log"))
    player.goto(server.url)
    expect(player.get_by_text("unread")).to_have_count(0)


def test_a_long_post_is_drafted_previewed_sent_answered_edited_and_copied(server, referee, player):
    context = go_to(player, "Log").context
    player.get_by_label("Write in the log").fill("I run for the **gate**.\n\nIt is alredy open.")
    player.close()
    player = visit(context.new_page(), f"{server.url}/c/1/log/")
    tap(player, "Preview")
    expect(dialog(player).locator("strong")).to_have_text("gate")
    confirm(player, "Send")

    button(menu(referee, "It is alredy open."), "Reply").click()
    say(referee, "Someone has left it so.")
    expect(player.locator(".quoted")).to_contain_text("Mika Arai: I run for the")

    entry = player.locator("#log .is-speech").last
    entry.get_by_label("Reply, edit or copy").tap()
    dialog(player).get_by_text("Edit your words").click()
    dialog(player).get_by_label("Your words").fill("I run for the **gate**. It is already open.")
    confirm(player, "Save the edit")
    expect(referee.locator("#log .edited")).to_contain_text("It is already open.")

    menu(referee, "It is already open.").get_by_label("Entries, from this one on").fill("2")
    expect(referee.locator("#copied")).to_have_value(re.compile(r"\[b\]gate\[/b\].*Someone has left it so", re.DOTALL))


def test_a_post_made_offline_can_be_taken_back_and_is_sent_once_after_a_reload(server, referee, player, problems):
    problems.allow("ERR_INTERNET_DISCONNECTED")
    go_to(player, "Log").context.set_offline(True)
    say(player, "A private plan")
    tap(player, "Take back")
    expect(player.get_by_label("Write in the log")).to_have_value("A private plan")
    player.get_by_label("Send to").select_option(label="Whisper to referee")
    tap(player, "Send")
    expect(player.locator("#outbox")).to_contain_text("A private plan")
    context = player.context
    player.close()
    context.set_offline(False)
    player = visit(context.new_page(), f"{server.url}/c/1/log/")
    expect(referee.locator("#log .entry", has_text="A private plan")).to_contain_text(["whisper"])
    expect(player.get_by_label("Send to")).to_have_value("referee")


def test_a_whisper_stays_on_a_phone_until_it_is_seen(referee, player):
    referee.get_by_label("Send to").select_option(label="Whisper to Mika’s player")
    say(referee, "Look behind you.")
    referee.get_by_label("Send to").select_option(label="To everyone")
    say(referee, "The wind drops.")
    referee.keyboard.type("zap")
    expect(referee.get_by_label("Write in the log")).to_have_value("zap")
    expect(player.locator("#toasts")).to_contain_text("The wind drops.")
    expect(player.locator("#toasts")).to_contain_text("Look behind you.")
    tap(player, "Got it")
    expect(player.locator("#toasts")).not_to_contain_text("Look behind you.")


def test_the_server_takes_the_default_by_itself_when_a_deadline_passes(server, referee, player):
    button(referee, "Party").click()
    dialog(referee).get_by_label("a prompt waits").select_option(label="1 day")
    confirm(referee, "Set deadline")
    ask_for_a_check(referee)
    expect(dock(player)).to_contain_text("The default is taken")
    a_day_ago = (
        "c = Campaign.objects.get(); c.due_at = timezone.now(); "
        "c.waits = dict.fromkeys(c.waits, (c.due_at - timezone.timedelta(days=1)).isoformat()); c.save()"
    )
    server.shell(f"from django.utils import timezone; {a_day_ago}")
    expect(referee.locator("#log")).to_contain_text("The deadline has passed", timeout=15_000)
    expect(dock(player)).not_to_contain_text("The default is taken")


def test_a_split_party_plays_two_scenes_at_once(referee, player):
    button(referee, "Party").click()
    dialog(referee).get_by_label("Mika Arai").check()
    dialog(referee).get_by_label("A new group’s name").fill("Inside the wall")
    confirm(referee, "Split off")
    expect(card(referee, "Crimson Lord")).to_have_count(0)
    expect(card(player, "Dome Breaker")).to_have_count(0)

    referee.get_by_role("link", name="Inside the wall").click()
    expect(card(live(referee), "Crimson Lord")).to_be_visible()
    button(referee.locator("li", has_text="The Tyrant Wakes"), "Start").click()
    expect(card(player, "Tyrant of the Waste")).to_be_visible()
    button(referee, "Everyone roll").click()
    expect(dialog(referee).get_by_role("checkbox", name=re.compile("Lord"))).to_have_count(1)
    confirm(referee, "Ask them to roll")
    tap(dock(go_to(player, "Cast")), "Attack")
    expect(referee.locator("#log")).to_contain_text("Crimson Lord rolls Attack")
    referee.get_by_role("link", name="The main party").click()
    expect(card(referee, "Dome Breaker")).to_be_visible()

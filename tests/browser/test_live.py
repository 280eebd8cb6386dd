"""Open pages follow the game, through restarts, blocked sockets and slips of the finger."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import button, card, confirm, dialog, dock, go_to, live, real_round, say, tap, visit


@pytest.fixture
def server(serve):
    return serve("--demo")


@pytest.fixture
def referee(server, desktop):
    return visit(desktop(), server.link("Referee"))


@pytest.fixture
def player(server, phone):
    return visit(phone(), server.link("Player"))


def test_a_round_is_one_press_of_enter_and_a_double_click_rolls_one(referee, player):
    expect(referee.locator("#live")).to_have_text("Live · 2 here")
    referee.keyboard.press("Enter")
    expect(player.locator(".round")).to_have_text("Round 2")
    button(referee, "Undo").click()
    expect(player.locator(".round")).to_have_text("Round 1")
    referee.locator("#go").dblclick(delay=60)
    say(referee, "And that is all.")
    expect(referee.locator("#log")).to_contain_text("And that is all.")
    expect(referee.locator(".round")).to_have_text("Round 2")


@pytest.mark.parametrize("lost", ["the move", "its answer"])
def test_a_tap_on_a_dead_socket_is_posted_and_acts_once(server, desktop, player, lost):
    def go_dead_at_the_first_move(socket):
        upstream, moves = socket.connect_to_server(), []
        socket.on_message(lambda move: (moves.append(move), lost == "the move" or upstream.send(move)))
        upstream.on_message(lambda message: moves or socket.send(message))

    referee = desktop()
    referee.route_web_socket("**/live/?*", go_dead_at_the_first_move)
    visit(referee, server.link("Referee"))
    referee.get_by_label("Write in the log").fill("Is this thing on?")
    with referee.expect_response("**/move/post/"):
        button(referee, "Send").click()
    expect(referee.get_by_label("Write in the log")).to_have_value("")
    expect(referee.locator("#log")).to_contain_text("Is this thing on?", timeout=15_000)
    say(go_to(player, "Log"), "Loud and clear.")
    expect(player.locator("#log")).to_contain_text("Loud and clear.")
    expect(player.locator("#log").get_by_text("Is this thing on?")).to_have_count(1)


def test_pages_catch_up_after_a_restart_and_a_tap_made_meanwhile_acts_once(server, referee, player, problems):
    problems.allow("ERR_CONNECTION_(REFUSED|RESET)", "ERR_EMPTY_RESPONSE")
    go_to(player, "Log")
    server.stop()
    expect(player.locator("#live")).to_have_text("Offline")
    referee.get_by_label("Write in the log").fill("Said while it was down.")
    referee.keyboard.press("Enter")
    expect(referee.locator("#outbox")).to_contain_text("Waiting to send")
    server.start()
    for page in (referee, player):
        expect(live(page).locator("#log").get_by_text("Said while it was down.")).to_have_count(1, timeout=15_000)
    expect(referee.get_by_label("Write in the log")).to_have_value("")


def test_a_page_polls_where_sockets_are_blocked(server, referee, phone):
    page = phone()
    page.route_web_socket("**/live/**", lambda socket: socket.close())
    visit(page, server.link("Player"))
    expect(page.locator("#live")).to_have_text("Live · polling")
    real_round(referee, "6 6 6", "1 1 1")
    expect(card(page, "Dome Breaker")).to_contain_text("reeling")


def test_an_episode_s_page_follows_live_and_an_open_fight_stays_open(server, referee, player):
    visit(player, f"{server.url}/c/1/episodes/2/").locator("#story summary").tap()
    real_round(referee, "6 6 6", "1 1 1")
    expect(player.locator("#story").get_by_text("Round 2")).to_be_visible()
    button(referee, "Undo Round 2").click()
    expect(player.locator("#story").get_by_text("Round 2")).to_have_count(0)
    expect(player.locator("#story").get_by_text("Round 1")).to_be_visible()


def test_players_roll_their_own_dice_when_the_setting_says_so(referee, player):
    go_to(referee, "Settings").get_by_label("Players roll their own side’s dice").check()
    button(referee, "Save settings").click()
    go_to(player, "Cast")
    button(go_to(referee, "Table"), "Call round 2").click()
    dock(player).get_by_label("Real dice").fill("6 6 6")
    tap(dock(player), "Roll 3 dice")
    expect(referee.locator(".clash")).to_contain_text("(57 + 36) × 6")


def test_everyone_roll_reaches_a_player_and_a_secret_roll_does_not(referee, player):
    go_to(player, "Log")
    for reason, how in (("being watched", "Roll in secret"), ("thick smoke", "Ask them to roll")):
        button(referee, "Everyone roll").click()
        dialog(referee).get_by_label("Sensei").check()
        dialog(referee).get_by_label("Modifier").fill("−5")
        dialog(referee).get_by_label("Reason").fill(reason)
        confirm(referee, how)
    dock(player).get_by_label("Real dice").fill("34")
    tap(dock(player), "Sensei 18")
    expect(player.locator("#log")).to_contain_text("18 + 3 × 4 − 5 = 25")
    expect(referee.locator("#log")).to_contain_text("being watched")
    expect(player.locator("#log")).not_to_contain_text("being watched")


def test_the_referee_makes_up_a_foe_reveals_another_and_looks_as_a_player(referee, player):
    referee.keyboard.press("a")
    button(dialog(referee), "Make one up").click()
    expect(dialog(referee)).to_contain_text("Make up a foe")
    dialog(referee).get_by_label("Name", exact=True).fill("Hatchling")
    dialog(referee).get_by_label("How many").fill("3")
    confirm(referee, "Bring it in")
    expect(card(player, "Hatchling")).to_have_count(3)

    referee.keyboard.press("p")
    expect(referee.get_by_text("You are seeing the table as a player does.")).to_be_visible()
    expect(card(live(referee), "Hatchling")).to_have_count(3)
    expect(referee.get_by_text("Storm Heron")).to_have_count(0)
    referee.keyboard.press("p")
    button(card(referee, "Storm Heron"), "Storm Heron").click()
    confirm(referee, "Name, no numbers")
    expect(card(player, "Storm Heron")).to_contain_text("unhurt")


def test_a_whisper_to_someone_who_has_left_is_not_sent_to_everyone(server, referee, problems):
    problems.allow("status of 422")
    referee.get_by_label("Send to").select_option(label="Whisper to Teo’s player")
    referee.get_by_label("Write in the log").fill("You are the traitor.")
    members = visit(referee.context.new_page(), f"{server.url}/c/1/members/")
    members.on("dialog", lambda question: question.accept())
    button(members, "Remove Teo").click()
    expect(referee.locator("#log")).to_contain_text("Teo’s player")
    button(referee, "Send").click()
    expect(referee.get_by_role("alert")).to_contain_text("no longer at this table")
    expect(referee.get_by_label("Write in the log")).to_have_value("You are the traitor.")

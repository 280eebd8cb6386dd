"""Writing a note, showing it, searching, and watching on the big screen."""

import re

from playwright.sync_api import expect

from tests.browser.table import button, dialog, dock, go_to, is_accessible, live, say, visit
from tests.writing import png


def open_big_screen(server, referee, page):
    button(visit(referee, f"{server.url}/c/1/screen/"), "Make a link").click()
    page.goto(server.url + referee.get_by_role("link", name="Open the big screen").get_attribute("href"))
    return page


def test_a_note_is_written_linked_and_shown_as_a_handout_on_a_phone_and_the_big_screen(serve, desktop, phone):
    server = serve("--demo")
    referee, player = visit(desktop(), server.link("Referee")), visit(phone(), server.link("Player"))
    television = open_big_screen(server, referee, desktop(reduced_motion="reduce"))

    go_to(referee, "Notes").get_by_role("link", name="New note").click()
    referee.get_by_label("Title").fill("The Ransom Note")
    button(referee, "Start writing").click()
    text = referee.get_by_label("Text", exact=True)
    text.press_sequentially("Come alone to [[lev")
    text.press("Tab")
    expect(text).to_have_value("Come alone to [[Level 9]]")
    referee.get_by_label("Referee only").fill("It is a forgery.")
    referee.get_by_label("Add a picture").set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": png()})
    expect(referee.locator("#preview img")).to_be_visible()
    expect(referee.locator("#preview")).to_contain_text("It is a forgery.")
    referee.get_by_role("link", name="Done").click()
    button(referee, "Reveal and show the table").click()

    for shown in (dialog(player), television.locator("#screen")):
        expect(shown).to_contain_text("Come alone to Level 9")
        expect(shown.locator("img:visible")).to_have_js_property("naturalWidth", 8)
        assert "forgery" not in shown.page.content()
        is_accessible(shown.page)
    dialog(player).get_by_role("link", name="Level 9").tap()
    expect(player.locator("#backlinks")).to_contain_text("The Ransom Note")
    expect(dock(player)).to_contain_text("The Ransom Note")
    expect(player.locator("#dialog")).to_be_hidden()

    button(dock(referee), "Put away").click()
    expect(dock(player)).not_to_contain_text("The Ransom Note")
    expect(television.get_by_role("heading", name="Battle at the North Gate")).to_be_visible()


def test_a_handout_does_not_interrupt_someone_who_is_typing(serve, desktop):
    server = serve("--demo")
    referee, player = visit(desktop(), server.link("Referee")), visit(desktop(), server.link("Player"))
    box = player.get_by_label("Write in the log")
    box.fill("Half a thou")
    button(visit(referee, f"{server.url}/c/1/notes/1/"), "Show the table").click()
    expect(dock(player)).to_contain_text("The City")
    player.keyboard.type("ght")
    expect(box).to_have_value("Half a thought")
    button(dock(player), "Look").click()
    expect(dialog(player)).to_contain_text("One dome")


def test_search_opens_from_a_slash_follows_the_typing_and_keeps_secrets(serve, desktop, phone):
    server = serve("--demo")
    referee, player = visit(desktop(), server.link("Referee")), visit(phone(), server.link("Player"))
    say(referee, "今日も戦隊は戦う")
    referee.keyboard.press("Escape")

    referee.keyboard.type("/hangar")
    expect(referee.locator(".result").first).to_contain_text("The Old Hangar")
    is_accessible(referee)
    for key in ("ArrowDown", "p", "Enter"):  # On the dashboard, p would leave for the players' view.
        referee.keyboard.press(key)
    expect(referee.get_by_role("heading", name="The Old Hangar")).to_be_visible()
    live(referee).keyboard.type("/shojo three words\n")
    expect(referee.get_by_role("heading", name="The Bracelets")).to_be_visible()

    button(player, "Search").tap()
    box, results = player.get_by_label("Search for"), player.locator(".results")
    box.fill("hangar")
    expect(results).to_contain_text("Nothing found")
    box.fill("mika")
    log = results.locator("section", has=player.get_by_role("heading", name="Log"))
    lines = log.locator("a")
    expect(lines).to_have_count(5)
    button(log, "More").tap()
    expect(lines.nth(5)).to_be_visible()
    box.fill("戦隊")
    expect(results.locator("mark")).to_have_text(["戦隊", "戦隊"])
    lines.first.tap()
    expect(player).to_have_url(re.compile(r"episodes/2/.*#line-\d+"))


def test_the_big_screen_plays_a_roll_call_and_goes_dark_when_its_link_is_revoked(serve, desktop, problems):
    problems.allow("status of 404")
    server = serve("--demo")
    referee = visit(desktop(), server.link("Referee"))
    television = open_big_screen(server, referee, desktop(reduced_motion="reduce"))
    is_accessible(television)
    for figure in television.locator(".figure").all():
        expect(figure).to_be_in_viewport(ratio=0.99)

    button(visit(referee, f"{server.url}/c/1/cast/1/"), "Change back").click()
    expect(referee.locator("#change-back")).to_be_hidden()
    referee.locator("#transform").click()
    expect(television.locator(".call")).to_contain_text("First through the smoke!")

    referee.on("dialog", lambda question: question.accept())
    button(visit(referee, f"{server.url}/c/1/screen/"), "Revoke this link").click()
    expect(television.locator("#screen")).to_have_text(re.compile(r"^Off the air"))

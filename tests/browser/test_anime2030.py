"""Anime 2030, with the referee on a laptop and a player on a phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.table import add_foe, button, card, confirm, dialog, dock, go_to, join, live, tap


@pytest.fixture
def table(serve, desktop, phone):
    """The referee's dashboard, and the sheet of Mika, who teleports."""
    server, referee, player = serve(), desktop(), phone(viewport={"width": 360, "height": 740})
    referee.goto(server.link("Owner"))
    referee.get_by_label("Your name").fill("Ren")
    button(referee, "Start").click()
    referee.get_by_role("link", name="New campaign").click()
    referee.get_by_label("Campaign name").fill("Neo Osaka")
    for game in referee.locator("[name=rule_sets]").all():
        game.set_checked(game.get_attribute("value") == "anime2030")
    button(referee, "Create campaign").click()
    join(player, referee.locator("#shared-link").input_value(), "Sam")
    player.get_by_label("Everyday name").fill("Mika")
    player.get_by_label("Jumper").check()
    player.get_by_label("Shocking +2").check()
    looks_right(player)
    tap(player, "Create hero")
    expect(player.locator("#anime2030-sheet")).to_be_visible()
    return go_to(referee, "Table"), live(player)


def looks_right(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    found = Axe().run(page)
    assert not found.violations_count, found.generate_report()


def roll(page, asked, name, dice):
    prompt = page.locator(".prompt").filter(has_text=asked)
    prompt.get_by_label("Real dice").fill(dice)
    (tap if page.viewport_size["width"] < 500 else lambda *where: button(*where).click())(prompt, name)


def test_a_fight_from_a_new_hero_to_its_end(table):
    referee, player = table
    button(referee, "Quick fight").click()
    confirm(referee, "Start the fight")
    add_foe(referee, "Riot Walker")
    go_to(player, "Table")

    tap(dock(player), "Attack")
    dialog(player).get_by_label("Hand").check()
    expect(player.locator(".needed")).to_contain_text("Guns 13 − 4 hand = 9")
    dialog(player).get_by_label("Modifier").fill("+2")
    expect(player.locator(".needed")).to_contain_text("62.5%")
    looks_right(player)
    dialog(player).get_by_label("Real dice").fill("6 5 4")
    confirm(player, "Roll to hit")
    expect(referee.locator("#exchange")).to_contain_text("Mika attacks Riot Walker’s hand with Pistol: a miss.")

    referee.keyboard.press("Enter")
    dialog(referee).get_by_label("Real dice").fill("3 3 3")
    confirm(referee, "Roll to hit")
    expect(dock(player)).to_contain_text("Dodge 8")
    button(referee, "+1").click()
    expect(dock(player)).to_contain_text("Dodge 8 + 1 distraction = 9")
    roll(player, "Defend", "Dodge", "6 5 4")
    roll(referee, "Roll damage", "Roll 3d", "2 2 1")
    referee.get_by_label("Hexes to a wall").fill("1")
    looks_right(referee)
    referee.locator("#go").click()
    expect(player.locator("#exchange")).to_contain_text("hits something solid for 1 more damage, and is stunned")
    expect(card(player, "Mika")).to_contain_text("6/10")
    expect(player.locator("body")).not_to_contain_text("Shock cannon")
    looks_right(player)

    roll(player, "Recover", "Roll HT", "2 2 3")
    button(referee.locator(".prompt").filter(has_text="Riot Walker: Take a turn"), "Pass").click()
    roll(player, "Take a turn", "Spring up", "2 2 3")
    expect(player.locator("#exchange")).to_contain_text("springs up")
    tap(dock(player), "Attack")
    dialog(player).get_by_label("Eye", exact=False).check()
    dialog(player).get_by_label("Real dice").fill("1 1 1")
    confirm(player, "Roll to hit")
    roll(player, "Roll damage", "Roll 2d+1", "6 6")
    expect(card(referee, "Riot Walker")).to_contain_text("1/25")
    expect(card(player, "Riot Walker")).to_contain_text("reeling")

    button(referee, "Riot Walker").click()
    dialog(referee).get_by_label("HP now", exact=True).fill("0")
    confirm(referee, "Set HP now")
    roll(referee, "Stay conscious", "Roll HT", "6 6 3")
    expect(player.locator(".verdict")).to_have_text("No foe is left standing")
    button(referee, "End the fight").click()
    expect(dialog(referee).get_by_label("The heroes win")).to_be_checked()
    confirm(referee, "End the fight")
    expect(player.locator("#scene")).to_be_visible()


def test_hacking_and_teleporting_run_on_the_story_clock(table):
    referee, player = table
    button(referee, "Hack").click()
    button(dialog(referee), "Add a network").click()
    referee.get_by_label("Its name").fill("Metro Police")
    referee.get_by_label("Security penalty").fill("4")
    confirm(referee, "Add it")
    button(referee, "Hack").click()
    expect(dialog(referee)).to_contain_text("hard · secret")
    expect(button(referee, "As one roll")).to_be_hidden()
    expect(player.locator("body")).not_to_contain_text("Metro Police")
    button(dialog(referee), "Edit Metro Police").click()
    referee.get_by_label("Keep it from the players").uncheck()
    confirm(referee, "Save")

    tap(player, "Hack")
    confirm(player, "Start the job")
    expect(dock(player)).to_contain_text("IQ 13 − 4 untrained − 4 security = 5")
    dock(player).get_by_text("Other steps").tap()
    dock(player).get_by_label("Time die").fill("3")
    roll(player, "Hack Metro Police", "Get in", "1 2 2")
    expect(button(referee, "Clock")).to_contain_text("0:04:00")
    for done, step in (("Get in ✓", "Back door"), ("Back door ✓", "Exit")):
        expect(dock(player)).to_contain_text(done)
        dock(player).get_by_text("Other steps").tap()
        looks_right(player)
        roll(player, "Hack Metro Police", step, "1 2 2")
    expect(referee.locator("#log")).to_contain_text("Mika has finished")
    button(referee, "Hack").click()
    expect(dialog(referee)).to_contain_text("back door · easy")
    confirm(referee, "As one roll")
    dock(player).get_by_text("Other steps").tap()
    roll(player, "Hack Metro Police", "Whole job", "1 2 2")
    expect(referee.locator("#log")).to_contain_text("with the job done")

    tap(player, "Teleport")
    dialog(player).get_by_label("Known but unseen").check()
    player.get_by_label("Distance").fill("400")
    expect(player.locator(".needed")).to_contain_text("has no unit")
    player.get_by_label("Distance").press_sequentially("km")
    player.get_by_label("Preparation").fill("2 min")
    expect(player.locator(".needed")).to_contain_text("74.1%")
    looks_right(player)
    dialog(player).get_by_text("Real dice, or").tap()
    player.get_by_label("Real dice", exact=True).fill("6 6 6")
    confirm(player, "Teleport")
    expect(player.locator("#anime2030-sheet")).to_contain_text("Teleporting is burnt out")
    expect(button(player, "Teleport")).to_have_count(0)
    button(referee, "Clock").click()
    confirm(referee, "+ 1 day")
    expect(player.locator("#anime2030-sheet")).not_to_contain_text("burnt out")

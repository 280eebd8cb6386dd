"""A Mentor and two players on phones play Robo-Team GO!, against the real command."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.table import (
    DOUBLE_TAP_MS,
    add_foe,
    button,
    card,
    confirm,
    dialog,
    dock,
    go_to,
    join,
    live,
    start_campaign,
    tap,
    visit,
)

NARROW = {"viewport": {"width": 360, "height": 740}, "reduced_motion": "reduce"}
LAPTOP = {"viewport": {"width": 1366, "height": 650}, "reduced_motion": "reduce", "color_scheme": "dark"}


def check(*pages):
    for page in pages:
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
        found = Axe().run(page)
        assert not found.violations_count, found.generate_report()


def click(scope, name):
    target = button(scope, name)
    target.page.wait_for_timeout(DOUBLE_TAP_MS)
    target.click()


def build_hero(page, name, archetype):
    """Spirit 8 and the rest 12, before the archetype."""
    page.get_by_label("Everyday name").fill(name)
    for number in "123456":
        page.locator(f"[data-place='{number}']").first.tap()
    stats = page.locator("#roboteam-rolled")
    stats.get_by_text("Use real dice").tap()
    stats.get_by_label("Six totals").fill("12 12 12 12 12 8")
    tap(page, "Roll six stats")
    for index in range(6):
        stats.locator("[data-place]").nth(index).tap()
    page.locator(".pick", has_text=archetype).tap()
    check(page)
    tap(page, "Create hero")
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    live(page)


def roll(page, test, label="Roll", **dice):
    expect(dock(page).locator(".test")).to_contain_text(test)
    dock(page).get_by_text("Real dice").tap()
    for name, faces in dice.items():
        dock(page).get_by_label(f"{name}’s two d10").fill(faces)
    tap(dock(page), label)


def break_oath(mentor, name):
    click(mentor, "Broken oath")
    dialog(mentor).get_by_text(name, exact=True).click()
    dialog(mentor).get_by_text("Win cleanly").click()
    check(mentor)
    confirm(mentor, "Oathbreaker")


def test_mooks_a_pep_talk_a_broken_oath_redemption_and_a_rescue(serve, desktop, phone):
    mentor, mika, teo = desktop(**LAPTOP), phone(**NARROW, color_scheme="dark"), phone(**NARROW)
    invite = start_campaign(serve(), mentor)
    build_hero(join(mika, invite, "Aya"), "Mika", "Old Soul")
    build_hero(join(teo, invite, "Ben"), "Teo", "Honor Student")
    go_to(mentor, "Table").keyboard.press("Enter")
    confirm(mentor, "Start")
    stage, spirit = mentor.locator("#stage"), mika.locator("#test-spirit b")

    # Mooks, with Grace first.
    click(mentor, "Quick fight")
    dialog(mentor).get_by_text("Robo-Team GO!").click()
    confirm(mentor, "Start the fight")
    add_foe(mentor, "Static Drones")
    expect(go_to(teo, "Table").get_by_role("heading", name="Static Drones")).to_have_count(1)
    go_to(teo, "Sheet")
    click(mentor, "Send in")
    dialog(mentor).get_by_text("Pick the order").click()
    for stat in ("Grace", "Muscle", "Brains", "Wits", "Charm", "Spirit"):
        button(dialog(mentor), stat).click()
    check(mentor)
    confirm(mentor, "Send them in")
    expect(dock(mika)).to_contain_text("Grace 12 × 1.5 = 18")
    roll(mika, "Easy Grace test", "Roll · 83%", Mika="11")

    # She is 7 short with 5 Booster. Teo offers 3, and the Mentor lets 2 pass.
    expect(button(dock(mika), "Spend 1 Fate")).to_be_visible()
    expect(button(dock(mika), "Spend 7 Booster")).to_have_count(0)
    tap(dock(teo), "Pep talk")
    dialog(teo).get_by_text("3", exact=True).tap()
    check(teo)
    confirm(teo, "Give the pep talk")
    expect(button(stage, "Just 2")).to_be_in_viewport()
    expect(mentor.locator("#go")).to_contain_text("Approve the pep talk")
    check(mentor, mika)
    click(stage, "Just 2")
    tap(dock(mika), "Spend 7 Booster")
    expect(teo.get_by_role("img", name="3 Booster")).to_be_visible()
    roll(teo, "Easy Grace test", Teo="02")
    tap(dock(teo), "Take the failure")
    expect(teo.locator("#test-grace")).to_contain_text("−1 fatigue")
    for stat in ("Muscle", "Brains", "Wits", "Charm", "Spirit"):
        roll(mika, stat, Mika="90")
        roll(teo, stat, Teo="90")
    expect(mentor.locator(".run .is-passed")).to_have_count(11)
    click(mentor.locator("#actions"), "End the fight")
    confirm(mentor, "End the fight")
    click(stage, "The team rests")
    expect(teo.locator("#test-grace")).not_to_contain_text("fatigue")

    # A broken oath, and a redemption that wins 1 Spirit back.
    break_oath(mentor, "Mika")
    expect(spirit).to_have_text("4")
    tap(mika, "Ask for redemption")
    click(stage, "Valid")
    for deed, kept, centre in (("Noble", 1, 4), ("Noble", 2, 3), ("Foul", 1, 3)):
        click(stage, deed)
        for page in (mentor, mika, teo):
            expect(page.locator(".token.in-hand")).to_have_count(kept)
            expect(page.locator(".token.in-centre")).to_have_count(centre)
    check(mentor, teo)
    click(stage, "End the scene")
    expect(spirit).to_have_text("5")
    expect(button(mika, "Ask for redemption")).to_have_count(0)

    # Another oath and a failed test take the rest, and Teo brings her back with Fate.
    break_oath(mentor, "Mika")
    tap(mika, "Spirit")
    click(stage, "Average")
    expect(button(dock(teo), "Offer aid")).to_be_visible()
    roll(mika, "Average Spirit test", Mika="01")
    tap(dock(mika), "Take the failure")
    expect(dock(teo)).to_contain_text("Mika is dying")
    check(mentor, mika)
    click(stage, "Hard rescue")
    expect(dock(mika)).to_contain_text("Waiting for Teo to roll")
    roll(teo, "to save Mika", Teo="05")
    expect(dock(mika)).to_contain_text("Teo rolled 5, and can reroll")
    expect(button(dock(teo), "Give up")).to_be_visible()
    roll(teo, "failing is death", "Spend 1 Fate", Teo="20")
    expect(spirit).to_have_text("1")
    expect(mika.locator("#test-spirit small")).to_have_text("−7 broken oath")

    mika.get_by_text("The Code of Honor").tap()
    tap(mika, "Go solo")
    dialog(mika)
    check(mika)
    confirm(mika, "Stay with the team")
    tap(mika, "Go solo")
    confirm(mika, "Go solo, for ever")
    expect(mika.get_by_role("link", name="Make a new hero")).to_be_visible()
    click(stage, "Bargaining chip")
    expect(mika.locator("#gone")).to_contain_text("Mika is dead")

    visit(mentor, teo.url).get_by_text("The Code of Honor").click()
    mentor.get_by_role("link", name="Edit the Code").click()
    expect(mentor.get_by_label("The team’s Code of Honor")).to_be_visible()


def test_seven_heroes_against_mooks_fit_a_laptop(serve, desktop):
    server = serve("--demo")
    page = visit(desktop(**LAPTOP), server.link("Referee"))
    for _ in range(3):
        button(visit(page, f"{server.url}/c/1/cast/new/"), "Roll me a hero").click()
        expect(page.locator(".banner")).to_be_visible()
    click(visit(page, f"{server.url}/c/1/"), "End fight")
    confirm(page, "End the fight")
    click(page.locator("li", has_text="Mooks in the Mall"), "Start")
    click(page, "Send in")
    confirm(page, "Send them in")
    expect(page.locator("#go")).to_have_text(re.compile("Roll 7 tests"))

    line = page.get_by_role("group", name="Mika Arai")
    line.locator("summary").first.click()
    line.get_by_text("Real dice").click()
    line.get_by_label("two d10").fill("01")
    click(line.locator(".prompt"), "Roll")
    expect(button(line, "Fail")).to_be_visible()
    check(page)
    line.locator("summary").first.click()
    for part in [*page.locator("#roster .figure, .test-line").all(), page.locator("#go")]:
        expect(part).to_be_in_viewport(ratio=0.99)
    click(page, "Take 1 failure")
    expect(card(page, "Mika Arai").locator("sub")).to_have_text("−2")

    button(page, "The Better You").click()
    dialog(page)
    confirm(page, "Name, no numbers")
    for opener in (
        page.locator(".assault").last.get_by_text("Attack…"),
        button(page, "Stat test"),
        button(page, "Mika"),
    ):
        opener.click()
        dialog(page)
        check(page)
        page.keyboard.press("Escape")

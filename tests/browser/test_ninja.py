"""Ninja vs. Samurai in a browser: a fight from creation to its end, and the lists on its sheets."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.table import add_foe, button, card, confirm, dialog, dock, go_to, join, live, tap, visit

# Health 112, Ki 18, Strength 3, Stamina 2, Defense 4, Physical Beauty 4.
FACES = "12 9 3 2 4 4 2 3 4 6"


def open_dojo(server, referee, player):
    """A campaign of this game alone, and a hero built from real dice."""
    referee.goto(server.link("Owner"))
    referee.get_by_label("Your name").fill("Ren")
    button(referee, "Start").click()
    referee.get_by_role("link", name="New campaign").click()
    referee.get_by_label("Campaign name").fill("Iga")
    for game in referee.locator("[name=rule_sets]").all():
        game.set_checked(game.get_attribute("value") == "ninja")
    button(referee, "Create campaign").click()

    join(player, referee.locator("#shared-link").input_value(), "Aya")
    player.get_by_label("Everyday name").fill("Kaede")
    player.get_by_text("Use real dice").tap()
    player.get_by_label("Two d20").fill(FACES)
    tap(player, "Roll attributes")
    expect(player.locator("#ninja-rolled")).to_contain_text("112")
    for choice in ("Aimed strike", "Counter", "Draw strike", "Acting", "Katana", "Monk"):
        player.locator(f"input[value='{choice}']").check()
    tap(player, "Create hero")
    expect(player.locator("#ninja-gauges")).to_contain_text("112/112")
    live(player)
    visit(referee, f"{server.url}/c/1/")


def start_fight(referee, *foes):
    button(referee, "Quick fight").click()
    dialog(referee).locator("[type=submit]").click()
    for foe in foes:
        add_foe(referee, foe)
        expect(card(referee, foe)).to_be_visible()


def roll_control(referee, **faces):
    button(referee, "Real dice").click()
    for name, face in faces.items():
        dialog(referee).get_by_label(name).fill(str(face))
    confirm(referee, "Roll for control")


@pytest.fixture
def dojo(serve, desktop, phone):
    server, referee, player = serve(), desktop(), phone(viewport={"width": 360, "height": 740})
    open_dojo(server, referee, player)
    return server, referee, player


def test_a_fight_from_creation_to_its_end(dojo):
    _, referee, player = dojo
    tap(player, "Monk")
    start_fight(referee, "Gate Guard", "Roadside Bandit")
    go_to(player, "Table")

    tap(dock(player), "Draw strike")
    expect(referee.locator("#line-up")).to_contain_text("ready")
    roll_control(referee, Kaede=1, Guard=1, Bandit=12)
    expect(referee.locator(".nvs-holder")).to_have_text("Roadside Bandit has control")
    referee.get_by_label("Real d6").fill("2")
    referee.locator("#go").click()

    dock(player).get_by_label("Real d6").fill("5")
    tap(dock(player), "Counter")
    expect(player.locator(".nvs-holder")).to_have_text("Kaede has control")
    expect(dock(player).get_by_role("img", name="3 Defense")).to_be_visible()
    expect(dock(player)).not_to_contain_text("%")
    assert player.evaluate("document.documentElement.scrollWidth") == 360
    for page in (referee, player):
        found = Axe().run(page)
        assert not found.violations_count, found.generate_report()

    dock(player).get_by_label("Roadside Bandit").check()
    dock(player).get_by_label("Body part").fill("sword arm")
    referee.get_by_role("radio", name="Roadside Bandit").check()
    expect(button(referee.locator(".nvs-targets"), "Aimed strike")).to_contain_text("28%")
    button(referee, "Roadside Bandit").click()
    confirm(referee, "Never react")
    tap(dock(player), "Aimed strike")
    expect(referee.locator("#log")).to_contain_text("Roadside Bandit’s sword arm with Aimed strike")
    expect(card(referee, "Roadside Bandit")).to_contain_text("12/22")
    expect(card(player, "Roadside Bandit")).not_to_contain_text("12")

    tap(dock(player), "Persuade")
    dialog(player).get_by_label("Persuade them to").select_option("join")
    tap(dialog(player), "Ask to try")
    referee.get_by_label("Their costume fits").check()
    referee.locator("#go").click()
    dock(player).get_by_label("Real d6").fill("6")
    tap(dock(player), "Acting")
    expect(player.locator("#heroes")).to_contain_text("Gate Guard")

    button(referee, "Play on").click()
    dialog(referee).get_by_label("Until a blow").fill("11")
    confirm(referee, "Play on")
    expect(player.locator("#verdict")).to_have_text("No foe is left standing")
    referee.locator("#go").click()
    confirm(referee, "End the fight")
    expect(referee.locator("#log")).to_contain_text("The heroes win.")
    expect(go_to(player, "Sheet").locator("#ninja-gauges")).to_contain_text("7/18")

    button(referee, "Kaede").click()
    dialog(referee).get_by_label("To", exact=True).fill("50")
    dialog(referee).get_by_role("button", name="Set", exact=True).click()
    tap(player, "Rest and mend")
    dialog(player).get_by_label("real die").fill("4")
    tap(dialog(player), "Rest")
    expect(player.locator("#ninja-gauges")).to_contain_text("58/112")


def add_row(scope, list, preset):
    rows = scope.get_by_role("region", name=list)
    rows.get_by_label(f"Add to {list}").select_option(preset)
    button(rows, "Add").click()
    return rows


def edit_row(rows, name, /, **fields):
    row = rows.page.locator(f"[id='{rows.locator('details').filter(has_text=name).get_attribute('id')}']")
    row.locator("summary").click()
    for key, value in fields.items():
        field = row.locator(f"[name$='.{key}']")
        field.fill(value)
        field.blur()
        expect(field.locator("..")).to_contain_text("Saved")
    return row


def test_lists_are_edited_on_a_hero_a_bestiary_foe_and_a_fighters_card(dojo):
    server, referee, player = dojo
    row = edit_row(add_row(player, "Techniques", "My own technique"), "My own", name="Crane", action="−1", damage="5")
    row.get_by_label("Aims anywhere").check()
    expect(row.locator("summary")).to_have_text("Crane −1 Action · +5 damage · aimed · 0 Ki")
    expect(add_row(player, "Techniques", "Parry").locator("details")).to_have_count(6)
    player.once("dialog", lambda question: question.accept())
    tap(row, "Remove")
    expect(row).to_have_count(0)

    visit(referee, f"{server.url}/c/1/bestiary/1/")
    row = edit_row(add_row(referee, "Weapons", "Katana"), "Katana", damage="7")
    expect(row.locator("summary")).to_have_text("Katana +7 damage")

    start_fight(visit(referee, f"{server.url}/c/1/"), "Roadside Bandit")
    button(referee, "Roadside Bandit").click()
    dialog(referee).get_by_text("Set its numbers by hand").click()
    edit_row(referee.get_by_role("region", name="Weapons"), "Katana", name="Rusty blade")
    add_row(dialog(referee), "Techniques", "Draw strike")
    expect(card(referee, "Roadside Bandit")).to_contain_text("Rusty blade")
    expect(referee.locator("[id^=contender-f]")).to_contain_text("Draw strike")

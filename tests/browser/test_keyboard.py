"""A fight is played with no pointer, and the focus can be seen at every step."""

import re
from itertools import count

from playwright.sync_api import expect

from tests.browser.table import button, card, dialog, dock, visit

RINGED = """() => {
    const focused = document.activeElement;
    const drawn = focused.closest(".chip, .figure:has(.whole:focus)") ?? focused;
    const { top, bottom, width } = drawn.getBoundingClientRect();
    return focused.matches(":focus-visible") && getComputedStyle(drawn).outlineStyle !== "none"
        && width > 0 && bottom >= 0 && top <= innerHeight;
}"""


def press(page, key):
    page.keyboard.press(key)
    page.wait_for_function(f"({RINGED})")


def tab_to(target, key="Tab"):
    expect(target).to_be_visible()
    for _ in range(20):
        if target.evaluate("target => target === document.activeElement"):
            return
        press(target.page, key)
    raise AssertionError(f"Twenty presses of {key} do not reach {target}.")


def use(target, key="Enter"):
    tab_to(target)
    target.page.keyboard.press(key)


def next_step(referee, words):
    """The dialog has gone, and the ring is on the yellow button."""
    main = referee.locator("#actions .btn-primary")
    expect(main).to_have_text(re.compile(words, re.IGNORECASE))
    expect(main).to_be_focused()
    referee.wait_for_function(f"({RINGED})")


def real_round(referee, heroes, foes):
    referee.keyboard.press("t")
    for side, faces in (("heroes", heroes), ("foes", foes)):
        tab_to(dialog(referee).locator(f"[name='{side}.1']"))
        referee.keyboard.type(faces)
    referee.keyboard.press("Enter")


def test_a_referee_and_a_player_fight_by_keyboard(serve, desktop):
    server = serve("--demo")
    referee, player = (visit(desktop(), server.link(role)) for role in ("Referee", "Player"))

    real_round(referee, "2 2 2", "6 6 6")
    next_step(referee, "Accept and roll round 3")

    # Both of these controls go when they are pressed.
    expect(dock(player).locator("[data-share]")).to_be_visible()
    press(player, "g")
    use(dock(player).locator(".adjust summary"))
    expect(dock(player)).to_be_focused()
    tab_to(button(dock(player), "More for").first)
    press(player, "Space")
    use(button(dock(player), "Confirm"), "Space")
    next_step(referee, "^Roll round 3")
    expect(dock(player)).to_be_focused()

    use(button(dock(player), "Options"))
    use(button(dialog(player), "Sit out"))
    expect(dock(player)).to_contain_text("sits out")
    expect(button(dock(player), "Options")).to_be_focused()
    press(referee, "z")
    expect(dock(player)).not_to_contain_text("sits out")

    # A shortcut leaves Enter to the yellow button, wherever Tab had been.
    tab_to(button(referee, "Everyone roll"))
    referee.keyboard.press("a")
    tab_to(button(dialog(referee), "Add Underlevel Thug"))
    referee.keyboard.press("Space")
    expect(card(referee, "Underlevel Thug")).to_be_visible()
    next_step(referee, "^Roll round 3")
    for number in count(3):
        real_round(referee, "6 6 6", "1 1 1")
        next_step(referee, f"Roll round {number + 1}|End the fight")
        if button(referee, "End the fight").count():
            break
    referee.keyboard.press("Enter")
    expect(dialog(referee).get_by_label("The heroes win")).to_be_checked()
    expect(dialog(referee).get_by_label("And then")).to_be_focused()
    referee.keyboard.press("Enter")

    next_step(referee, "Set the scene")
    referee.keyboard.press("Enter")
    expect(dialog(referee).get_by_role("textbox")).to_be_focused()
    referee.keyboard.type("Static in the mall.")
    referee.keyboard.press("Control+Enter")
    expect(player.locator("#scene")).to_contain_text("Static in the mall.")

    next_step(referee, "Set the scene")
    tab_to(button(referee.locator("li", has_text="Mooks in the Mall"), "Start"), "Shift+Tab")
    referee.keyboard.press("Enter")
    next_step(referee, "Send in")
    referee.keyboard.press("Enter")
    expect(button(dialog(referee), "Send them in")).to_be_focused()
    referee.keyboard.press("Enter")
    next_step(referee, "Roll 4 tests")

    use(dock(player).get_by_text("Real dice"))
    tab_to(dock(player).get_by_label("two d10"))
    player.keyboard.type("01")
    player.keyboard.press("Enter")
    next_step(referee, "Roll 3 tests")
    use(button(dock(player), "Take the failure"))
    next_step(referee, "Roll 4 tests")
    expect(dock(player)).to_be_focused()

"""Looking back: the guide, an episode, a replay and a character's page."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import button, confirm, dialog, go_to, live, say, tap, visit

# The server has answered, and the page has yet to hear.
HOLD_PIECES = """{
    const send = fetch;
    window.fetch = async (address, options) => {
        const response = await send(address, options);
        if (String(address).includes("after=")) await new Promise((resolve) => (window.letThrough = resolve));
        return response;
    };
}"""


@pytest.fixture
def server(serve):
    return serve("--demo")


def test_a_moment_is_starred_and_discussed_and_opens_the_next_episode(server, desktop, phone):
    referee, player = visit(desktop(), server.link("Referee")), visit(phone(), server.link("Player"))
    expect(go_to(player, "Episodes").locator("#next-episode")).to_contain_text("What the City Knows")
    player.get_by_role("link", name="The Crack in the Sky").tap()
    expect(live(player).locator("#previously")).to_contain_text("Get behind me, all of you!")
    moment = player.locator(".moment", has_text="Then it’s us.")
    button(moment, "Star").tap()
    expect(button(moment, "Star")).to_have_text("Star 1")
    moment.locator(".entry-menu").tap()
    link = dialog(player).get_by_label("Its link").input_value()
    dialog(player).get_by_label("Your comment").fill("Chills.")
    confirm(player, "Comment")
    expect(moment.locator(".comments")).to_contain_text("Chills.")

    expect(visit(referee, link).locator(".entry:target")).to_contain_text("Then it’s us.")
    referee.get_by_role("link", name="Starred").click()
    expect(referee.locator(".moment .words")).to_have_text(["Then it’s us."])
    referee.get_by_label("Whose part to show").select_option(index=2)
    expect(referee.get_by_text("Nothing of that kind")).to_be_visible()

    go_to(referee, "Episodes").get_by_text("Plan the next episode").click()
    recap = referee.get_by_label("Previously on…")
    assert "Then it’s us." in recap.input_value()
    recap.fill(f"{recap.input_value()}\n- And the dome held.")
    expect(referee.get_by_text("✓ Saved")).to_be_visible()
    button(go_to(referee, "Table"), "End episode").click()
    confirm(referee, "End episode 2")
    button(referee, "Start episode 3").click()
    confirm(referee, "Start the episode")
    expect(visit(player, f"{server.url}/c/1/episodes/3/").locator("#previously")).to_contain_text("the dome held.")


def test_a_line_said_while_a_piece_is_on_its_way_is_neither_skipped_nor_repeated(server, desktop):
    referee, reader = visit(desktop(), server.link("Referee")), desktop()
    referee.evaluate("""async () => {
        for (let line = 0; line < 40; line++)
            await henshin.post("move/post/", { text: `Line ${line}.` }, { "X-Move-Key": henshin.newKey() });
    }""")
    reader.goto(server.link("Player"))
    reader.add_init_script(HOLD_PIECES)
    visit(reader, f"{server.url}/c/1/episodes/2/").locator("#story summary").click()
    reader.locator("#story [data-later]").scroll_into_view_if_needed()
    reader.wait_for_function("() => window.letThrough !== undefined")
    say(referee, "Line 40.")
    expect(referee.locator("#log")).to_contain_text("Line 40.")
    expect(reader.locator("#live")).to_have_attribute(
        "data-version", referee.locator("#live").get_attribute("data-version")
    )
    reader.evaluate("letThrough()")
    expect(reader.locator("#story .words", has_text="Line")).to_have_text([f"Line {line}." for line in range(41)])


def test_a_fight_is_stepped_scrubbed_and_played(server, desktop):
    page = visit(desktop(), server.link("Player"))
    visit(page, f"{server.url}/c/1/episodes/1/").locator("#story summary", has_text="Ambush on Level 9").click()
    page.get_by_role("link", name="Replay").click()
    told, mirage = live(page).locator("#told"), page.locator(".figure", has_text="Madame Mirage")
    expect(mirage).to_contain_text("unhurt")
    button(page, "Next move").click()
    expect(told).to_contain_text("tries to transform")
    page.keyboard.press("ArrowRight")
    expect(told).to_contain_text("Round 1")
    page.get_by_role("slider").press("End")
    expect(told).to_contain_text("The heroes win.")
    expect(mirage).not_to_contain_text("unhurt")
    expect(page.locator(".track", has_text="Madame Mirage")).to_contain_text("unhurt → out")
    page.wait_for_url(f"**/?at={page.get_by_role('slider').input_value()}")
    page.reload()
    expect(told).to_contain_text("The heroes win.")
    page.locator(".plot").first.click(position={"x": 2, "y": 10})
    expect(told).to_have_attribute("data-at", "1")
    button(page, "Play").click()
    expect(told).to_contain_text("Round 1")


def test_an_erased_background_is_restored_from_the_characters_page(server, phone):
    page = go_to(visit(phone(), server.link("Player")), "Sheet")
    background = page.get_by_label("Background").input_value()
    page.get_by_label("Background").fill("")
    expect(page.get_by_text("✓ Saved")).to_be_visible()
    page.get_by_role("link", name="Episodes, growth and best moments").tap()
    expect(live(page).locator("#appearances")).to_contain_text("Something in the Lower Levels")
    page.locator("#versions summary").tap()
    tap(page, "Restore this version")
    expect(page.locator("#versions summary")).to_have_count(2)
    expect(go_to(page, "Sheet").get_by_label("Background")).to_have_value(background)

"""The odds follow the fight, and the workshop follows the foe."""

from playwright.sync_api import expect

from tests.browser.table import add_foe, button, live, real_round, say, visit


def test_the_forecast_follows_the_line_up_and_never_holds_up_a_round(serve, desktop):
    page = visit(desktop(), serve("--demo").link("Referee"))
    forecast, bar = page.locator("#forecast"), page.locator("#forecast .odds-bar")
    expect(forecast).to_contain_text("merging now makes it")
    before, place, held = bar.get_attribute("aria-label"), page.locator("#go").bounding_box(), []
    page.route("**/odds/?*", lambda route: held.append(route))

    say(page, "Hold the line!")
    expect(page.locator("#log")).to_contain_text("Hold the line!")
    assert not held
    page.keyboard.press("Escape")
    for number in (3, 4):
        real_round(page, "1 1 1", "6 6 6")
        expect(page.locator("#go")).to_contain_text(f"round {number}")
    assert len(held) == 1
    expect(bar).to_have_attribute("aria-label", before)

    held[0].continue_()
    page.unroute("**/odds/?*")
    expect(forecast.locator("[aria-busy]")).to_have_attribute("aria-busy", "false")
    after = bar.get_attribute("aria-label")
    assert after != before
    assert page.locator("#go").bounding_box()["y"] == place["y"]
    page.reload()
    expect(bar).to_have_attribute("aria-label", after)


def test_a_referee_tunes_a_foe_and_makes_a_finale(serve, desktop):
    server = serve("--demo")
    page = visit(desktop(), server.link("Referee"))
    visit(page, f"{server.url}/c/1/bestiary/")
    page.get_by_role("link", name="Dome Breaker").click()
    now = live(page).locator(".odds-now")
    page.get_by_label("Score", exact=True).fill("200")
    page.keyboard.press("Tab")
    expect(now).to_contain_text("at 200")

    page.get_by_label("Yui Castellan").uncheck()
    page.get_by_label("Heroes win about").fill("40")
    button(page, "Tune it").click()
    button(page, "Apply").click()
    expect(now).to_contain_text("40% at")
    expect(page.get_by_label("Score", exact=True)).to_have_value(now.text_content().split()[-1])
    expect(page.get_by_label("Yui Castellan")).not_to_be_checked()

    visit(page, f"{server.url}/c/1/encounters/")
    page.get_by_role("link", name="The Tyrant Wakes").click()
    add_foe(live(page), "Shade Trooper", 2)
    expect(page.get_by_role("checkbox", name="Shade Trooper 2")).to_be_checked()
    button(page, "Make it a finale").click()
    summary = page.locator(".proposal h3").text_content()
    button(page, "Apply").click()
    expect(page.locator(".figure").first).to_contain_text(summary)

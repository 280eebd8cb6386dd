"""Screens fit, and can be read."""

import json
from itertools import product

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import reverse
from playwright.sync_api import expect

from rules.registry import RULE_SETS
from tests.browser.table import add_foe, button, confirm, dialog, live, real_round, visit
from tests.walk import routes

LOOKS = [("dark", 360), ("light", 1440)]
# Opens every door of the sample's server, and prints the values that the addresses need.
OPEN_UP = """
import json, django
django.setup()
from campaign import links
from campaign.models import *
from rules.registry import RULE_SETS
Campaign.objects.update(rule_sets=list(RULE_SETS))
Site(pk=1, sign_up="open").save()
campaign = Campaign.objects.get()
User.objects.filter(seats__role="referee").update(is_owner=True)
print(json.dumps({
    "token": [campaign.invites.get().token, links.owner_link().split("/")[-2]],
    "screen_token": [ScreenLink.objects.create(campaign=campaign).token],
    "encounter_id": [campaign.encounters.filter(status=status)[0].pk for status in ("live", "prepared")],
    "entry_id": [campaign.entries.earliest("pk").pk],
}))
"""
# No visitor gets an answer from these: the sample has no pictures, and a demo link would change who is asking.
NOT_OPENED = {"demo", "picture", "note-picture", "screen-picture", "screen-handout"}


def test_seven_heroes_and_six_foes_fit_a_laptop_with_the_main_action_in_view(serve, desktop):
    server = serve("--demo")
    # What a browser's own bars leave of a 1366 × 768 screen.
    page = visit(desktop(viewport={"width": 1366, "height": 650}), server.link("Referee"))
    for _ in range(3):
        button(visit(page, f"{server.url}/c/1/cast/new/"), "Roll me a hero").click()
        expect(page.locator(".banner")).to_be_visible()
    add_foe(visit(page, f"{server.url}/c/1/"), "Shade Trooper", 4)
    expect(page.locator("#roster .figure")).to_have_count(13)
    real_round(page, "2 2 2", "6 6 6")
    expect(page.locator("[data-share]")).to_be_visible()

    for part in [
        *page.locator("#roster .figure").all(),
        page.locator("#go"),
        page.locator(".clash"),
        page.locator("[data-share]"),
    ]:
        expect(part).to_be_in_viewport(ratio=0.99)

    button(page, "End fight").click()
    confirm(page, "End the fight")
    expect(page.locator("#roster .figure .six")).to_have_count(7)
    for hero in page.locator("#roster .figure").all():
        expect(hero).to_be_in_viewport(ratio=0.99)


def faults(page):
    """What is wrong with the page as it stands, in each theme."""
    if page.evaluate("!window.axe"):
        page.evaluate(Axe().axe_script)
    for scheme, width in LOOKS:
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 800})
        if page.evaluate("document.documentElement.scrollWidth") > width:
            yield f"{page.url}, {scheme}: scrolls sideways"
        for rule in page.evaluate("axe.run({resultTypes: ['violations']}).then((found) => found.violations)"):
            yield f"{page.url}, {scheme}: {rule['id']} at {[node['target'] for node in rule['nodes'][:3]]}"


def test_no_page_scrolls_sideways_or_breaks_an_accessibility_rule(serve, desktop, problems):
    problems.allow("status of 4(0[345]|10)")
    server = serve("--demo")
    values = {"game": list(RULE_SETS), "number": [1, 2], **json.loads(server.run("-c", OPEN_UP))}
    addresses = [
        (name, reverse(name, args=args))
        for name, parameters in dict(routes()).items()
        if name not in NOT_OPENED
        for args in (
            [(1, "combat", "scene")] if name == "panel" else product(*(values.get(p, [1]) for p in parameters))
        )
    ]
    found, answered, seen = [], set(), set()

    for who in ("signed out", "Player", "Referee"):
        page = desktop(reduced_motion="reduce")
        if who == "signed out":
            # Asking for a seat back opens the page that waits for the answer.
            page.goto(server.url + reverse("claim", args=values["token"][:1]))
            found += faults(page)
            button(page, "Mika").click()
            expect(page.locator("#claim-code")).to_be_visible()
        else:
            page.goto(server.link(who))
        cookies = {"Cookie": "; ".join(f"{cookie['name']}={cookie['value']}" for cookie in page.context.cookies())}
        for name, path in addresses:
            response = server.request(path, headers=cookies)
            if response.status not in (403, 404):
                answered.add(name)
            # Redirects, parts of pages and downloads are not pages.
            whole = response.body.lstrip().startswith(b"<!DOCTYPE") and not response.getheader("Content-Disposition")
            # One refusal of each kind is enough, and one look at what reads the same to everyone.
            kind = (
                (who, response.status)
                if response.status >= 400
                else response.body.rpartition(b"<main")[2].partition(b"</main>")[0]
            )
            if whole and kind not in seen:
                seen.add(kind)
                page.goto(server.url + path)
                if page.locator("#live").count():
                    live(page)
                found += (f"{who}: {fault}" for fault in faults(page))
        page.close()

    assert not found, "\n".join(found)
    assert answered == {name for name, _ in addresses}, "Give these addresses values that open them."


@pytest.mark.parametrize("who", ["Player", "Referee"])
def test_no_dialog_of_the_table_breaks_an_accessibility_rule(serve, desktop, who):
    page = visit(desktop(reduced_motion="reduce"), serve("--demo").link(who))
    openers = page.locator("[hx-target='#dialog-body']").filter(visible=True).all()
    kinds = {opener.get_attribute("hx-get").strip("/0123456789"): opener for opener in openers}
    assert kinds
    for kind, opener in kinds.items():
        opener.click()
        dialog(page)
        assert not list(faults(page)), kind
        page.keyboard.press("Escape")

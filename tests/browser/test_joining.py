"""Joining from a phone, and coming back on another, against the real command."""

import re

import pytest
from playwright.sync_api import expect

IN_THE_CAMPAIGN = re.compile(r"/c/\d+/")


@pytest.fixture
def referee_page(serve, desktop):
    """A new owner, on the members' page of a new campaign."""
    page = desktop()
    page.goto(serve().link("Owner"))
    page.get_by_label("Your name").fill("Ren")
    page.get_by_role("button", name="Start").click()
    page.get_by_role("link", name="New campaign").click()
    page.get_by_label("Campaign name").fill("Neon Guard")
    page.get_by_label("Campaign name").press("Enter")
    expect(page.get_by_role("img", name="QR code of the link")).to_be_visible()
    return page


def type_name(page, invite, name):
    page.goto(invite)
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Join").tap()


def test_a_player_joins_and_comes_back_on_a_new_phone(referee_page, phone, problems):
    problems.allow("status of 404")  # the old phone, once its seat has gone
    invite = referee_page.locator("#shared-link").input_value()
    old_phone, new_phone = phone(), phone()
    type_name(old_phone, invite, "美香 🌠")
    expect(old_phone).to_have_url(IN_THE_CAMPAIGN)
    expect(referee_page.locator("#member-list")).to_contain_text("美香 🌠")

    new_phone.goto(invite)
    new_phone.get_by_role("link", name="I have played here before").tap()
    new_phone.get_by_role("button", name="美香 🌠").tap()
    code = new_phone.locator("#claim-code").text_content()
    referee_page.locator(".asking", has_text=code).get_by_role("button", name="Approve").click()

    expect(new_phone).to_have_url(old_phone.url, timeout=10_000)
    expect(referee_page.locator("#member-list li")).to_have_count(2)
    expect(referee_page.get_by_role("button", name="Approve")).to_have_count(0)
    old_phone.goto(invite)
    expect(old_phone.get_by_label("Your name")).to_have_value("美香 🌠")


def test_a_referee_declines_a_namesake_and_then_manages_the_list(referee_page, phone):
    invite = referee_page.locator("#shared-link").input_value()
    mika, namesake = phone(), phone()
    type_name(mika, invite, "Mika")
    expect(mika).to_have_url(IN_THE_CAMPAIGN)
    mika.close()

    type_name(namesake, invite, "mika")
    namesake.get_by_role("button", name="That’s me").tap()
    referee_page.get_by_role("button", name="Decline").click()
    expect(namesake.get_by_role("heading", name="Not this time")).to_be_visible(timeout=10_000)

    referee_page.on("dialog", lambda question: question.accept())
    referee_page.get_by_role("button", name="Spectator").click()
    expect(referee_page.get_by_role("button", name="Spectator")).to_have_attribute("aria-pressed", "true")
    referee_page.get_by_role("button", name="Remove Mika").click()
    expect(referee_page.locator("#member-list li")).to_have_count(1)

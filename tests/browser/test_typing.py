"""No word is lost, and no update disturbs someone who is typing."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import button, card, dialog, go_to, live, tap, visit
from tests.server import HOST


@pytest.fixture
def server(serve):
    return serve("--demo")


@pytest.fixture
def player(server, phone):
    return go_to(visit(phone(), server.link("Player")), "Sheet")


@pytest.fixture
def referee(server, desktop, player):
    """On the same sheet as the player."""
    return visit(visit(desktop(), server.link("Referee")), player.url)


def write(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    expect(page.locator(".field", has=page.get_by_label(label, exact=True))).to_contain_text("✓ Saved")


def test_two_people_edit_different_fields_and_both_edits_stay(player, referee):
    player.get_by_label("Background").fill("Raised by androids.")
    referee.get_by_label("Notes").fill("\nOwes the Baron.\n")
    expect(referee.get_by_label("Background")).to_have_value("Raised by androids.")
    expect(player.get_by_label("Notes")).to_have_value("\nOwes the Baron.\n")
    player.reload()
    expect(player.get_by_label("Notes")).to_have_value("\nOwes the Baron.\n")


def test_on_the_same_field_the_later_typist_sees_both_texts_and_keeps_both(player, referee, problems):
    problems.allow("status of 409")
    notes = player.get_by_label("Notes")
    notes.focus()
    write(referee, "Notes", "The referee’s line.")
    write(referee, "Roll call", "Seen?")
    expect(player.get_by_label("Roll call")).to_have_value("Seen?")
    expect(notes).to_have_value("")

    notes.press_sequentially("My line.")
    expect(player.locator(".conflict")).to_contain_text("The referee’s line.")
    expect(notes).to_have_value("My line.")
    button(player, "Keep both").tap()
    expect(referee.get_by_label("Notes")).to_have_value("The referee’s line.\n\nMy line.")


def test_what_was_typed_offline_is_sent_from_another_page_after_the_tab_was_closed(server, player, referee, problems):
    problems.allow("ERR_INTERNET_DISCONNECTED")
    context = player.context
    context.set_offline(True)
    player.get_by_label("Notes").fill("Written on the train.")
    expect(player.get_by_text("Kept on this device")).to_be_visible()
    player.close()
    context.set_offline(False)
    visit(context.new_page(), f"{server.url}/c/1/")
    expect(referee.get_by_label("Notes")).to_have_value("Written on the train.")


def test_a_save_whose_answer_was_lost_does_not_clash_with_itself(server, player, problems):
    problems.allow("ERR_FAILED")

    def save_but_lose_the_answer(route):
        request = route.request
        assert route.fetch(
            url=request.url.replace(HOST, "127.0.0.1"),
            headers={**request.all_headers(), "host": f"{HOST}:{server.port}"},
        ).ok
        route.abort()

    player.route("**/save/", save_but_lose_the_answer, times=1)
    notes = player.get_by_label("Notes")
    notes.fill("One.")
    expect(player.get_by_text("Kept on this device")).to_be_visible()
    write(player, "Notes", "One. Two.")
    player.reload()
    expect(notes).to_have_value("One. Two.")


def test_text_for_a_score_is_explained_and_stays_in_the_box(player, problems):
    problems.allow("status of 422")
    player.get_by_text("Edit the mecha sheet").tap()
    score = player.get_by_label("Mecha Attack", exact=True)
    score.fill("lots")
    score.blur()
    expect(player.get_by_text("Mecha Attack must be a whole number, not “lots”.")).to_be_visible()
    expect(score).to_have_value("lots")
    write(player, "Mecha Attack", " ２５ ")
    expect(button(player, "Attack 25")).to_be_visible()


def test_a_seven_on_a_d6_is_explained_and_the_other_dice_stay(server, desktop, problems):
    problems.allow("status of 422")
    page = visit(desktop(), server.link("Referee"))
    page.keyboard.press("t")
    dialog(page).get_by_label("The heroes").fill("3 7 2")
    dialog(page).get_by_label("Dome Breaker").fill("1 2 3")
    page.keyboard.press("Enter")
    expect(dialog(page).get_by_role("alert")).to_contain_text("A d6 has no 7")
    expect(dialog(page).get_by_label("Dome Breaker")).to_have_value("1 2 3")


def test_a_file_that_is_no_picture_is_explained_and_a_real_one_reaches_the_table(
    server, player, referee, problems, tmp_path
):
    problems.allow("status of 422")
    go_to(referee, "Table")
    player.get_by_text("Name, colour and portrait").tap()
    player.get_by_label("Portrait").set_input_files({"name": "me.jpg", "mimeType": "image/jpeg", "buffer": b"hello"})
    expect(player.get_by_role("alert")).to_contain_text("“me.jpg” is not a picture")
    player.screenshot(path=tmp_path / "me.png")
    player.get_by_label("Portrait").set_input_files(tmp_path / "me.png")
    expect(card(referee, "Crimson Lord").locator("img")).to_have_js_property("naturalHeight", 640)


def test_an_update_moves_neither_focus_nor_scroll_and_shuts_nothing(server, player, referee):
    player.get_by_text("Edit the mecha sheet").tap()
    player.get_by_text("Use real dice").tap()
    player.get_by_label("Type your two dice").fill("3 5")
    name = player.get_by_label("Mecha name")
    name.click()
    top = name.bounding_box()["y"]
    go_to(referee, "Table")
    button(card(referee, "Crimson Lord"), "Crimson Lord").click()
    button(dialog(referee), "everyday").click()

    expect(player.get_by_role("heading", level=1)).to_have_text("Mika Arai")
    expect(name).to_be_focused()
    assert name.bounding_box()["y"] == pytest.approx(top, abs=2)
    expect(player.get_by_label("Type your two dice")).to_have_value("3 5")


def test_a_half_written_whisper_and_a_half_built_hero_survive_a_reload(server, player):
    go_to(player, "Log").get_by_label("Send to").select_option(label="Whisper to referee")
    player.get_by_label("Write in the log").fill("I pocket the key")
    player.reload()
    expect(player.get_by_label("Write in the log")).to_have_value("I pocket the key")
    expect(player.get_by_label("Send to")).to_have_value("referee")

    visit(player, f"{server.url}/c/1/cast/new/").get_by_label("Everyday name").fill("Second")
    for number in "45":
        player.locator(f"[data-place='{number}']").tap()
    player.reload()
    expect(live(player).get_by_label("Shōjo score")).to_have_text("= 20")
    tap(player, "Roll me a hero")
    expect(player.get_by_role("heading", level=1)).to_have_text("Second")


def test_two_tabs_that_typed_in_one_field_offline_lose_neither_text(player, problems):
    problems.allow("ERR_INTERNET_DISCONNECTED", "status of 409")
    tabs = [player, visit(player.context.new_page(), player.url)]
    player.context.set_offline(True)
    for tab, text in zip(tabs, ["One", "Two"], strict=True):
        tab.get_by_label("Notes").fill(text)
        expect(tab.get_by_text("Kept on this device")).to_be_visible()
    player.context.set_offline(False)
    for tab in tabs:
        expect(tab.get_by_text("Kept on this device")).to_have_count(0)
    (later,) = (tab for tab in tabs if tab.locator(".conflict").count())
    button(later, "Keep both").tap()
    expect(later.get_by_text("✓ Saved")).to_be_visible()
    player.reload()
    assert sorted(player.get_by_label("Notes").input_value().split()) == ["One", "Two"]

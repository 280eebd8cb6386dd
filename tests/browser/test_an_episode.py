"""The main job: a referee and two players on phones play an episode, against the real command."""

from playwright.sync_api import expect

from tests.browser.table import (
    add_foe,
    button,
    card,
    confirm,
    dialog,
    dock,
    go_to,
    join,
    live,
    real_round,
    say,
    start_campaign,
    tap,
)


def build_hero(page, name, numbers, hero, mecha):
    page.get_by_label("Everyday name").fill(name)
    for number in numbers:
        page.locator(f"[data-place='{number}']").first.tap()
    page.get_by_label("Hero name").fill(hero)
    page.get_by_label("Mecha name").fill(mecha)
    tap(page, "Roll six stats")
    rolls = page.locator("#roboteam-rolled [data-place]")
    for index in range(6):
        rolls.nth(index).tap()
    tap(page, "Create hero")
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    live(page)


def prepare(referee, name, foe, gate=None):
    go_to(referee, "Encounters")
    referee.get_by_label("A new encounter’s name").fill(name)
    button(referee, "Prepare").click()
    expect(referee.get_by_role("heading", level=1)).to_have_text(name)
    add_foe(live(referee), foe)
    expect(card(referee, foe)).to_be_visible()
    if gate:
        referee.get_by_label("Transforming takes").select_option(label=gate)
        expect(referee.get_by_text("✓ Saved")).to_be_visible()


def end_fight(referee, details):
    expect(referee.locator("#verdict")).to_have_text("No foe is left standing")
    referee.keyboard.press("Enter")
    dialog(referee).get_by_label("And then").fill(details)
    confirm(referee, "End the fight")


def test_a_group_plays_an_episode_and_reads_it_back(serve, desktop, phone, problems):
    problems.allow("ERR_INTERNET_DISCONNECTED", "status of 404")  # the dropped connection, and the old phone
    referee, mika, teo = desktop(), phone(), phone()
    invite = start_campaign(serve(), referee)

    # Join, and build heroes: Mika is 20/2 and Teo 12/12, as in the book.
    build_hero(join(mika, invite, "Aya"), "Mika", "451236", "Crimson Comet", "Crimson Lord")
    build_hero(join(teo, invite, "Ben"), "Teo", "342615", "Azure Tide", "Azure Lord")
    tap(mika, "Sensei 18")
    expect(mika.locator("#toasts")).to_contain_text("Mika rolls Sensei")

    prepare(referee, "The kaijū", "Gravel Maw")
    prepare(referee, "The ambush", "Madame Mirage", gate="a round in the fight without damage")
    go_to(referee, "Table").keyboard.press("Enter")
    dialog(referee).get_by_label("Title").fill("First Light")
    confirm(referee, "Start the episode")
    say(referee, "The market goes quiet.")

    # Ambushed. The prompt reaches both on their sheets, and the hit that lands stops one of them transforming.
    button(referee.locator("li", has_text="The ambush"), "Start").click()
    for player in (mika, teo):
        tap(dock(player), "Transform!")
        expect(dock(player)).to_contain_text("transforming after a round in the fight without damage")
    real_round(referee, "1 1", "5 6")  # 32 + 2 against 15 + 30 and 12 + 30
    expect(dock(teo)).to_contain_text("Share 5 damage")
    dock(mika).get_by_text("Adjust").tap()
    for _ in range(2):
        dock(mika).get_by_label("More for Mika").tap()
    tap(dock(mika), "Confirm")
    expect(teo.get_by_role("heading", level=1)).to_have_text("Azure Tide")
    expect(card(referee, "Mika")).to_contain_text("1/6")

    # A mixed gang takes no damage, so Mika transforms too. Then the two gang up.
    real_round(referee, "5 6", "1 1")
    expect(referee.locator(".clash")).to_contain_text("14 + 30")
    expect(mika.get_by_role("heading", level=1)).to_have_text("Crimson Comet")
    go_to(mika, "Table")
    expect(card(mika, "Madame Mirage")).to_contain_text("reeling")
    expect(mika.locator(".clash")).not_to_contain_text("15 + 1")
    real_round(referee, "2 3", "1 2")
    expect(mika.locator(".clash")).to_contain_text("32 + 6")
    end_fight(referee, "The glass falls like snow.")

    # The kaijū. They call their mecha and merge.
    button(referee.locator("li", has_text="The kaijū"), "Start").click()
    tap(dock(mika), "Call in Crimson Lord")
    tap(dock(teo), "Call in Azure Lord")
    button(referee, "Merge").click()
    confirm(referee, "Let the players call it")
    tap(dock(mika), "Merge!")
    dialog(mika).get_by_label("What is it called?").fill("Twin Emperor")
    confirm(mika, "Merge!")
    expect(referee.locator(".merge")).to_contain_text("5 rounds left")
    real_round(referee, "3 6 3 4", "1 2")
    expect(referee.locator(".clash")).to_contain_text("(32 + 18) × 3 × 4")
    expect(card(referee, "Gravel Maw")).to_contain_text("3/6")
    expect(mika.locator(".merge")).to_contain_text("4 rounds left")

    # Undo, which the table sees, and redo with the same dice.
    expect(referee.locator("#undo")).to_contain_text("Round 1")
    referee.keyboard.press("z")
    expect(card(mika, "Gravel Maw")).to_contain_text("unhurt")
    expect(mika.locator("#toasts")).to_contain_text("Ren takes back: Round 1")
    button(referee, "Redo").click()
    expect(mika.locator(".clash")).to_contain_text("600")

    # Teo's connection drops in mid-sentence, and the fight ends without him.
    background = teo.get_by_label("Background")
    background.press_sequentially("He had not left ")
    teo.context.set_offline(True)
    expect(teo.locator("#live")).to_have_text("Offline")
    background.press_sequentially("his tower")
    expect(teo.get_by_text("Kept on this device")).to_be_visible()
    real_round(referee, "4 4 2 2", "1 1")
    end_fight(referee, "It limps home.")
    teo.context.set_offline(False)
    expect(dock(live(teo))).to_be_empty()
    expect(background).to_be_focused()
    teo.keyboard.type(" for years.")
    expect(teo.get_by_text("✓ Saved")).to_be_visible()
    go_to(mika, "Cast").get_by_role("link", name="Teo").click()
    expect(mika.get_by_text("He had not left his tower for years.")).to_be_visible()

    # End the episode, and read it.
    say(go_to(mika, "Log"), "Same time next week?")
    button(referee, "End episode").click()
    confirm(referee, "End episode 1")
    go_to(mika, "Episodes").get_by_role("link", name="First Light").click()
    story = mika.locator("#story")
    expect(story).to_contain_text("The market goes quiet.")
    expect(story).to_contain_text("Same time next week?")
    expect(story.locator("summary")).to_contain_text(["The glass falls like snow.", "It limps home."])
    merged = story.get_by_text("merge into Twin Emperor")
    expect(merged).to_be_hidden()
    story.locator("summary", has_text="The kaijū").tap()
    expect(merged).to_be_visible()
    expect(story.get_by_text("Attack (32 + 18) × 3 × 4 = 600")).to_have_count(1)

    # Next week, on a new phone.
    new_phone = phone()
    new_phone.goto(invite)
    new_phone.get_by_role("link", name="I have played here before").tap()
    button(new_phone, "Ben").tap()
    button(dock(referee), "Approve").click()
    expect(new_phone.get_by_label("Background")).to_have_value("He had not left his tower for years.", timeout=15_000)
    expect(teo.locator("#live")).to_have_text("Signed out")

"""Ranger Episodes by post: an attack outlives a restart, and a focus episode's design is used in the next."""

from playwright.sync_api import expect

from tests.browser.table import add_foe, button, card, confirm, dialog, dock, go_to, is_accessible, join, live, tap


def start_show(server, page):
    page.goto(server.link("Owner"))
    page.get_by_label("Your name").fill("Ren")
    button(page, "Start").click()
    page.get_by_role("link", name="New campaign").click()
    page.get_by_label("Campaign name").fill("Prism Force")
    for box in page.locator("[name=rule_sets]").all():
        box.set_checked(box.get_attribute("value") == "ranger")
    expect(page.get_by_label("Sides of the blaster’s die")).to_be_hidden()
    button(page, "Create campaign").click()
    return page.locator("#shared-link").input_value()


def build_ranger(page):
    page.get_by_label("Everyday name").fill("Mika")
    page.locator("#ranger-tech").fill("3")
    expect(page.locator("[data-budget] output")).to_have_text("2 left to spend.")
    for _ in range(2):
        button(page, "More Speed").tap()
    expect(page.locator("[data-budget] output")).to_have_text("All spent.")
    page.get_by_text("Speed abilities").tap()
    for name in ("Afterimage", "Friction Burn"):
        page.get_by_label(name).check()
    page.get_by_label("Ranger name").fill("Red Ranger")
    tap(page, "Create hero")
    expect(page.get_by_role("heading", level=1)).to_have_text("Mika")
    live(page)


def start_episode(referee, title):
    button(referee, "Start episode").click()
    dialog(referee).get_by_label("Title").fill(title)
    confirm(referee, "Start")


def start_fight(referee, foe, mika_rolls, foe_rolls):
    button(referee, "Quick fight").click()
    confirm(referee, "Start")
    add_foe(referee, foe)
    button(referee, "Real dice").click()
    dialog(referee).get_by_label("Mika").fill(mika_rolls)
    dialog(referee).get_by_label(foe).fill(foe_rolls)
    confirm(referee, "Set the order")


def test_an_attack_waits_through_a_restart_and_a_design_is_used_next_episode(serve, desktop, phone, problems):
    problems.allow("ERR_CONNECTION_REFUSED", "ERR_CONNECTION_RESET", "ERR_EMPTY_RESPONSE", "WebSocket connection")
    server, referee, mika = serve(), desktop(), phone()
    build_ranger(join(mika, start_show(server, referee), "Aiko"))
    go_to(live(referee), "Table")
    start_episode(referee, "Fade In")
    button(referee, "Focus").click()
    confirm(referee, "Mika")
    button(referee, "Camera").click()
    dialog(referee).get_by_label("Mika").check()
    confirm(referee, "Roll camera")
    expect(dock(mika)).to_contain_text("The camera is on you")
    button(referee, "Reward Mika").click()
    expect(mika.locator("#ranger-numbers")).to_contain_text("6 of 5 AP")
    is_accessible(mika)
    is_accessible(referee)
    button(referee, "Cut").click()

    start_fight(referee, "Empress Monochrome", "1", "10")
    button(referee, "Act for Empress").click()
    button(dialog(referee), "Fade to Black").click()
    confirm(referee, "Action!")
    expect(dock(mika)).to_contain_text("30 damage")

    server.restart()
    mika.reload()
    referee.reload()
    expect(dock(live(mika))).to_contain_text("30 damage")
    expect(dock(mika)).not_to_contain_text("%")  # her numbers are secret
    dock(mika).get_by_text("Real dice").tap()
    dock(mika).get_by_role("textbox").fill("4 6")
    tap(dock(mika), "Contest with Speed 7")
    expect(mika.locator("#ranger-numbers")).to_contain_text("45/60")
    expect(live(referee).locator("#footage")).to_contain_text("13 against 10: mitigated")

    tap(dock(mika), "Morph!")
    expect(mika.get_by_role("heading", level=1)).to_have_text("Red Ranger")
    button(referee, "End episode").click()
    dialog(referee).get_by_role("checkbox").uncheck()
    confirm(referee, "End episode")

    tap(dock(mika), "Design an ability")
    dialog(mika).get_by_label("Name", exact=True).fill("Comet Kick")
    expect(dialog(mika).get_by_label("Its rounds")).to_be_hidden()
    dialog(mika).locator("[name=stat]").select_option("speed")
    dialog(mika).get_by_label("Times the stat").fill("9")
    dialog(mika).get_by_label("Speed 8").check()
    confirm(mika, "Send to the referee")
    button(referee, "Review").click()
    dialog(referee).get_by_label("Times the stat").fill("4")
    dialog(referee).get_by_label("AP cost").fill("2")
    confirm(referee, "Approve")
    reel = button(mika.locator("#ranger-reels"), "Comet Kick")
    expect(reel).to_contain_text("32 damage")

    start_episode(referee, "Second Reel")
    start_fight(referee, "Gridlock", "10", "1")
    tap(dock(mika), "Morph!")
    expect(reel).to_be_enabled()
    tap(dock(mika), "Act")
    expect(button(dialog(mika), "Unarmed strike")).to_be_focused()
    tap(dialog(mika), "Comet Kick")
    confirm(mika, "Roll the reel")
    expect(reel).to_contain_text("used")
    expect(mika.locator("#ranger-numbers")).to_contain_text("3 of 5 AP")
    button(referee, "Accept for Gridlock").click()
    expect(card(referee, "Gridlock")).to_contain_text("88/120")


def test_a_zord_is_boarded_left_and_wrecked(serve, desktop, phone):
    referee, mika = desktop(), phone()
    build_ranger(join(mika, start_show(serve(), referee), "Aiko"))
    start_episode(go_to(live(referee), "Table"), "Giants")
    start_fight(referee, "Gridlock", "10", "1")
    numbers = mika.locator("#ranger-numbers")
    expect(numbers).to_contain_text("until the referee allows Zords")
    button(referee, "Allow Zords").click()
    expect(numbers).to_contain_text("board it on your turn")
    for step in ("Morph!", "Board Zord", "Leave Zord", "Board Zord"):
        tap(dock(mika), step)
    expect(dock(mika)).to_contain_text("Zord 100 HP")
    expect(button(dock(mika), "Pass")).not_to_be_focused()
    for step, scope in (("Act", dock), ("Zord strike", dialog), ("Action!", dialog)):
        tap(scope(mika), step)
    button(referee, "Accept for Gridlock").click()
    expect(card(referee, "Gridlock")).to_contain_text("100/120")

    button(card(referee, "Mika"), "Mika").click()
    dialog(referee).get_by_label("Set by hand").select_option("zord")
    dialog(referee).get_by_label("To", exact=True).fill("10")
    confirm(referee, "Set")
    button(referee, "Act for Gridlock").click()
    button(dialog(referee), "Attack").click()
    confirm(referee, "Action!")
    tap(dock(mika), "Accept it")
    expect(referee.locator("#log")).to_contain_text("Mika’s Zord takes 15 damage")
    expect(numbers).to_contain_text("out of action until the next episode")
    expect(numbers).to_contain_text("60/60")

"""What only a real browser can show about the server."""

from playwright.sync_api import expect

UPLOAD = """async (megabytes) => {
    const body = new FormData();
    body.append("picture", new Blob([new Uint8Array(megabytes * 1024 * 1024)]), "huge.png");
    const response = await fetch("/", { method: "POST", body });
    return [response.status, await response.text()];
}"""


def test_a_phone_is_told_why_a_page_or_an_upload_was_refused(serve, phone, problems):
    problems.allow("status of 404", "status of 413")
    server, page = serve(), phone()
    page.goto(f"{server.url}/nowhere/")
    assert page.evaluate("isSecureContext") is False
    expect(page.get_by_text("open your invite link again")).to_be_visible()
    assert page.evaluate(UPLOAD, 60) == [413, "That is too large: a picture can be up to 25 MB."]


def test_one_browser_can_hold_both_sides_of_the_demo(serve, desktop):
    server, referee = serve("--demo"), desktop()
    player = referee.context.new_page()
    referee.goto(server.printed("Referee"))
    player.goto(server.printed("Player"))
    sessions = {cookie["domain"]: cookie["value"] for cookie in referee.context.cookies() if cookie["httpOnly"]}
    assert len(set(sessions.values())) == 2
    assert referee.reload().status == player.reload().status == 200


def test_script_errors_and_csp_violations_are_noticed(serve, desktop, problems):
    page = desktop()
    page.goto(serve().url)
    assert problems.unexpected() == []
    with page.context.expect_event("weberror"):
        page.evaluate("setTimeout(() => { throw new Error('planted') })")
    with page.expect_console_message(lambda message: "CSP violation" in message.text):
        page.evaluate("document.head.append(Object.assign(document.createElement('script'), { text: '1' }))")
    assert any("planted" in text for text in problems.unexpected())
    assert any("CSP violation" in text for text in problems.unexpected())
    problems.allow("planted", "CSP violation", "Content Security Policy")

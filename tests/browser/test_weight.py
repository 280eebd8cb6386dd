"""What a visit costs a phone. With `-s` it prints the sizes."""

from urllib.parse import urlsplit

from tests.browser.table import visit

PAGES = ("", "log/", "cast/new/", "cast/1/", "cast/1/story/", "bestiary/1/", "episodes/", "episodes/1/", "notes/1/",
         "notes/1/edit/", "encounters/2/replay/", "rules/shojo/", "members/")  # fmt: skip
MOST_BYTES = 150_000


def _fetched(page, address):
    """By address, the bytes that came over the wire, headers included. Users' pictures and the socket are left out."""
    visit(page, address).evaluate("document.fonts.ready")
    page.wait_for_load_state("networkidle")
    sizes = page.evaluate("""["navigation", "resource"].flatMap(type => performance.getEntriesByType(type))
        .map(entry => [entry.name, entry.transferSize])""")
    return {name: size for name, size in sizes if "/pictures/" not in name}


def test_a_first_visit_is_light_and_stays_at_home_and_a_second_fetches_no_static_file(serve, desktop):
    server, page = serve("--demo"), desktop()
    visit(page, server.link("Referee"))
    for path in PAGES:
        address = f"{server.url}/c/1/{path}"
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        first = _fetched(page, address)
        print(f"{sum(first.values()) / 1000:.0f} KB {path}")
        assert 50_000 < sum(first.values()) < MOST_BYTES, first
        assert {urlsplit(name).netloc for name in first} == {urlsplit(server.url).netloc}
    assert not [name for name, size in _fetched(page, address).items() if size and "/static/" in name]

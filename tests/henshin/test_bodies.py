import asyncio
from urllib.parse import urlencode

from henshin import bodies


def serve(messages, pause=0, path="/", query=b""):
    """Send a request's messages and then stall. Returns what the application read, and what was answered."""
    read, answered = [], []

    async def receive():
        await asyncio.sleep(pause if messages else 60)
        return messages.pop(0)

    async def send(message):
        answered.append(message)

    async def application(scope, receive, send):
        body, more = b"", True
        while more:
            message = await receive()
            body, more = body + message["body"], message["more_body"]
        read.append((dict(scope["headers"])[b"content-length"], body))

    asyncio.run(
        bodies.with_whole_body(application, {"headers": [], "path": path, "query_string": query}, receive, send)
    )
    return read, answered


def part(body, more=True):
    return {"type": "http.request", "body": body, "more_body": more}


def test_a_body_in_parts_arrives_whole_with_its_length():
    large = bytes(range(256)) * 10_000
    assert serve([part(large), part(b"end", more=False)]) == ([(b"2560003", large + b"end")], [])


def test_half_a_body_never_reaches_the_application():
    assert serve([part(b"half"), {"type": "http.disconnect"}]) == ([], [])


def test_a_stalled_body_is_refused(monkeypatch):
    monkeypatch.setattr(bodies, "STALL_SECONDS", 0.01)
    read, answered = serve([part(b"half")])
    assert (read, answered[0]["status"]) == ([], 408)


def test_a_body_that_trickles_past_the_deadline_is_refused(monkeypatch):
    monkeypatch.setattr(bodies, "TOTAL_SECONDS", 0.05)
    read, answered = serve([*[part(b".")] * 100, part(b".", more=False)], pause=0.01)
    assert (read, answered[0]["status"]) == ([], 408)


def test_only_an_import_with_its_pages_ticket_may_be_larger_than_a_picture(monkeypatch):
    monkeypatch.setattr(bodies, "LARGEST", 10)
    monkeypatch.setattr(bodies, "IMPORT_BYTES", 100)
    ticket = urlencode({"ticket": bodies.import_ticket()}).encode()

    def answer(size, path, query):
        read, answered = serve([part(b"." * size, more=False)], path=path, query=query)
        return "read" if read else answered[1]["body"].decode()

    assert answer(50, "/campaigns/import/", ticket) == answer(50, "/c/1/import/", ticket) == "read"
    assert "a picture can be" in answer(50, "/sign-in/", ticket)
    assert "out of date" in answer(50, "/campaigns/import/", ticket + b"\xff")
    assert "out of date" in answer(50, "/campaigns/import/", b"")
    assert "an import can be up to 500 MB" in answer(2 * bodies.MEGABYTE, "/campaigns/import/", ticket)

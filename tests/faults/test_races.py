"""Many hands at one table."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from random import Random
from urllib.parse import urlencode

from tests.faults.club import needs_linux
from tests.playing import new_key
from tests.waiting import wait_until

pytestmark = needs_linux
CLIENTS, MOVES = 8, 1000


def _choose(screen, random, line):
    """What the screen offers, so that several clients answer the same prompt."""
    spending = (
        screen.buttons("roboteam.reroll") or screen.buttons("roboteam.roll") or screen.buttons("roboteam.drop-test")
    )
    test = {"heroes": screen.club.world["hero"], "stat": "wits", "rating": "hard"}
    return random.choice(
        [
            ("post", {"text": f"Line {line}."}),
            screen.buttons("shojo.roll")[0],
            *[spending[0] if spending else ("roboteam.call-test", test)] * 2,
        ]
    )


def _send(screen, random, name, form, key):
    """Whether the move was made. It goes once, or twice at once, or again after its answer was lost."""
    club, how = screen.club, random.choice(["socket", "post", "double", "retry"])
    if how == "retry":
        cut_off = HTTPConnection("127.0.0.1", club.server.port)
        cut_off.request("POST", f"{club.path}move/{name}/", urlencode(form, True), club.headers(screen.seat, key))
        cut_off.close()
    answers = []
    if how in ("socket", "double"):
        screen.send(name, form, key)
    if how != "socket":
        answers.append(club.move(screen.seat, name, form, key))
    if how in ("socket", "double"):
        answer = screen.answer(key)
        answers.append(True if "redirect" in answer else False if "refused" in answer else None)
    assert None not in answers
    return how, any(answers)


def test_eight_clients_race_a_thousand_moves_and_each_acts_once(club):
    screens = []
    for seat in range(CLIENTS):
        with club.reaching(seat):
            screens.append(club.watch(seat))

    def race(screen):
        random, sent = Random(screen.seat), []
        for line in range(screen.seat, MOVES, CLIENTS):
            (name, form), key = _choose(screen, random, line), new_key()
            sent.append((key, name, form, *_send(screen, random, name, form, key)))
        return sent

    with ThreadPoolExecutor(CLIENTS) as clients:
        sent = [move for moves in clients.map(race, screens) for move in moves]
    stored = club.audit()  # which checks that Fate and Stamina fell by just what the log says

    assert {key for key, *_, made in sent if made} <= set(stored["keys"])
    # A copy whose answer was lost may have been made after its retry was refused. No other refused move was.
    assert not {key for key, *_, how, made in sent if not made and how != "retry"} & set(stored["keys"])
    made = [(name, form) for key, name, form, *_ in sent if key in set(stored["keys"])]
    assert sorted(stored["lines"]) == sorted(int(form["text"][5:-1]) for _, name, form, *_ in sent if name == "post")
    counts = Counter(name for name, _ in made)
    assert (counts["shojo.roll"], counts["roboteam.reroll"]) == (stored["rounds"], stored["rerolls"])
    assert set(Counter(form["prompt"] for _, form in made if "prompt" in form).values()) == {1}
    assert stored["rerolls"] > 5
    assert len(made) < MOVES - 50  # so there were races to lose

    fresh = club.poll(0, stored["version"])
    for screen in screens:
        wait_until(lambda: screen.version == stored["version"])  # noqa: B023
        assert [id for _, id, _ in screen.entries] == stored["entries"]
        assert (screen.regions, screen.entries) == (fresh["regions"], screens[0].entries)
    assert club.server.errors == []

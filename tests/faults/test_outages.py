"""The database, the disk or a worker fails in the middle of play."""

import os
import signal
from itertools import count

import psycopg
import pytest

from tests.faults.club import ON_POSTGRES, WORKERS, Club, needs_linux, needs_postgres
from tests.playing import new_key
from tests.postgres import Postgres
from tests.server import Server
from tests.waiting import wait_until

pytestmark = needs_linux
FULL = """
CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
CREATE TRIGGER full_disk BEFORE INSERT ON campaign_receipt EXECUTE FUNCTION full_disk()
"""


def _on_each_worker(club):
    screens = []
    for worker in range(2):
        with club.reaching(worker):
            screens.append(club.watch(worker))
    return screens


def _play(club, lines, many=5):
    for _ in range(many):
        club.insist(0, "post", {"text": f"Line {next(lines)}."})


def _all_arrived(club, screens, many):
    for screen in screens:
        wait_until(lambda: len(screen.lines()) >= many)  # noqa: B023
        assert screen.lines() == list(range(many))
    assert club.audit()["lines"] == list(range(many))


@needs_postgres
def test_play_resumes_when_postgresql_restarts(tmp_path):
    with Postgres() as postgres, Server(tmp_path, *WORKERS, env={"DATABASE_URL": postgres.url}) as server:
        club, lines = Club(server), count()
        screens = _on_each_worker(club)
        for _ in range(2):
            _play(club, lines)
            postgres.stop()
            refused = club.post(0, "move/post/", {"text": "Anyone there?"})
            assert (refused.status, b"cannot reach its database" in refused.body) == (503, True)
            assert server.request("/healthz").status == 503
            postgres.start()
        _play(club, lines)
        _all_arrived(club, screens, 15)
        club.close()


@needs_postgres
def test_a_change_made_while_a_worker_was_not_listening_still_reaches_its_viewers(club):
    screens = _on_each_worker(club)
    with psycopg.connect(club.server.env["DATABASE_URL"], autocommit=True) as database:
        listeners = "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'"
        wait_until(lambda: database.execute(f"SELECT count(*) {listeners}").fetchone() == (2,))
        database.execute(f"SELECT pg_terminate_backend(pid) {listeners}")
    _play(club, count(), 1)
    _all_arrived(club, screens, 1)


@needs_postgres
def test_a_worker_that_dies_is_replaced_and_nobody_misses_an_entry(club):
    screens, lines = _on_each_worker(club), count()
    first = club.workers()
    for pid in first:
        _play(club, lines)
        os.kill(pid, signal.SIGKILL)
    _play(club, lines)
    _all_arrived(club, screens, 15)
    assert all(screen.closes for screen in screens)
    assert not set(first) & set(club.workers())


@pytest.fixture
def disk(club):
    """`disk(full=True)` makes writes fail. SQLite's really do, and PostgreSQL raises its error at a move's last."""

    def fill(full):
        if ON_POSTGRES:
            with psycopg.connect(club.server.env["DATABASE_URL"], autocommit=True) as database:
                database.execute(FULL if full else "DROP FUNCTION full_disk CASCADE")
        else:
            import resource

            most = 0 if full else resource.RLIM_INFINITY
            resource.prlimit(club.server.process.pid, resource.RLIMIT_FSIZE, (most, resource.RLIM_INFINITY))

    return fill


def test_a_move_that_cannot_be_written_is_refused_clearly_and_can_be_sent_again(club, disk):
    screen, key = club.watch(0), new_key()
    ((name, form),) = screen.buttons("shojo.roll")
    before = club.audit()
    disk(full=True)
    screen.send(name, form, key)
    assert screen.answer(key) == {"answer": key}  # so the page posts it
    refused = club.post(0, f"move/{name}/", form, key)
    assert (refused.status, b"disk is full" in refused.body) == (507, True)
    assert club.visitor(0).get(club.path).status == 200
    disk(full=False)
    assert club.audit() == before
    assert club.move(0, name, form, key)
    wait_until(lambda: screen.version > before["version"])
    assert club.audit()["rounds"] == 1

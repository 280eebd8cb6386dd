"""The real `henshin backup` and `henshin restore`, and the backups that are taken unasked."""

import json
import os
import shutil
import sqlite3
import stat
import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

import pytest

from henshin.backup import automatic, files
from tests.server import COMMAND, ROOT, Server
from tests.visitor import Visitor

ON_SQLITE = {"DATABASE_URL": ""}
EVERY_ROW = """
import json
from django.apps import apps
rows = {
    model.__name__: list(model.objects.order_by("pk").values())
    for model in apps.get_models() if model._meta.app_label not in ("auth", "contenttypes")
}
print(json.dumps(rows, default=lambda cell: bytes(cell).hex() if isinstance(cell, bytes | memoryview) else str(cell)))
"""


def henshin(*arguments, env=ON_SQLITE):
    command = [*COMMAND, *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, env={**os.environ, **env}, capture_output=True, encoding="utf-8")
    assert "Traceback" not in done.stderr
    return done


def query(database, sql):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(sql).fetchall()


def move(visitor, name, **fields):
    return visitor.post(f"/c/1/move/{name}/", **fields)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """The folder of a demo that has been started and stopped."""
    with Server(tmp_path_factory.mktemp("played"), "--demo", env=ON_SQLITE) as server:
        return server.data


@pytest.fixture
def site(played, tmp_path):
    return Path(shutil.copytree(played, tmp_path / "site"))


def test_a_backup_taken_under_load_restores_to_a_consistent_game(site, tmp_path):
    ((hero,),) = query(site / "henshin.sqlite3", "SELECT min(id) FROM characters_character")
    answered, stop = [], threading.Event()

    def play(referee):
        while not stop.is_set():
            answered.append(move(referee, "bench", hero=f"h{hero}", benched=len(answered) % 2 == 0).status)

    with Server(site, "--demo", env=ON_SQLITE) as server:
        referee = Visitor(server)
        referee.get(server.path("Referee"))
        ((steps,),) = query(site / "henshin.sqlite3", "SELECT count(*) FROM combat_step")
        load = threading.Thread(target=play, args=[referee])
        load.start()
        try:
            while len(answered) < 3 and load.is_alive():
                time.sleep(0.01)
            before = len(answered)
            backup = henshin("backup", "--data", site).stdout.strip()
            after = len(answered)
        finally:
            stop.set()
            load.join()
        assert "Stop it first" in henshin("restore", backup, "--data", site).stderr
    assert set(answered) == {204}
    assert after > before

    assert henshin("restore", backup, "--data", tmp_path / "new").returncode == 0
    restored = tmp_path / "new" / "henshin.sqlite3"
    assert query(restored, "PRAGMA foreign_key_check") == []
    ((made, benched, version, told),) = query(
        restored,
        f"""SELECT (SELECT count(*) - {steps} FROM combat_step),
        (SELECT benched FROM characters_character WHERE id = {hero}),
        (SELECT version FROM campaign_campaign), (SELECT max(version) FROM campaign_entry)""",
    )
    assert before <= made <= after + 1
    assert (benched, version) == (made % 2, told)
    with Server(tmp_path / "new", "--demo", env=ON_SQLITE) as server:
        referee = Visitor(server)
        referee.get(server.path("Referee"))
        assert move(referee, "undo", step=query(restored, "SELECT max(id) FROM combat_step")[0][0]).status == 204
    assert query(restored, f"SELECT benched FROM characters_character WHERE id = {hero}") == [(1 - benched,)]


def test_restoring_keeps_what_it_replaces_with_the_moves_of_a_killed_server(site, tmp_path):
    database, backup = site / "henshin.sqlite3", tmp_path / "a backup #1?.db"
    assert henshin("backup", backup, "--data", site).returncode == 0
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    original = query(backup, "SELECT name FROM campaign_campaign")
    killed = (
        "import os, sqlite3, sys; c = sqlite3.connect(sys.argv[1]); c.execute(sys.argv[2]); c.commit(); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", killed, database, "UPDATE campaign_campaign SET name = 'Later'"], check=True)
    assert Path(f"{database}-wal").stat().st_size

    kept = henshin("restore", backup, "--data", site).stdout.strip().rpartition("kept as ")[2]
    assert query(database, "SELECT name FROM campaign_campaign") == original
    assert henshin("restore", kept, "--data", site).returncode == 0
    assert query(database, "SELECT name FROM campaign_campaign") == [("Later",)]


def test_a_damaged_site_is_restored_from_its_daily_backup(site):
    (daily,) = (site / "backups").glob("daily-*")
    (site / "henshin.sqlite3").write_bytes(b"ruined")
    assert henshin("restore", daily, "--data", site).returncode == 0
    assert query(site / "henshin.sqlite3", "SELECT count(*) FROM campaign_campaign") == [(1,)]
    assert [path.read_bytes() for path in (site / "backups").glob("replaced-*")] == [b"ruined"]


def test_a_file_that_is_not_a_whole_backup_is_refused_by_its_cause_and_changes_nothing(site, tmp_path):
    whole = (site / "henshin.sqlite3").read_bytes()
    for name, content in {"cut": whole[: len(whole) // 2], "newer": whole, "empty": b"", "zip": b"PK\3\4"}.items():
        (tmp_path / name).write_bytes(content)
    query(tmp_path / "newer", "INSERT INTO django_migrations (app, name, applied) VALUES ('combat', '9999_x', '')")
    query(tmp_path / "foreign", "CREATE TABLE recipes (name)")
    causes = {"cut": "cut short", "newer": "newer Henshin", "empty": "not a Henshin backup", "zip": "home page"}
    before = sorted(site.rglob("*"))
    for name, cause in {**causes, "foreign": "another program's", "missing": "no file"}.items():
        done = henshin("restore", tmp_path / name, "--data", site)
        assert (done.returncode, cause in done.stderr) == (1, True), done.stderr
    assert (site / "henshin.sqlite3").read_bytes() == whole
    assert sorted(site.rglob("*")) == before


def test_a_backup_overwrites_nothing_and_says_why_it_cannot_be_taken(site, tmp_path):
    assert "exists already" in henshin("backup", site / "henshin.sqlite3", "--data", site).stderr
    assert "no folder" in henshin("backup", tmp_path / "nowhere" / "copy", "--data", site).stderr
    assert "no site" in henshin("backup", "--data", tmp_path / "other").stderr
    assert "pg_dump" in henshin("backup", "--data", site, env={"DATABASE_URL": "postgres:///henshin"}).stderr


def test_a_migration_is_preceded_by_a_backup_and_a_first_start_is_not(site):
    assert list((site / "backups").glob("before-migration-*")) == []
    query(site / "henshin.sqlite3", "DROP TABLE django_session")
    query(site / "henshin.sqlite3", "DELETE FROM django_migrations WHERE app = 'sessions'")
    for _ in range(2):
        assert henshin("sign-in-link", "--data", site).returncode == 0
    (backup,) = (site / "backups").glob("before-migration-*")
    tables = "SELECT name FROM sqlite_master WHERE name = 'django_session'"
    assert (query(backup, tables), query(site / "henshin.sqlite3", tables)) == ([], [("django_session",)])

    assert henshin("restore", backup, "--data", site).returncode == 0  # An older backup is brought up to date.
    assert (query(backup, tables), query(site / "henshin.sqlite3", tables)) == ([], [("django_session",)])


def test_one_backup_is_taken_a_day_and_the_last_seven_are_kept(tmp_path, monkeypatch):
    query(tmp_path / "site.sqlite3", "CREATE TABLE rounds (number)")
    monkeypatch.setattr(files, "live_database", lambda: tmp_path / "site.sqlite3")
    shelf = files.shelf(tmp_path / "site.sqlite3")
    older = [f"daily-2020-01-0{day}-120000-000.sqlite3" for day in range(1, 10)]
    others = ["before-migration-2019-01-01-120000-000.sqlite3", "henshin-2019-01-01-120000-000.sqlite3"]
    for name in older + others:
        (shelf / name).touch()
    (shelf / ".draft-abandoned").mkdir()
    os.utime(shelf / ".draft-abandoned", (0, 0))
    automatic.daily()
    automatic.daily()
    (today,) = {path.name for path in shelf.iterdir()} - {*older[3:], *others}
    assert len(list(shelf.iterdir())) == 9
    assert query(shelf / today, "SELECT name FROM sqlite_master") == [("rounds",)]


@pytest.mark.skipif(not os.environ.get("DATABASE_URL"), reason="needs PostgreSQL")
def test_a_whole_site_moves_to_postgresql_with_everyone_still_signed_in(site):
    with Server(site, "--demo", env=ON_SQLITE) as old:
        referee = Visitor(old)
        referee.get(old.path("Referee"))
        credentials = {"username": "ren", "password": "crimson-thunder-9"}
        assert referee.post("/account/password/", **credentials).status == 302
        old.shell("Picture.objects.create(campaign_id=1, data=b'\\0\\xff'); Foe.objects.last().delete()")
        rows = json.loads(old.shell(EVERY_ROW))
        backup = henshin("backup", "--data", site).stdout.strip()
    with Server(site) as new:
        assert henshin("restore", backup, "--data", site, env=new.env).returncode == 0
        assert json.loads(new.shell(EVERY_ROW)) == rows
        referee.server = new
        assert move(referee, "post", text="We have moved.").status == 204
        assert Visitor(new).submit("/sign-in/", **credentials).status == 302
        added = new.shell("print(Foe.objects.create(campaign_id=1, sheet={}).pk)")
        assert int(added) == rows["Foe"][-1]["id"] + 2
        assert "holds a site already" in henshin("restore", backup, "--data", site, env=new.env).stderr

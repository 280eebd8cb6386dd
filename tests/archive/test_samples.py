"""A database and exports from each format that Henshin has had still open, with nothing lost."""

import gzip
import subprocess

import pytest

from campaign.models.campaigns import FORMAT
from tests.archive.files import content_of, exported, import_campaign, send
from tests.archive.make_samples import PASSWORD, SAMPLES, USERNAME
from tests.playing import Person
from tests.server import COMMAND, ROOT, Server
from tests.visitor import Visitor

pytestmark = pytest.mark.parametrize(
    "folder", [SAMPLES / f"format-{n}" for n in range(1, FORMAT + 1)], ids=lambda f: f.name
)
PAGES = ["", "log/", "cast/", "bestiary/", "encounters/", "episodes/1/", "episodes/2/"]


def assert_holds(export, sample):
    """Every value of the sample, beside any column that has been added since."""
    now, then = content_of(export), content_of(sample)
    del then["format"]
    for name, rows in then.items():
        for row, was in zip(now[name], rows, strict=True):
            assert ({column: row[column] for column in was} if isinstance(was, dict) else row) == was, name


def test_the_sample_campaign_imports_whole(folder, owner):
    sample = (folder / "campaign.zip").read_bytes()
    referee = Person(import_campaign(owner, sample), owner)
    assert_holds(exported(referee), sample)
    assert {owner.get(referee.url("table") + page).status_code for page in PAGES} == {200}


def test_the_sample_character_and_bestiary_import_whole(folder, as_referee, campaign):
    for kind in ("bestiary", "character"):
        sample = (folder / f"{kind}.zip").read_bytes()
        assert send(as_referee.client, sample, as_referee.url("import-here")).status_code == 302
        assert_holds(exported(as_referee, f"export-{kind}", *campaign.characters.values_list("pk", flat=True)), sample)


def test_the_sample_database_restores_whole(folder, tmp_path):
    (backup := tmp_path / "backup").write_bytes(gzip.decompress((folder / "henshin.sqlite3.gz").read_bytes()))
    with Server(tmp_path / "data") as server:
        server.stop()
        subprocess.run([*COMMAND, "restore", backup, "--data", server.data], cwd=ROOT, env=server.env, check=True)
        server.start()
        referee = Visitor(server)
        assert referee.submit("/sign-in/", username=USERNAME, password=PASSWORD).status == 302
        assert {referee.get(f"/c/1/{page}").status for page in PAGES} == {200}
        assert_holds(referee.get("/c/1/export/").body, (folder / "campaign.zip").read_bytes())

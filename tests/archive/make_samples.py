"""Writes the sample database and exports of the current format. Run it with scripts/make-samples."""

import gzip
import os
from pathlib import Path
from tempfile import TemporaryDirectory

import django

SAMPLES = Path(__file__).parent / "samples"
USERNAME, PASSWORD = "referee", "sample-password"


def main(data):
    os.environ.pop("DATABASE_URL", None)
    os.environ.update(DJANGO_SETTINGS_MODULE="henshin.settings", HENSHIN_DATA=data)
    django.setup()
    from django.db import connection

    from campaign.accounts import set_credentials
    from campaign.models.campaigns import FORMAT
    from henshin import upkeep
    from henshin.archive import exporting
    from rules.registry import RULE_SETS
    from tests.archive.worlds import World

    upkeep.migrate()
    world = World(3, list(RULE_SETS), moves=8)
    set_credentials(world.referee.user, USERNAME, PASSWORD)
    folder = SAMPLES / f"format-{FORMAT}"
    folder.mkdir(parents=True, exist_ok=True)
    for kind, *which in (("campaign",), ("bestiary",), ("character", world.heroes[0].pk)):
        with (folder / f"{kind}.zip").open("wb") as file:
            getattr(exporting, kind)(file, world.referee, *which)
    connection.cursor().execute("VACUUM INTO %s", [database := f"{data}/sample.sqlite3"])
    (folder / "henshin.sqlite3.gz").write_bytes(gzip.compress(Path(database).read_bytes(), mtime=0))
    connection.close()
    print(folder)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(scratch)

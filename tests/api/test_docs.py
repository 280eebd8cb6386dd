import os
import re
import subprocess
import sys

from django.conf import settings

from combat.moves import TABLE_MOVES
from rules.registry import RULE_SETS
from tests.server import Server

PREPARE = """
from campaign.members import create_campaign
from campaign.models import User
from henshin.api import tokens
user = User.objects.create(name="Referee")
print(create_campaign(user, "Neon Guard", ["shojo", "roboteam"], {}).pk, tokens.issue(user, "Docs"))
"""
FIRST_PAGE = """
import sys
from django.test import Client
for path in ("/", "/api/v1/rule-sets"):
    print(Client(headers={"Host": "localhost"}).get(path).status_code, "ninja" in sys.modules)
"""


def test_the_manuals_script_plays_a_round_and_only_the_api_loads_the_api(tmp_path):
    (script,) = re.findall(r"```python\n(.*?)```", (settings.BASE_DIR / "docs/api.md").read_text("utf-8"), re.DOTALL)
    assert len([line for line in script.splitlines() if line]) <= 20
    with Server(tmp_path / "data") as server:
        campaign, token = server.shell(PREPARE).split()
        played = subprocess.run(
            [sys.executable, "-c", script, f"http://127.0.0.1:{server.port}/api/v1/campaigns/{campaign}"],
            env={**os.environ, "HENSHIN_TOKEN": token, "PYTHONIOENCODING": "utf-8", "no_proxy": "*"},
            capture_output=True,
            encoding="utf-8",
        )
        loaded = server.shell(FIRST_PAGE)
    assert played.returncode == 0, played.stderr
    assert re.search(r"Round 1 .*(takes \d|Nobody is hurt)", played.stdout), played.stdout
    assert loaded.splitlines() == ["200 False", "200 True"]


def test_the_reference_lists_every_move_and_loads_nothing_from_elsewhere(client, db):
    page = client.get("/api/", follow=True).text
    moves = [*TABLE_MOVES, *(f"{key}.{name}" for key, rules in RULE_SETS.items() for name in rules.moves)]
    assert [name for name in moves if f"<code>{name}</code>" not in page] == []
    assert not re.search(r'(src|href)="(https?:)?//', page)

"""The shape of the project: its migrations, its layers, and its queries."""

import ast

import pytest
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rules.registry import RULE_SETS

LAYERS = ["rules", "campaign", "characters", "combat", "henshin"]


def files(folder, pattern="*.py"):
    found = sorted((settings.BASE_DIR / folder).rglob(pattern))
    assert found
    return found


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module.partition(".")[0]


def test_no_migration_is_pending(db, capsys):
    call_command("makemigrations", dry_run=True)
    assert capsys.readouterr().out == "No changes detected\n"


@pytest.mark.parametrize("layer", LAYERS[:-1])
def test_imports_run_one_way(layer):
    forbidden = LAYERS[LAYERS.index(layer) + 1 :] + (["django"] if layer == "rules" else [])
    assert [(path, name) for path in files(layer) for name in imports(path) if name in forbidden] == []


@pytest.mark.parametrize("app", ["campaign", "characters", "combat"])
def test_an_app_and_its_templates_never_name_a_rule_set(app):
    names = [name.lower() for rules in RULE_SETS.values() for name in (rules.key, rules.title)]
    paths = files(app) + files(f"templates/{app}", "*.html")
    assert [(path, name) for path in paths for name in names if name in path.read_text("utf-8").lower()] == []


def test_queries_do_not_grow_with_the_log_the_cast_or_the_bestiary(as_referee, as_player, friend, mika, fight):
    def count(request, *address, **data):
        with CaptureQueriesContext(connection) as queries:
            request(*address, **data)
        return len(queries)

    def grow():
        hero = as_referee.build_hero("Extra", player=friend.pk)
        as_referee.moves("lend", hero=hero.figure_id, player=as_player.seat.pk)
        as_referee.does("bin-character", as_referee.build_hero("Gone").pk)
        as_referee.make_up(as_referee.prepare(), "Boss", keep="true")
        as_referee.make_up(fight, "Trooper", count=2, visibility="open")
        as_referee.roll_round({"heroes.1": "1 1", "foes.1": "1 1"})
        as_referee.says("Psst", to=as_player.seat.pk)
        as_player.says("Hello", voice=hero.figure_id)

    def counts():
        shared = [("table",), ("log",), ("cast",), ("sheet", mika.pk), ("episodes",), ("episode", 1)]
        own = [("bestiary",), ("encounters",), ("encounter", fight.pk), ("add-foes", fight.pk)]
        found = {("referee", page): count(as_referee.reads, *page) for page in shared + own}
        found |= {("player", page): count(as_player.reads, *page) for page in shared}
        for page in ("table", "cast", "episode:1"):
            found |= {(person.seat.role, page): count(person.follows, page) for person in (as_referee, as_player)}
        return found | {"move": count(as_player.moves, "shojo.check", hero=mika.figure_id, ability="attack")}

    grow()
    few = counts()
    for _ in range(3):
        grow()
    assert counts() == few

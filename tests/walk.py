"""Every address in the URLconf, filled in for a planted campaign."""

import re
from io import BytesIO
from itertools import cycle, product
from zipfile import ZipFile

from django.conf import settings
from django.db import connection, transaction
from django.http import HttpResponse
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from combat.moves import TABLE_MOVES
from rules.registry import RULE_SETS
from tests.planted import live_pages, secrets_in
from tests.playing import new_key

GAMES = ["shojo"]
MOVES = [*TABLE_MOVES, *(f"{key}.{name}" for key in GAMES for name in RULE_SETS[key].moves)]
DIALOGS = [
    (path.parts[-3], path.parts[-2], path.stem)
    for role in ("referee", "player")
    for path in sorted((settings.BASE_DIR / "templates").glob(f"*/{role}/*.html"))
    if path.parts[-3] in ("combat", *GAMES)
]


_WRITE = re.compile(r'(INSERT INTO|UPDATE|DELETE FROM) "(campaign|characters|combat)_')


def routes(patterns=None, outer=()):
    """Each URL's name, with the names of its parameters."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        parameters = (*outer, *pattern.pattern.regex.groupindex)
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, parameters)
        else:
            yield pattern.name or str(pattern.pattern), parameters


def ids_of(world):
    return {
        "member_id": [world.friend],
        "claim_id": [1],
        "character_id": [world.own_hero, world.other_hero, world.lent_hero],
        "note_number": [1, 2],
        "note_version_id": world.note_versions,
        "foe_id": [world.foe],
        "fighter_id": world.fighters,
        "encounter_id": [world.fight, world.prepared],
        "entry_id": world.entries,
        "picture_id": world.pictures,
        "row_id": [world.binned_hero],
    }


def addresses(world, ids):
    """Each URL's name, with a path and a query for every way of filling it in."""
    values = {"campaign_id": [world.campaign], "token": [world.invite], "game": ["shojo"], "number": [1], **ids}
    values |= {"before": [10**6], "after": [0], "season": [1]}
    values |= {"screen_token": [world.screen], "picture_number": [1, 2]}
    notes = [(world.campaign, number) for number in values["note_number"]]
    values["kind"] = ["character"]
    queries = {
        "search": ["?q=zz", "?q=e", *(f"?q=zz&only={group}" for group in ("Log", "Notes", "Bestiary", "Encounters"))],
        "screen-news": ["?version=0"],
        "note-picture": ["", "?small"],
        "live": [f"?page={page}" for page in live_pages(world)],
        "table": ["", "?as=player"],
        "earlier": ["?page=log", "?page=table:player"],
        "later": ["?page=log", "?page=table:player"],
        "entry": ["", "?count=500&dialect=markdown"],
        "episode": ["", "?show=starred", "?show=dice", f"?who={world.own_hero}", f"?after=1&fight={world.fight}"]
        + [f"?at={pk}" for pk in world.entries[:3]],
        "replay": ["", *(f"?at={at}&frame" for at in (2, 3, 4, 8, 999))],
        "add-foes": ["", "?new"],
        "panel": [f"?figure={id}" for id in (f"h{world.own_hero}", *(f"f{pk}" for pk in world.fighters[:2]))],
    }
    special = {
        "handout": [(*note, picture) for note in notes for picture in (0, 1, 2)],
        "restore-note": [(*note, version) for note, version in zip(cycle(notes), values["note_version_id"])],
        "move": [(world.campaign, name) for name in MOVES],
        "panel": [(world.campaign, folder, name) for folder, _, name in DIALOGS],
    }
    for name, parameters in dict(routes()).items():
        for args in special.get(name) or product(*(values[parameter] for parameter in parameters)):
            for query in queries.get(name, [""]):
                yield name, reverse(name, args=args) + query


def form_for(world):
    """One form that names the secrets in every field that a view or a move reads."""
    hidden = f"f{world.fighters[0]}"
    figures = dict.fromkeys(["fighter", "hero", "heroes", "pilot", "pilots", "voice"], hidden)
    rows = {"encounter": world.fight, "foe": world.foe, "player": world.friend, "episode": 1, "step": 1}
    words = {"field": "notes", "value": "x", "base": "y", "text": "x", "name": "x", "game": "shojo", "prompt": "1-1"}
    choices = {"ability": "attack", "form": "mecha", "place": "2", "visibility": "open", "how": "roll", "fit": "not"}
    numbers = dict.fromkeys(["round", "rounds", "stamina", "benched", "ally", "allowed"], 1)
    return figures | rows | words | choices | numbers | {"gate": "none", "role": "player"}


def unzipped(content):
    with ZipFile(BytesIO(content)) as archive:
        return " ".join(archive.read(name).decode(errors="replace") for name in archive.namelist())


class Visitor:
    """Each request meets the campaign as it was planted, unless an earlier one was to `keep` its change."""

    def __init__(self, world, who):
        self.client, self.session = Client(), world.sessions[who]

    def send(self, method, path, form=None, keep=False):
        self.client.cookies.clear()
        self.client.cookies[settings.SESSION_COOKIE_NAME] = self.session
        statements = []

        def note(execute, sql, *rest):
            statements.append(sql)
            return execute(sql, *rest)

        with transaction.atomic(), connection.execute_wrapper(note):
            if method == "GET":
                response = self.client.get(path)
            else:
                response = self.client.post(path, form, headers={"X-Move-Key": new_key()})
            if response.streaming:
                response = HttpResponse(unzipped(response.getvalue()), headers=response.headers)
            response.wrote = any(map(_WRITE.match, statements))
            transaction.set_rollback(not keep)
        response.secrets = secrets_in(f"{response.headers} {response.text}")
        return response

"""What the operations do, and how they refuse."""

import pytest
from django.test import Client

from campaign import reading
from characters import bestiary
from tests.playing import HEROES_HIT, PAIRS, new_key

RECIPE = {name.removeprefix("shojo."): face for name, face in PAIRS.items()}


def test_a_player_builds_and_edits_a_character_that_the_pages_then_show(players, as_referee):
    made = players.does("POST", "/characters", {"name": "Yui", "recipes": {"shojo": RECIPE}})
    assert (made["player_id"], made["sheets"]["shojo"]["sheet"]["attack"]) == (players.seat.pk, 12)
    path = f"/characters/{made['id']}"
    players.changes(path, {"background": "Raised by robots."})
    assert players.changes(f"{path}/sheets/shojo", {"attack": 14})["sheets"]["shojo"]["sheet"]["attack"] == 14
    assert "Raised by robots." in as_referee.reads("sheet", made["id"])


def test_a_player_edits_only_their_own_and_makes_characters_only_for_themselves(players, referees, mika, teo, friend):
    assert "Only its player" in players.is_refused(403, "PATCH", f"/characters/{teo.pk}", {"changes": {"name": "X"}})
    players.is_refused(403, "PATCH", f"/characters/{teo.pk}/sheets/shojo", {"changes": {"attack": 1}})
    players.is_refused(422, "PATCH", f"/characters/{mika.pk}", {"changes": {"tactics": "X"}})
    players.is_refused(422, "POST", "/moves/shojo.check", {"hero": teo.figure_id, "ability": "attack"})
    assert players.does("POST", "/characters", {"player": friend.pk})["player_id"] == players.seat.pk
    referees.does("POST", f"/characters/{teo.pk}/hand-over", {"player": players.seat.pk})
    assert players.changes(f"/characters/{teo.pk}", {"name": "X"})["name"] == "X"


def test_changes_are_saved_together_or_not_at_all_and_never_over_an_unseen_one(players, mika):
    path = f"/characters/{mika.pk}"
    reason = players.is_refused(422, "PATCH", path, {"changes": {"notes": "Kept?", "name": ""}})
    assert reason == "name: Name cannot be left empty."
    players.changes(path, {"notes": "Theirs"})
    edit = {"changes": {"name": "Mi", "notes": "Mine"}, "bases": {"notes": ""}}
    assert "“Theirs”" in players.is_refused(409, "PATCH", path, edit)
    assert players.does("PATCH", path, edit | {"bases": {"notes": "Theirs"}})["notes"] == "Mine"


def test_a_sheet_for_a_game_turned_on_later_with_its_dice_and_its_lists(players, campaign, mika):
    campaign.rule_sets = ["shojo", "roboteam", "ninja"]
    campaign.save(update_fields=["rule_sets"])
    sheets = f"/characters/{mika.pk}/sheets"
    (entry,) = players.does("POST", "/creation-dice/roboteam", {})
    assert entry["workings"]
    assert set(players.does("POST", f"{sheets}/roboteam", {})["sheets"]) == {"shojo", "roboteam"}
    assert "Roll" in players.is_refused(422, "POST", f"{sheets}/ninja", {"recipe": {}})
    players.does("POST", "/creation-dice/ninja", {})
    players.does("POST", f"{sheets}/ninja", {"recipe": {}})
    assert "already" in players.is_refused(422, "POST", f"{sheets}/ninja", {})

    preset = next(iter(Client().get("/api/v1/rule-sets/ninja").json()["sheet"]["properties"]["techniques"]["presets"]))
    added = players.changes(f"{sheets}/ninja", {"techniques.77": preset, "techniques.77.ki": 3})
    assert added["sheets"]["ninja"]["sheet"]["techniques"]["77"]["ki"] == 3
    removed = players.changes(f"{sheets}/ninja", {"techniques.77": None})
    assert "77" not in removed["sheets"]["ninja"]["sheet"]["techniques"]


def test_a_referee_prepares_an_encounter(referees, campaign):
    bestiary.stock(campaign)
    made = referees.does("POST", "/encounters", {"rule_set": "shojo", "name": "Docks", "setup": {"gate": "unhurt"}})
    path = f"/encounters/{made['id']}"
    referees.moves("add-foe", encounter=made["id"], foe=referees.reads("/bestiary")[0]["id"], count=2)
    changed = referees.changes(path, {"notes": "At dawn", "may_merge": False})
    assert (changed["notes"], changed["setup"]) == ("At dawn", {"gate": "unhurt", "may_merge": False})
    referees.changes(f"{path}/fighters/{changed['fighters'][1]['id']}", {"name": "Boss"})
    assert referees.reads("/encounters")[0]["fighters"][1]["name"] == "Boss"


def test_a_move_tells_what_it_logged_and_can_be_undone(referees, players, fight):
    prompt = referees.reads("/table")["boards"]["shojo"]["stage"]["prompt"]
    dice = {side: {"1": HEROES_HIT[f"{side}.1"]} for side in ("heroes", "foes")}
    told = referees.moves("shojo.roll", prompt=prompt, **dice)
    assert [die["face"] for die in told[0]["workings"][0]["dice"]] == [6, 5]
    referees.is_refused(422, "POST", "/moves/shojo.roll", {"prompt": prompt})
    assert players.reads("/table")["undo"] is None
    *undone, notice = referees.moves("undo", step=referees.reads("/table")["undo"]["step"])
    assert [(entry["id"], entry["undone"]) for entry in undone] == [(entry["id"], True) for entry in told]
    assert "takes back" in notice["text"]


def test_a_repeated_key_acts_once(players, campaign):
    key, other = new_key(), new_key()
    assert len({players.does("POST", "/characters", {}, key)["id"] for _ in range(2)}) == 1
    assert [len(players.does("POST", "/moves/post", {"text": "Hi"}, other)["entries"]) for _ in range(2)] == [1, 0]
    assert "something else" in players.send("POST", "/characters", {}, other).json()["detail"]
    assert campaign.characters.count() == 1


def test_the_log_pages_both_ways(players):
    for number in range(reading.PAGE + 2):
        players.moves("post", text=str(number))
    last = players.reads("/log")
    first = players.reads(f"/log?before={last['entries'][0]['id']}")
    assert ([entry["text"] for entry in first["entries"]], first["more"], last["more"]) == (["0", "1"], False, True)
    assert players.reads(f"/log?after={first['entries'][-1]['id']}") == last | {"more": False}


@pytest.mark.parametrize(
    ("status", "method", "path", "body", "cause"),
    [
        (400, "POST", "/moves/post", b"{'text': 1}", "double quotes"),
        (400, "POST", "/moves/post", b'{"text": NaN}', "float"),
        (400, "POST", "/moves/post", b'{"text": "\\ud800"}', "surrogates"),
        (400, "POST", "/moves/post", b"[" * 100_000, "recursion"),
        (422, "POST", "/moves/post", ["Hi"], "dictionary"),
        (422, "POST", "/moves/post", None, "A post cannot be left empty."),
        (422, "POST", "/moves/dance", {}, "no such move"),
        (422, "POST", "/characters", {"nmae": "Yui"}, "nmae"),
        (422, "GET", "/log?after=x", None, "after"),
        (422, "GET", "/table?group=5", None, "group"),
        (404, "GET", "/dance", None, "/api/v1/docs"),
        (404, "GET", f"/characters/{10**30}", None, "does not exist"),
        (405, "DELETE", "/log", None, "method"),
    ],
    ids=range(13),
)
def test_a_bad_request_is_told_its_cause(players, status, method, path, body, cause):
    assert cause in players.is_refused(status, method, path, body)

"""Every rule set, played at random through the API alone, against a secret foe and a hidden one."""

import re
from collections import Counter
from random import Random

import pytest
from django.test import Client

from campaign.games import FAIR_DICE
from rules.registry import RULE_SETS

SECRETS = r"\b77,?[01]\d\d\b|Lurkerzz|Riddlezz"
# The numbers that a foe keeps to itself. What it deals in damage is told to those whom it hits.
SHEETS = {
    "shojo": {"score": 77001, "defence": 77002, "stamina": 77050, "score_name": "Riddlezz"},
    "roboteam": {"kind": "mooks"},
    "ninja": {"health": 77050, "ki": 77051, "defense": 3, "awareness": 77002, "belt": "Riddlezz"},
    "anime2030": {"dx": 77001, "ht": 77002, "hp": 77090, "dodge": 77003, "look": "Riddlezz"},
    "ranger": {"strength": 77001, "skill": 77002, "tech": 77003, "hp": 77099},
}
# Moves that no default makes, and that bring the foe's numbers into play.
MAIN = {
    "shojo": ["shojo.roll"],
    "roboteam": ["roboteam.send-mooks"],
    "ninja": ["ninja.advance"],
    "ranger": ["ranger.roll-order", "ranger.act", "ranger.act", "ranger.act"],
}
ODD = [None, True, -1, 1.5, 10**30, "", "\0", "9" * 5000, [], [1], [[]], {}, {"1": None}, {"x": {"y": []}}]


class Game:
    def __init__(self, game, campaign, referees, players):
        campaign.rule_sets = [game]
        campaign.save()
        self.key, self.random = game, Random(1)
        self.moves = Client().get(f"/api/v1/rule-sets/{game}").json()["moves"]
        self.heroes = [players.does("POST", "/characters", {})["figure_id"] for _ in range(2)]
        id = referees.does("POST", "/encounters", {"rule_set": game, "name": "Ambush"})["id"]
        for name, visibility in (("Mirage", "secret"), ("Lurkerzz", "hidden")):
            referees.moves("make-up-foe", encounter=id, name=name, visibility=visibility, sheet=SHEETS[game])
        self.foe = referees.reads(f"/encounters/{id}")["fighters"][0]["figure_id"]
        referees.moves("start-episode")
        referees.moves("start-fight", encounter=id)

    def guess(self, name, prompt):
        """Values for a move, from its schema and the names of its fields."""
        schema, pick = self.moves[name]["values"], self.random.choice
        hero, anyone = pick(self.heroes), pick([*self.heroes, self.foe])
        known = {"prompt": prompt, "hero": hero, "fighter": anyone, "foe": self.foe, "action": "attack"}
        known |= {"heroes": self.heroes, "targets": [hero]}
        values = {}
        for field, kind in schema.get("properties", {}).items():
            if field in known and kind.get("type") != "object":
                values[field] = known[field]
            elif field in schema.get("required", ()):
                values[field] = pick(kind.get("enum") or [{"integer": 3, "boolean": True}.get(kind.get("type"), hero)])
        return values


@pytest.fixture(params=RULE_SETS)
def game(request, campaign, referees, players, monkeypatch):
    monkeypatch.setitem(vars(FAIR_DICE), "source", Random(1))
    return Game(request.param, campaign, referees, players)


def test_a_fight_is_played_and_players_learn_no_secret(game, referees, players):
    made, told, pick = Counter(), "", game.random.choice
    for _ in range(35):
        prompts, theirs = referees.reads("/prompts"), players.reads("/prompts")
        assert all(set(prompt["heroes"]) & set(game.heroes) for prompt in theirs if prompt["default"])
        defaults = [(who, p["default"]) for who, ps in ((referees, prompts), (players, theirs)) for p in ps]
        if (defaults := [pair for pair in defaults if pair[1]]) and game.random.random() < 0.6:
            who, default = pick(defaults)
            who.moves(default["move"], **default["values"])
            made[default["move"]] += 1
        else:
            (board,) = referees.reads("/table")["boards"].values()
            ids = [prompt["id"] for prompt in prompts if not prompt["optional"]] or [board["stage"].get("prompt", "")]
            for name in [*MAIN.get(game.key, ()), *game.random.sample(list(game.moves), 2)]:
                response = referees.send("POST", f"/moves/{name}", game.guess(name, pick(ids)))
                assert response.status_code in (200, 422), name
                made[name] += response.status_code == 200
        told += str([theirs, players.reads("/table")])
    log = {"entries": [{"id": 0}], "more": True}
    while log["more"]:
        log = players.reads(f"/log?after={log['entries'][-1]['id']}")
        told += str(log)
    assert not re.findall(f".{{0,80}}(?:{SECRETS})", told + str(players.reads("/characters")))[:3]
    assert "Mirage" in told
    assert re.search(SECRETS, str(referees.reads("/table")))
    assert len(+made) >= 6, made
    assert all(made[name] for name in MAIN.get(game.key, ())), made


def test_any_json_in_any_field_of_any_move_is_taken_or_refused(game, referees):
    shared = Client().get("/api/v1/moves").json() if "shojo.roll" in game.moves else {}
    game.moves |= shared
    for name, move in game.moves.items():
        for field in move["values"].get("properties", ()):
            for value in game.random.sample(ODD, 4):
                response = referees.send("POST", f"/moves/{name}", game.guess(name, "1-1") | {field: value})
                assert response.status_code in (200, 422), (name, field, value)
    assert referees.reads("/table")["boards"]

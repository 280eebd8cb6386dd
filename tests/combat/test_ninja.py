"""Ninja vs. Samurai through the site: its secrets, and undoing each of its moves."""

import re
from random import Random

import pytest

from campaign.models import Campaign
from characters import creation
from combat.moves import make_move
from rules.dice import Dice
from rules.ninja import NINJA
from tests.combat.random_play import state_of
from tests.playing import new_key


@pytest.fixture
def campaign(db):
    return Campaign.objects.create(name="Iga", rule_sets=["ninja"])


@pytest.fixture
def kaede(as_player):
    creation.roll_dice(as_player.seat, NINJA, Dice(Random(1)), "12 9 3 4 4 4 2 3 4 6")
    return creation.roll(as_player.seat, as_player.seat, Dice(Random(1)), "Kaede")


@pytest.fixture
def melee(as_referee, kaede):
    as_referee.moves("quick-fight", game="ninja")
    return as_referee.seat.campaign.encounters.get()


def bring(referee, fight, name, visibility="secret", **sheet):
    values = {"encounter": fight.pk, "name": name, "visibility": visibility, "sheet": sheet}
    make_move(referee.seat, "make-up-foe", values, new_key())
    return fight.fighters.last()


def answer(person, move, kind=None, **values):
    board = person.table.boards["ninja"]
    prompt = next(prompt.id for prompt in board.prompts if prompt.kind == kind) if kind else board.stage.prompt
    person.moves(f"ninja.{move}", prompt=prompt, **values)


# A number’s last digits are left open, and a timestamp’s microseconds are no secret.
SECRETS = {
    "Health": r"(?<![\d.])553,?\d{3}\b",
    "Ki": r"(?<![\d.])642,?\d{3}\b",
    "armour": r"(?<![\d.])731,?\d{3}\b",
    "Stamina": r"(?<![\d.])376,?\d{3}\b",
    "Defense": r"(?<![\d.])287,?\d{3}\b",
    "Physical Beauty": r"(?<![\d.])465,?\d{3}\b",
    "Movement": r"(?<![\d.])918,?\d{3}\b",
    "a Control bonus": r"(?<![\d.])129,?\d{3}\b",
    "an Action bonus": r"(?<![\d.])196,?\d{3}\b",
    "a stranger's score": r"(?<![\d.])814,?\d{3}\b",
    "a technique": "Fangzz",
    "a weapon": "Bladezz",
    "a costume": "Robezz",
    "a belt": "Sashzz",
    "a hidden foe": "Lurkerzz",
    "a chance": r"\b\d+%",
}


def test_planted_secrets_reach_the_referee_and_never_a_player(as_referee, as_player, kaede, melee):
    scores = {"health": 553_500, "ki": 642_500, "armour": 731_500, "stamina": 376_500, "defense": 287_500}
    lists = {
        "techniques": {"1": {"name": "Fangzz", "ki": 1, "control": 129_100, "action": 196_100, "counter": True}},
        "weapons": {"1": {"name": "Bladezz", "damage": 1}},
        "costumes": {"1": {"name": "Robezz"}},
    }
    foe = bring(as_referee, melee, "Oni", beauty=465_100, movement=918_100, belt="Sashzz", **scores, **lists).figure_id
    lurker, hero = bring(as_referee, melee, "Lurkerzz", "hidden").figure_id, kaede.figure_id
    seen = {as_referee: "", as_player: ""}

    def then(move, kind=None, **values):
        answer(as_referee, move, kind, **values)
        for person in seen:
            seen[person] += person.reads("table") + str(person.follows("table")["regions"])
        seen[as_player] += as_player.reads("panel", "ninja", "persuade", figure=foe)
        seen[as_player] += as_player.reads("panel", "ninja", "recovery")

    then("wear", fighter=foe, costume="1")
    then("wield", fighter=foe, weapon="1")
    then("set-number", fighter=lurker, number="health", value=10)
    then("care", fighter=lurker)
    then("roll-control", **{f"dice.{hero}": 12, f"dice.{foe}": 1})
    then("attack", target=foe, die=1)
    then("react", technique="1", die=6)
    then("advance")
    then("attack", target=hero, technique="1")
    then("react")
    then("hold")
    then("ready", fighter=foe, technique="1")
    then("roll-control")
    then("set-number", fighter=foe, number="health", value=553_100)
    then("rest", fighter=foe)
    for against in (foe, "stranger"):
        then("call-test", fighter=hero, goal="join", against=against, number=814_100)
        then("roll-test", "test")
    then("set-number", fighter=foe, number="stamina", value=0)
    then("orders", fighter=foe, orders="never")
    then("play-on", below=553_400)
    as_referee.undo()
    seen[as_player] += as_player.reads("log") + str(as_player.follows("table")) + as_player.reads("sheet", kaede.pk)

    found = {person: {name for name, pattern in SECRETS.items() if re.search(pattern, seen[person])} for person in seen}
    assert found == {as_referee: set(SECRETS), as_player: set()}
    assert "not at the table" in as_player.cannot("ninja.ask-test", fighter=hero, against=lurker)


def test_a_player_sees_the_chance_of_each_roll_against_an_open_foe(as_referee, as_player, kaede, melee):
    hero, foe = kaede.figure_id, bring(as_referee, melee, "Oni", "open", beauty=4, defense=2).figure_id

    def dock():
        return as_player.follows("table")["regions"]["dock"]

    as_player.moves("ninja.wield", fighter=hero, weapon="")
    assert "Ready · 50%" in dock()
    answer(as_referee, "roll-control", **{f"dice.{hero}": 12, f"dice.{foe}": 1})
    assert "Strike · 42%" in dock()
    answer(as_referee, "hold")
    answer(as_referee, "roll-control", **{f"dice.{hero}": 1, f"dice.{foe}": 12})
    answer(as_referee, "attack", target=hero, die=3)
    assert "React · 67%" in dock()
    answer(as_referee, "call-test", fighter=hero, goal="join", against=foe)
    assert "Roll · 50%" in dock()


def test_a_persuaded_foe_changes_side_and_undo_sends_it_back(as_referee, as_player, kaede, melee):
    guard = bring(as_referee, melee, "Guard", beauty=0)
    answer(as_referee, "call-test", fighter=kaede.figure_id, goal="join", against=guard.figure_id)
    answer(as_player, "roll-test", "test", die=6)
    assert melee.fighters.get().ally
    as_referee.undo()
    assert not melee.fighters.get().ally


def test_every_move_can_be_undone_and_redone(campaign, as_referee, as_player, kaede, melee):
    hero, made = kaede.figure_id, set()
    foe = bring(as_referee, melee, "Oni", strength=3, armour=5, health=200).figure_id

    def check(move, kind=None, **values):
        before = state_of(campaign)
        answer(as_referee, move, kind, **values)
        after = state_of(campaign)
        assert all(person.reads("table") for person in (as_referee, as_player))
        as_referee.undo()
        assert state_of(campaign) == before != after, move
        as_referee.redo()
        assert state_of(campaign) == after, move
        made.add(move)

    check("wield", fighter=hero, weapon="")
    check("wear", fighter=hero, costume="1")
    check("ready", fighter=hero, die=12)
    check("roll-control", **{f"dice.{foe}": 1})
    check("advance")
    check("attack", target=foe, die=6, reaction=1)
    check("mend", fighter=foe)
    check("ask-test", fighter=hero, attribute="stealth")
    check("allow-test", "request", against="difficulty", number=5)
    check("roll-test", "test")
    check("call-test", fighter=foe, against=hero)
    check("drop-test", "test")
    check("hold")
    check("set-number", fighter=hero, number="health", value=13)
    check("roll-control", **{f"dice.{foe}": 12, f"dice.{hero}": 1})
    check("attack", target=hero)
    check("react", yields=True)
    check("roll-hours", "hours")
    assert "Medical care" in as_referee.reads("panel", "ninja", "recovery")
    check("pass-time", days=1)
    check("rest", fighter=hero)
    check("care", fighter=hero)
    check("orders", fighter=hero, orders="never")
    check("play-round")
    check("play-on", below=80)
    assert made == set(NINJA.moves)
    check("set-number", fighter=hero, number="health", value=0)


def test_standing_orders_carry_a_hero_through_a_round(as_referee, as_player, kaede, melee):
    hero, foe = kaede.figure_id, bring(as_referee, melee, "Oni", defense=0).figure_id
    for kind in NINJA.routine:
        as_player.moves("set-orders", hero=hero, order=f"ninja.{kind}", standing="true")
    answer(as_referee, "roll-control", **{f"dice.{hero}": 12, f"dice.{foe}": 1})
    board = as_referee.table.boards["ninja"]
    assert (board.stage.round, [prompt.kind for prompt in board.prompts]) == (2, ["control"])
    assert as_referee.reads("log").count("an unopposed hit") == 4

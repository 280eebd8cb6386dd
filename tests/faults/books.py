"""Run on a server's own database: making the table, and checking afterwards that everything adds up."""

from random import Random

from django.conf import settings
from django.db import connection

from campaign.changes import changing
from campaign.members import create_campaign
from campaign.models import Campaign, Role, User
from campaign.models.campaigns import Receipt
from characters import creation
from combat.moves import make_move
from rules.dice import Dice
from tests.planted import session_of

REFEREES, FATE, STAMINA = 8, 5000, 100_000


def open_table():
    """One hero and one foe, who trade blows for ever. Every referee can make every move."""
    campaign = create_campaign(User.objects.create(name="Seat 0"), "Club", ["shojo", "roboteam"], {})
    for number, role in enumerate([Role.REFEREE] * (REFEREES - 1) + [Role.PLAYER], 1):
        campaign.members.create(user=User.objects.create(name=f"Seat {number}"), name=f"Seat {number}", role=role)
    seats = list(campaign.members.order_by("pk"))
    with changing(campaign.pk) as seats[0].campaign:
        hero = creation.roll(seats[0], seats[-1], Dice(Random(1)))
    hero.sheets["shojo"] |= {"attack": 12, "defence": 10, "stamina": STAMINA}
    hero.save()

    def move(name, /, **typed):
        make_move(seats[0], name, typed, f"setting-up-{Receipt.objects.count()}")

    move("start-episode")
    move("quick-fight", game="shojo")
    villain = {"score": 12, "defence": 10, "stamina": STAMINA}
    move("make-up-foe", encounter=campaign.encounters.get().pk, name="Villain", sheet=villain)
    move("shojo.transform-all", form="henshin")
    move("roboteam.set-number", hero=hero.figure_id, number="fate", value=FATE)
    return {
        "campaign": campaign.pk,
        "hero": hero.figure_id,
        "seats": [seat.pk for seat in seats],
        "sessions": [session_of(seat.user) for seat in seats],
        "cookies": [settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME],
    }


def audit():
    campaign = Campaign.objects.get()
    hero, fight, entries = campaign.characters.get(), campaign.encounters.get(), list(campaign.entries.order_by("pk"))
    clashes = [entry.data for entry in entries if entry.data.get("kind") == "clash"]
    assert [clash["round"] for clash in clashes] == list(range(1, fight.fight["round"]))
    assert hero.conditions["shojo"]["wounds"] == sum(clash["foes"]["deals"] for clash in clashes)
    assert fight.fighters.get().condition.get("wounds", 0) == sum(clash["heroes"]["deals"] for clash in clashes)
    rerolls = sum(entry.data.get("reroll", False) for entry in entries)
    assert hero.conditions["roboteam"]["fate"] == FATE - rerolls
    undoable = {id for step in campaign.steps.all() for id in step.entries}
    assert {entry.pk for entry in entries if entry.data.get("kind") == "clash"} <= undoable
    if connection.vendor == "sqlite":
        assert connection.cursor().execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    return {
        "keys": list(Receipt.objects.exclude(key__startswith="setting-up").values_list("key", flat=True)),
        "lines": [int(entry.text[5:-1]) for entry in entries if entry.text.startswith("Line ")],
        "entries": [entry.pk for entry in entries],
        "rounds": len(clashes),
        "rerolls": rerolls,
        "version": campaign.version,
    }

"""Each ability is played with its stat at 7, and every d6 showing 3. Results are measured in play."""

import pytest

from rules.ranger.catalogue import BY_STAT, CATALOGUE
from rules.refusal import Refusal
from tests.rules.ranger.table import fight, foe, ranger

FOES, ALLIES = ["f1", "f2", "f3", "f4", "f5"], ["a1", "a2", "a3", "a4"]
STATS = ["strength", "speed", "skill", "tech", "piloting", "color"]
EPISODE = 5  # more rounds than anything else lasts


def on(ids, **changes):
    return dict.fromkeys(ids.split(), changes)


# Its cost, its text, and what changes for whom. A list is the change in each of that fighter's next turns.
# fmt: off
EXPECTED = {
    "Meteor Knuckle": (1, "One foe: 4 × Strength damage", on("f1", hp=-28)),
    "Fault Line": (1, "Up to 3 foes: Strength + 2 damage, and −2 Speed for 2 rounds",
                   on("f1 f2 f3", hp=-9, speed=[-2] * 2)),
    "Giant Swing": (1, "One foe: 2 × Strength damage, and loses 1 turn", on("f1", hp=-14, lost=1)),
    "Last-Gasp Haymaker": (0, "One foe: 5 × Strength damage, and the user loses 1 turn",
                           on("f1", hp=-35) | on("me", lost=1)),
    "Get Behind Me!": (0, "One ally: a shield of 3 × Strength", on("a1", stops=21)),
    "Battle Roar": (0, "Self: heals Strength, and +6 damage dealt for 3 rounds", on("me", hp=7, deals=[6] * 3)),
    "Hundred-Hand Rush": (1, "One foe: Speed + 6d6 damage", on("f1", hp=-25)),
    "Afterimage": (1, "One foe: 2 × Speed damage, and the user gets +3 to contests for 3 rounds",
                   on("f1", hp=-14) | on("me", contests=[3] * 3)),
    "Cyclone Lap": (1, "Every foe: Speed + 3 damage", on("f1 f2 f3 f4 f5", hp=-10)),
    "Tied Shoelaces": (1, "Up to 2 foes: loses 1 turn", on("f1 f2", lost=1)),
    "Just in Time": (0, "One ally: heals 2 × Speed, and +3 Speed for 2 rounds", on("a1", hp=14, speed=[3] * 2)),
    "Friction Burn": (0, "One foe: Speed damage, and 5 damage a turn for 3 rounds", on("f1", hp=-7, ticks=[-5] * 3)),
    "Sunset Slash": (1, "One foe: 3 × Skill + 2d6 damage", on("f1", hp=-27)),
    "Trick Shot": (0, "Up to 3 foes: Skill damage", on("f1 f2 f3", hp=-7)),
    "Disarming Flourish": (1, "One foe: 2 × Skill damage, and −5 damage dealt for 3 rounds",
                           on("f1", hp=-14, deals=[-5] * 3)),
    "Pressure Point": (2, "One foe: Skill damage, and loses 2 turns", on("f1", hp=-7, lost=2)),
    "Mark the Weak Spot": (1, "One foe: 2 × Skill damage, and −3 to contests for 3 rounds",
                           on("f1", hp=-14, contests=[-3] * 3)),
    "Riposte Stance": (1, "One foe: 2 × Skill damage, and the user gets a shield of 12",
                       on("f1", hp=-14) | on("me", stops=12)),
    "Hard-Light Buckler": (2, "Self: a shield of Tech, and Tech defends at +2 for the episode",
                           on("me", stops=7, tech_defends=[9] * EPISODE)),
    "Targeting Visor": (2, "One ally: +4 damage dealt for the episode", on("a1", deals=[4] * EPISODE)),
    "Medic Drone": (2, "One ally: heals Tech, and 3 healing a turn for the episode",
                    on("a1", hp=7, ticks=[3] * EPISODE)),
    "Servo Harness": (2, "One ally: +4 Strength for the episode", on("a1", strength=[4] * EPISODE)),
    "Orbital Lance": (2, "One foe: 4 × Tech + 1d6 damage", on("f1", hp=-31)),
    "Signal Jammer": (2, "Up to 3 foes: −2 to contests for the episode", on("f1 f2 f3", contests=[-2] * EPISODE)),
    "Ranger Cycle": (1, "Self: a vehicle with 4 × Piloting HP", on("me", vehicle=28)),
    "Sky Board": (0, "Self: a vehicle with 2 × Piloting HP, and +2 to contests for 3 rounds",
                  on("me", vehicle=14, contests=[2] * 3)),
    "Motor Pool": (2, "Up to 3 allies: a vehicle with Piloting + 5 HP", on("a1 a2 a3", vehicle=12)),
    "Strafing Run": (1, "Up to 2 foes: Piloting + 2d6 damage", on("f1 f2", hp=-13)),
    "Pit Stop": (0, "One ally: heals 3 × Piloting, and +2 Piloting for 2 rounds", on("a1", hp=21, piloting=[2] * 2)),
    "Shadow of the Zord": (1, "One foe: 3 × Piloting damage, and −3 Strength for 2 rounds",
                           on("f1", hp=-21, strength=[-3] * 2)),
    "Spirit Beast": (1, "One foe: 3 × Color + 6 damage", on("f1", hp=-27)),
    "Rainbow Rally": (1, "Every ally: heals Color + 2", on("a1 a2 a3 a4 me", hp=9)),
    "Prism Wall": (1, "Up to 3 allies: a shield of Color + 3", on("a1 a2 a3", stops=10)),
    "Backdrop Explosion": (1, "Up to 4 foes: Color damage, and −2 damage dealt for 2 rounds",
                           on("f1 f2 f3 f4", hp=-7, deals=[-2] * 2)),
    "Borrowed Light": (1, "One foe: 2 × Color damage, and the user gets 5 healing a turn for 3 rounds",
                       on("f1", hp=-14) | on("me", ticks=[5] * 3)),
    "True Colors": (1, "Self: a shield of 2 × Color, and +4 Color for 3 rounds", on("me", stops=14, color=[4] * 3)),
}
# fmt: on
PROBE = {"name": "Probe", "base": 40, "cost": 0}


def staged(name):
    """Everyone is hurt, so that healing shows."""
    me = ranger("me", name, hp=200, wounds=100, **{CATALOGUE[name].stat: 7})
    return fight(me, *(ranger(id, hp=200, wounds=100) for id in ALLIES), *(foe(id, PROBE) for id in FOES))


def struck(show, id):
    """What a hit on this fighter would offer and do, without keeping it."""
    kept, before = show.state, show.numbers(id)
    attacker, action = ("a4", "weapon") if id in FOES else ("f5", "special-1")
    show.play("act", fighter=attacker, action=action, targets=[id])
    points, defences = show.state.fight.hits[0].effect.points, show.defences(id)
    show.accept(id)
    stopped = 0 if before.ride else points - before.hp.now + show.hp(id)
    show.state = kept
    return defences, stopped


def measured(show, id):
    numbers, (defences, _) = show.numbers(id), struck(show, id)
    stats = {stat.key: stat.now for stat in numbers.stats}
    strike = show.action(id, "attack" if id in FOES else "blaster").points
    return stats | {
        "deals": strike,
        "contests": defences["speed"] - stats["speed"],
        "tech_defends": defences.get("tech", 0),
    }


@pytest.mark.parametrize("name", CATALOGUE)
def test_an_ability_does_what_its_text_says(name):
    (cost, text, expected), ability, show = EXPECTED[name], CATALOGUE[name], staged(name)
    assert ability.summary == text
    everyone, ap = ["me", *ALLIES, *FOES], show.ap("me")
    watched = list(expected)[:1] + [id for id in list(expected)[1:] if id == "me"]
    hp, usual = {id: show.hp(id) for id in everyone}, {id: measured(show, id) for id in watched}
    pool = FOES if ability.aim == "foes" else [*ALLIES, "me"]
    if ability.aim != "self" and ability.targets < len(pool):
        with pytest.raises(Refusal, match="at most"):
            show.act("me", f"reel-{name}", *pool[: ability.targets + 1])
    show.act("me", f"reel-{name}", *pool[: ability.targets], dice="3 " * ability.dice)
    for prompt in show.prompts("hit"):
        show.play("accept", prompt=prompt.id)
    assert (ap - show.ap("me"), show.action("me", f"reel-{name}").left) == (cost, 0)

    cards = {id: card.detail.numbers for id, card in show.board().cards.items()}
    for id, numbers in cards.items():
        own = expected.get(id, {})
        assert (numbers.hp.now - hp[id], numbers.ride.now if numbers.ride else 0) == (
            own.get("hp", 0),
            own.get("vehicle", 0),
        )
        assert bool(numbers.lasting) == bool(own.keys() - {"hp", "vehicle"})
    for id in watched:
        assert over_time(show, id, usual[id]) == {k: v for k, v in expected[id].items() if k not in ("hp", "vehicle")}


def over_time(show, id, usual):
    """Follow one fighter through their next turns. The others sit out, but for one on each side."""
    kept, found = show.state, {"stops": struck(show, id)[1]}
    show.state = kept.fork()
    for other in {"me", *ALLIES, *FOES} - {id, "a4", "f5"}:
        show[other].benched = True
    first = 2 if id == "me" else 1
    for _ in range(EPISODE):
        while id not in show.up:
            show.play("pass", prompt=show.prompts("turn")[0].id)
        found.setdefault("lost", show.board().stage.round - first)
        changes, before = {key: now - usual[key] for key, now in measured(show, id).items()}, show.hp(id)
        show.play("pass", prompt=show.turn(id))
        for key, change in (changes | {"ticks": show.hp(id) - before}).items():
            found.setdefault(key, []).extend([change] if change else [])
    show.state = kept
    return {key: value for key, value in found.items() if value}


def test_there_are_six_a_stat_and_no_two_alike():
    assert {stat: len(six) for stat, six in BY_STAT.items()} == dict.fromkeys(STATS, 6)
    assert len({ability.summary.replace(ability.stat.title(), "") for ability in CATALOGUE.values()}) == 36

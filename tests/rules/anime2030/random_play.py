"""Moves picked at random, from what is offered and from what a referee can do at any time."""

from rules.anime2030.by_hand import MARKS
from rules.anime2030.locations import PENALTIES

# No honest number comes near these.
SECRETS = ["lurker", "riddle", "7700"]


def secret_sheet():
    return {
        "st": 77001,
        "dx": 77002,
        "iq": 77003,
        "ht": 77004,
        "dr": 77005,
        "dodge": 77006,
        "parry": 77007,
        "speed": 77008,
        "look": "Riddle",
        "teleports": True,
        "reliability": 77009,
        "skills": {"1": {"name": "Riddle", "level": 77000}},
        "attacks": {"1": {"name": "Riddle", "skill": "Riddle", "category": "melee", "damage": "3d", "type": "blast"}},
        "targeting": {"1": {"name": "Riddle", "category": "melee"}},
    }


def offered_move(random, board):
    """One of the answers on screen. It must never be refused."""
    prompt = random.choice(board.prompts)
    answer = random.choice(prompt.detail.answers[:1] * 3 + prompt.detail.answers)
    typed = {"prompt": prompt.id, **answer.values}
    if answer.move == "attack":
        victim, armed = random.choice(list(prompt.detail.extra.items()))
        parts = ["torso"] * 8 + [part for part in PENALTIES if armed or part != "weapon"]
        attacks = list(board.cards[prompt.detail.fighter].detail.attacks)
        typed |= {"victim": victim, "attack": random.choice(attacks), "location": random.choice(parts)}
    if answer.move == "knock-back":
        typed["wall"] = random.choice(["", "1"])
    return answer.move, typed


def free_move(random, board):
    """A move that no prompt asks for. It may be refused."""
    pick, anyone = random.choice, list(board.cards)
    who = {"fighter": pick(anyone)}
    return pick(
        [
            ("check", {**who, "trait": pick(["IQ", "Riddle"]), "ask": pick([True, False])}),
            ("set-network", {"name": pick(["Bank", "Police"]), "security": pick([0, 6])}),
            ("set-network", {"name": "Riddle", "security": 77010, "secret": True}),
            ("forget-network", {"name": pick(["Bank", "Riddle"])}),
            ("start-job", {**who, "network": pick(["Bank", "Police"]), "one_roll": pick([True, False, False])}),
            (
                "teleport",
                {**who, "distance": "2 km", "preparation": pick(["1 s", "1 s", "8 s"]), "dice": pick(["", "6 6 6"])},
            ),
            ("move-clock", {"by": "2 h"}),
            ("set-hp", {**who, "hp": pick([5, 0, -500])}),
            ("heal", who),
            ("set-mark", {**who, "mark": pick(list(MARKS)), "on": pick([True, False])}),
            ("set-distraction", {**who, "bonus": pick(["", 2])}),
            ("set-power", {**who, "burnt_out": pick(["", "1 h"])}),
            ("set-round", {"round": random.randint(1, 99)}),
            ("faze", {**who, "attacker": pick(anyone), "bonus": 0}),
        ]
    )

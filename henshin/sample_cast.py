"""The sample campaign's four heroes, as they would be typed into the builder."""

from typing import Any


def _shojo(numbers: str, attack_from: str, names: str) -> dict[str, str]:
    slots = ("shojo_a", "shojo_b", "shonen_a", "shonen_b", "sensei_a", "sensei_b")
    fields = (f"{part}_name" for part in ("shojo", "shonen", "sensei", "hero", "attack", "defence", "mecha"))
    placed = dict(zip(slots, numbers.split(), strict=True))
    return {**placed, **dict(zip(fields, names.split(", "), strict=True)), "attack_from": attack_from}


HEROES: list[dict[str, Any]] = [
    {
        "name": "Mika Arai",
        "colour": "#ff5468",
        "roll_call": "First through the smoke! Crimson Comet!",
        "background": "A firefighter in a city where the machines put out most fires first. She goes in anyway.",
        "shojo": _shojo(
            "1 2 4 5 3 6", "higher", "Tact, Charges In, Firefighter, Crimson Comet, Flare Lance, Buckler, Crimson Lord"
        ),
        "roboteam": {"archetype": "leader", "animal": "Phoenix", "weapon": "Lance"},
        "best first": "spirit muscle grace wits charm brains",
        "mecha": {"mecha_attack_name": "Solar Pike", "mecha_defence_name": "Blast Door"},
    },
    {
        "name": "Teo Marsh",
        "colour": "#4db2ff",
        "roll_call": "Still waters, sudden storm! Azure Tide!",
        "background": "Repairs androids, and had not left his tower for three years when the bracelet arrived.",
        "shojo": _shojo(
            "3 4 2 6 1 5", "higher", "Listens, Stubborn, Android Repair, Azure Tide, Tide Fists, Slipstream, Azure Lord"
        ),
        "roboteam": {"archetype": "genius", "animal": "Otter", "weapon": "Gauntlets"},
        "best first": "brains wits spirit grace muscle charm",
        "mecha": {"mecha_attack_name": "Breaker Wave", "mecha_defence_name": "Undertow"},
    },
    {
        "name": "Noor Hale",
        "colour": "#5fe0a8",
        "roll_call": "Rooted deep, standing tall! Jade Bastion!",
        "background": "Keeps the largest of the parks. It is forty miles across, and still feels like a cage.",
        "shojo": _shojo(
            "3 6 1 5 2 4", "lower", "Calm Voice, Spade, Park Ranger, Jade Bastion, Pulse Gun, Aegis, Jade Lord"
        ),
        "roboteam": {"archetype": "sage", "animal": "Stag", "weapon": "Longbow"},
        "best first": "wits muscle spirit brains charm grace",
        "mecha": {"mecha_attack_name": "Thorn Battery", "mecha_defence_name": "Great Oak"},
    },
    {
        "name": "Yui Castellan",
        "colour": "#ffd23f",
        "roll_call": "The truth at the speed of light! Golden Flash!",
        "background": "Runs a pirate channel about what really ended the world. Two of her theories are right.",
        "shojo": _shojo(
            "4 6 2 3 1 5", "higher", "Fast Talk, Rooftops, Broadcaster, Golden Flash, Arc Whip, Strobe, Golden Lord"
        ),
        "roboteam": {"archetype": "rogue", "animal": "Fox", "weapon": "Whip"},
        "best first": "charm grace wits spirit brains muscle",
        "mecha": {
            "mecha_attack": 20,
            "mecha_attack_name": "Lightning Rail",
            "mecha_defence": 10,
            "mecha_defence_name": "Chaff",
        },
    },
]

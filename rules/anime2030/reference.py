"""The headings of docs/anime2030.md, and the subjects of the events that each explains."""

HEADINGS = {
    "Sheets and success rolls": ("check", "Success roll"),
    "Attacks": (
        "Attack",
        "Dodge",
        "Parry",
        "Stun",
        "Staying conscious",
        "damage",
        "defence",
        "injury",
        "disarm",
        "death",
        "turn",
    ),
    "Distraction": ("distraction",),
    "Knockback": ("knockback", "Getting up"),
    "Hacking": ("hacking", "network"),
    "Teleporting": ("Teleport", "clock"),
}

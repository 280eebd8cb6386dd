"""The headings of docs/ninja.md, and the subjects of the events that each explains."""

HEADINGS = {
    "The sheet": ("attributes", "gear"),
    "A melee round": ("control", "swing", "exchange", "stretch", "ready", "hold", "move", "orders"),
    "Techniques": ("ki",),
    "Persuasion and other tests": ("test",),
    "Falling and recovering": ("fall", "coma", "waking", "recovery", "armour", "time"),
}

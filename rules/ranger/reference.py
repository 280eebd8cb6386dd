"""The headings of docs/ranger.md, and the subjects of the events that each explains."""

HEADINGS = {
    "Rangers": ("episode",),
    "Actions and turns": ("action", "initiative", "morph", "demorph", "round", "turn"),
    "Contests": ("contest", "accept"),
    "Reels and effects": ("effect", "down"),
    "Vehicles and Zords": ("zord", "board"),
    "Scenes": ("camera",),
    "Levelling up": ("draw", "level", "design", "approval", "focus"),
}

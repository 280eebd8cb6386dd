"""The headings of docs/ranger.md, and the subjects of the events that each explains."""

HEADINGS = {
    "Rangers": ("episode",),
    "Actions and turns": ("action", "initiative", "morph", "round", "turn"),
    "Contests": ("contest", "accept"),
    "Reels and effects": ("effect",),
    "Vehicles and Zords": ("zord",),
    "Scenes": ("camera",),
    "Levelling up": ("draw", "level", "design", "focus"),
}

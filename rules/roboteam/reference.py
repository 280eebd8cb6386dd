"""The headings of docs/roboteam.md, and the subjects of the events that each explains."""

HEADINGS = {
    "Heroes": ("stats", "points"),
    "Tests": ("test", "fatigue", "boost"),
    "Aid and pep talks": ("aid", "pep talk"),
    "Foes and rest": ("attack", "run", "rest"),
    "The Code of Honor": ("oath", "redemption"),
    "Ronin, going solo and death": ("team", "solo", "dying", "rescue", "death"),
}

"""The headings of docs/shojo.md, and the subjects of the events that each explains."""

HEADINGS = {
    "Checks": ("check",),
    "A round": ("clash", "choice", "place", "round", "out", "heal", "episode"),
    "Sharing damage (ours)": ("share",),
    "Transforming": ("transform", "revert", "changing", "gate"),
    "Merging": ("merge", "split", "leave"),
}

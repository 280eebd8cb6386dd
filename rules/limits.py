"""The stated limits. Whatever passes one is refused with a message that names it."""

MEMBERS = 100
FIGHTERS = 60
AT_THE_TABLE = 100  # heroes. Any more begin retired.
GROUPS = 6  # of a split party
ROWS = 60  # in one of a sheet's lists
NOTES = 2_000
NOTE_PICTURES = 30
NAME = 80
LINE = 300
TEXT = 200_000
EARLIER_WORDINGS = 2_000_000  # of one post, which must fit in one part of an export
SCORE = 1_000_000
DICE = 1_000
PICTURE_BYTES = 25 * 1024 * 1024
PICTURE_PIXELS = 80_000_000
PICTURE_SIDE = 65_535
IMPORT_BYTES = 500 * 1024 * 1024  # unpacked
IMPORT_ROWS = 1_000_000

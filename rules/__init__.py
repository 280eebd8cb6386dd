"""The games. Pure Python: no Django, no I/O, no clock and no global randomness."""

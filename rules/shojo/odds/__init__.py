"""Exact odds. Every rule that they follow is called from `clash.py`. docs/odds.md has the method."""

"""Posting to Discord. A move does nothing here: `courier.py` follows the log from a thread of its own."""

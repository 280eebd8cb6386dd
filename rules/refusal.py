class Refusal(Exception):
    """Something may not be done. The message is a sentence that a player can act on, and nothing has changed."""

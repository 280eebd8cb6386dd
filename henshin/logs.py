"""Keeps the tokens in links out of the error log."""

import logging


def without_tokens(record: logging.LogRecord) -> bool:
    """Name a failed request by its URL pattern, in place of its path."""
    request = getattr(record, "request", None)
    if request is not None:
        route = request.resolver_match.route if request.resolver_match else "…"
        record.msg, record.args = "Error in %s /%s", (request.method, route)
    return True

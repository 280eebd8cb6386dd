"""Paging back through rows by their ids, so that new rows shift no page."""

from typing import TypeVar

from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)


def latest(rows: QuerySet[M], before: int | None, most: int) -> tuple[list[M], bool]:
    """The rows up to an id, latest first, and whether there are earlier ones."""
    found = list((rows.filter(pk__lt=before) if before else rows).order_by("-pk")[: most + 1])
    return found[:most], len(found) > most

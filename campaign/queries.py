"""Queries on the path of every move. Building one costs Django several times what running it does."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)
_STAND_IN = 2_000_000_000  # within every integer column's range


def prepared(build: Callable[..., QuerySet[M]]) -> Callable[..., list[M]]:
    """Compile a query of numbers and strings once, and run it with others. It cannot select related rows."""

    @lru_cache(maxsize=32)
    def compiled(*types: type) -> tuple[Any, str, tuple[Any, ...], list[Any]]:
        stand_ins = [kind(_STAND_IN + index) for index, kind in enumerate(types)]
        query = build(*stand_ins)
        return query.model._default_manager, *query.query.sql_with_params(), stand_ins

    def run(*arguments: int | str) -> list[M]:
        manager, sql, parameters, stand_ins = compiled(*map(type, arguments))
        given = dict(zip(stand_ins, arguments, strict=True))
        return list(manager.raw(sql, [given.get(parameter, parameter) for parameter in parameters]))

    return run

"""Queries on the path of every move. Building one costs Django several times what running it does."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, TypeVar

from django.db import connections
from django.db.models import Field, JSONField, Model, QuerySet
from django.db.models.base import ModelState
from pydantic_core import from_json, to_json

M = TypeVar("M", bound=Model)
_STAND_IN = 2_000_000_000  # within every integer column's range


@lru_cache(maxsize=512)
def _for_sqlite(sql: str) -> str:
    return sql % (("?",) * sql.count("%s"))


def _execute(database: Any, sql: str, parameters: list[Any]) -> list[Any]:
    """Django's cursor adds a tenth to a move on SQLite, so it is passed by unless something is watching queries."""
    if (
        database.vendor == "sqlite"
        and database.connection
        and not (database.queries_logged or database.execute_wrappers)
    ):
        with database.wrap_database_errors:
            return list(database.connection.execute(_for_sqlite(sql), parameters).fetchall())
    with database.cursor() as cursor:
        cursor.execute(sql, parameters)
        return list(cursor.fetchall()) if cursor.description else []


def _row(model: type[M], values: dict[str, Any], state: ModelState) -> M:
    """As unpickling does it, without `__init__`."""
    row = model.__new__(model)
    values["_state"] = state
    row.__dict__ = values
    return row


class _Select:
    def __init__(self, build: Callable[..., QuerySet[Any]], types: Sequence[type]) -> None:
        stand_ins = [kind(_STAND_IN + index) for index, kind in enumerate(types)]
        query = build(*stand_ins)
        compiler = query.query.get_compiler("default")
        self.model, (self.sql, parameters) = query.model, compiler.as_sql()
        self.parameters = [(stand_ins.index(each) if each in stand_ins else None, each) for each in parameters]
        columns: list[Any] = [column for column, *_ in compiler.select]
        self.names = [column.target.attname for column in columns]
        self.documents = [column.target.attname for column in columns if isinstance(column.target, JSONField)]
        self.converters = [
            (self.names[index], convert, column)
            for index, (converters, column) in compiler.get_converters(columns).items()
            for convert in converters
            if self.names[index] not in self.documents
        ]

    def run(self, arguments: Sequence[int | str]) -> list[Any]:
        database, rows = connections["default"], []
        parameters = [fixed if at is None else arguments[at] for at, fixed in self.parameters]
        for found in _execute(database, self.sql, parameters):
            values = dict(zip(self.names, found, strict=True))
            for name, convert, column in self.converters:
                values[name] = convert(values[name], column, database)
            for name in self.documents:
                values[name] = from_json(values[name])
            state = ModelState()
            state.adding, state.db = False, "default"
            rows.append(_row(self.model, values, state))
        return rows


def prepared(build: Callable[..., QuerySet[M]]) -> Callable[..., list[M]]:
    """Compile a query of numbers and strings once, and run it with others. It cannot select related rows."""
    compiled = lru_cache(maxsize=32)(lambda *types: _Select(build, types))
    return lambda *arguments: compiled(*map(type, arguments)).run(arguments)


def _quoted(name: str | None) -> str:
    return connections["default"].ops.quote_name(name or "")


@cache
def _update(model: type[Model], columns: tuple[str, ...]) -> tuple[str, list[Field[Any, Any]]]:
    fields = [field for field in model._meta.fields if field.attname in columns]
    changes = ", ".join(f"{_quoted(field.column)} = %s" for field in fields)
    return f"UPDATE {_quoted(model._meta.db_table)} SET {changes} WHERE id = %s", fields


@cache
def _insert(model: type[Model]) -> tuple[str, list[Field[Any, Any]]]:
    fields = [field for field in model._meta.fields if not field.primary_key]
    columns, values = ", ".join(_quoted(field.column) for field in fields), ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {_quoted(model._meta.db_table)} ({columns}) VALUES ({values}) RETURNING id", fields


def _stored(row: Model, fields: list[Field[Any, Any]], database: Any) -> list[Any]:
    held, values = vars(row), []
    for field in fields:
        value = held[field.attname]
        if isinstance(field, JSONField):
            value = to_json(value).decode()
        elif not (value is None or type(value) in (str, int, bool)):
            value = field.get_db_prep_save(value, database)
        values.append(value)
    return values


def update(row: Model, columns: Iterable[str]) -> None:
    """`row.save(update_fields=columns)`, without signals."""
    database, (sql, fields) = connections["default"], _update(type(row), tuple(columns))
    _execute(database, sql, [*_stored(row, fields, database), row.pk])


@cache
def _defaults(model: type[Model]) -> tuple[dict[str, Any], list[Field[Any, Any]]]:
    """Those that every row can share, and the fields whose default is made for each."""
    made = [field for field in model._meta.fields if field.has_default() and callable(field.default)]
    return {field.attname: field.get_default() for field in model._meta.fields if field not in made}, made


def new(model: type[M], **values: Any) -> M:
    """`model(**values)`, without signals."""
    shared, made = _defaults(model)
    row = _row(model, shared | {field.attname: field.default() for field in made}, ModelState())
    for name, value in values.items():
        if not hasattr(model, name):
            raise TypeError(f"{model.__name__} has no {name}.")
        setattr(row, name, value)
    return row


def insert(row: M) -> M:
    """`row.save()` of a new row, without signals."""
    database, (sql, fields) = connections["default"], _insert(type(row))
    ((row.pk,),) = _execute(database, sql, _stored(row, fields, database))
    row._state.adding, row._state.db = False, "default"
    return row

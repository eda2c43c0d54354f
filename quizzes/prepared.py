"""Queries that the ORM compiles once, for the few that every answer runs.

Building a query costs several times as much as running it. These are written as usual, with a
`Blank` for each value that changes, and are called with those values.
"""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models.constants import OnConflict
from django.db.models.query import get_related_populators
from django.db.models.sql import InsertQuery, UpdateQuery

M = TypeVar("M", bound=Model)
R = TypeVar("R")


class Blank(Expression):
    """A named value, which is stored as `field` stores it."""

    def __init__(self, name: str, field: "Field[Any, Any]") -> None:
        super().__init__(field)
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


def _run(sql: str, params: list[Any], read: Callable[[Any], R]) -> R:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, params)
        return read(cursor)


class _Statement:
    def __init__(self, query: Any) -> None:
        self.query = query

    @cached_property
    def compiled(self) -> tuple[Any, str, list[Any]]:
        compiler = self.query.clone().get_compiler(DEFAULT_DB_ALIAS)
        return compiler, *compiler.as_sql()

    def run(self, values: dict[str, Any], read: Callable[[Any], R]) -> R:
        _, sql, slots = self.compiled
        connection = connections[DEFAULT_DB_ALIAS]
        params = [
            slot.output_field.get_db_prep_save(values[slot.name], connection)
            if isinstance(slot, Blank)
            else slot
            for slot in slots
        ]
        return _run(sql, params, read)


class Select(_Statement, Generic[M]):
    """A queryset's instances, with those of `select_related`. It sets no annotations."""

    def __init__(self, rows: QuerySet[M]) -> None:
        super().__init__(rows.query)

    @cached_property
    def _instances(self) -> Callable[[Any], list[M]]:
        compiler = self.compiled[0]
        columns = [column for column, *_ in compiler.select]
        converters = compiler.get_converters(columns)
        names = [columns[place].target.attname for place in compiler.klass_info["select_fields"]]
        # The stubs describe a later Django.
        relations = get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)  # type: ignore[call-arg]

        def instances(cursor: Any) -> list[M]:
            found = []
            for row in compiler.apply_converters(cursor.fetchall(), converters):
                found.append(self.query.model.from_db(DEFAULT_DB_ALIAS, names, row[: len(names)]))
                for relation in relations:
                    relation.populate(row, found[-1])
            return found

        return instances

    def __call__(self, **values: Any) -> list[M]:
        return self.run(values, self._instances)


class Update(_Statement):
    """Set these fields of a queryset's rows, to the values of the same names; returns how many."""

    def __init__(self, rows: QuerySet[Any], *names: str) -> None:
        query: Any = rows.query.chain(UpdateQuery)
        field = rows.model._meta.get_field
        query.add_update_values({name: Blank(name, field(name)) for name in names})
        super().__init__(query)

    def __call__(self, **values: Any) -> int:
        with transaction.mark_for_rollback_on_error():
            return int(self.run(values, lambda cursor: cursor.rowcount))


def insert(rows: Sequence[M], ignore_conflicts: bool = False) -> None:
    """`bulk_create` for a few rows. With `ignore_conflicts`, they must bring their own keys."""
    if not rows:
        return
    connection = connections[DEFAULT_DB_ALIAS]
    sql, fields = _insertion(type(rows[0]), len(rows), ignore_conflicts)
    params = []
    for row in rows:
        row._prepare_related_fields_for_save("insert")  # type: ignore[attr-defined]
        params += [each.get_db_prep_save(each.pre_save(row, True), connection) for each in fields]
    with transaction.mark_for_rollback_on_error():
        keys: list[Any] = _run(
            sql, params, lambda cursor: [] if ignore_conflicts else cursor.fetchall()
        )
    for row, (key,) in zip(rows, keys, strict=not ignore_conflicts):
        row.pk, row._state.adding, row._state.db = key, False, DEFAULT_DB_ALIAS


@lru_cache(maxsize=128)
def _insertion(model: Any, count: int, ignore_conflicts: bool) -> tuple[str, list[Any]]:
    fields = [each for each in model._meta.concrete_fields if each is not model._meta.auto_field]
    blanks = model(**{each.attname: Blank(each.name, each) for each in fields})
    query: Any = InsertQuery(model, on_conflict=OnConflict.IGNORE if ignore_conflicts else None)
    query.insert_values(fields, [blanks] * count)
    compiler = query.get_compiler(DEFAULT_DB_ALIAS)
    compiler.returning_fields = [] if ignore_conflicts else [model._meta.pk]
    [(sql, _)] = compiler.as_sql()
    return sql, fields

"""Queries that the ORM compiles once, for the few that every answer runs.

Building a query costs several times as much as running it. These are written as usual, with a
`Blank` for each value that changes, and are called with those values.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import connections, transaction
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models.query import get_related_populators
from django.db.models.sql import UpdateQuery

M = TypeVar("M", bound=Model)


class Blank(Expression):
    """A named value, which is stored as `field` stores it."""

    def __init__(self, name: str, field: "Field[Any, Any]") -> None:
        super().__init__(field)
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


class _Statement:
    def __init__(self, query: Any, database: str) -> None:
        self.query, self.database = query, database

    @cached_property
    def compiled(self) -> tuple[Any, str, list[Any]]:
        compiler = self.query.clone().get_compiler(self.database)
        return compiler, *compiler.as_sql()

    def run(self, values: dict[str, Any], read: Callable[[Any], Any]) -> Any:
        _, sql, slots = self.compiled
        connection = connections[self.database]
        params = [
            slot.output_field.get_db_prep_save(values[slot.name], connection)
            if isinstance(slot, Blank)
            else slot
            for slot in slots
        ]
        with connection.cursor() as cursor:
            cursor.execute(sql, params)
            return read(cursor)


class Select(_Statement, Generic[M]):
    """A queryset's instances, with those of `select_related`. It sets no annotations."""

    def __init__(self, rows: QuerySet[M]) -> None:
        super().__init__(rows.query, rows.db)

    @cached_property
    def _instances(self) -> Callable[[Any], list[M]]:
        compiler = self.compiled[0]
        columns = [column for column, *_ in compiler.select]
        converters = compiler.get_converters(columns)
        names = [columns[place].target.attname for place in compiler.klass_info["select_fields"]]
        # The stubs describe a later Django.
        relations = get_related_populators(compiler.klass_info, compiler.select, self.database)  # type: ignore[call-arg]

        def instances(cursor: Any) -> list[M]:
            found = []
            for row in compiler.apply_converters(cursor.fetchall(), converters):
                found.append(self.query.model.from_db(self.database, names, row[: len(names)]))
                for relation in relations:
                    relation.populate(row, found[-1])
            return found

        return instances

    def __call__(self, **values: Any) -> list[M]:
        found: list[M] = self.run(values, self._instances)
        return found


class Update(_Statement):
    """Set these fields of a queryset's rows, to the values of the same names; returns how many."""

    def __init__(self, rows: QuerySet[Any], *names: str) -> None:
        query: Any = rows.query.chain(UpdateQuery)
        field = rows.model._meta.get_field
        query.add_update_values({name: Blank(name, field(name)) for name in names})
        super().__init__(query, rows.db)

    def __call__(self, **values: Any) -> int:
        with transaction.mark_for_rollback_on_error(self.database):
            return int(self.run(values, lambda cursor: cursor.rowcount))

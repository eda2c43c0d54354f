from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.db import connection, transaction
from django.db.models import Model

from tutor.operations.backups import archive, schema


def save(path: Path) -> None:
    with snapshot():
        migrations = schema.applied_migrations()
        if not migrations:
            raise archive.BackupError(
                "The database is empty. Check RIICHI_TUTOR_DATA and DATABASE_URL."
            )
        archive.write(path, migrations, records(schema.models_after(migrations)))


@contextmanager
def snapshot() -> Iterator[None]:
    """Every table as it was at one moment, without holding up anyone who is writing."""
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
    else:
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")  # `atomic` would take the write lock.
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")


def records(models: dict[str, type[Model]]) -> Iterator[Any]:
    for label, model in sorted(models.items()):
        names = list(schema.stored_fields(model))
        yield {"model": label, "fields": names}
        yield from model._base_manager.order_by().values_list(*names).iterator(chunk_size=1000)

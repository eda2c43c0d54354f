"""Commits for a crowd. A whole room answers at once, and SQLite takes one writer at a time."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.db import connection, transaction


@contextmanager
def crowded_transaction() -> Iterator[None]:
    """Like `atomic`, and as durable, but it waits for the disk after letting the next writer in."""
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        with transaction.atomic():
            yield
        return
    with connection.cursor() as cursor:
        (usual,) = cursor.execute("PRAGMA synchronous").fetchone()
        cursor.execute("PRAGMA synchronous=NORMAL")
        try:
            with transaction.atomic():
                yield
        finally:
            cursor.execute(f"PRAGMA synchronous={usual:d}")
    with Path(f"{connection.settings_dict['NAME']}-wal").open("r+b") as log:
        os.fsync(log)

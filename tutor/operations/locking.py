"""Keeps commands on one database out of each other's way. A crash releases every lock."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.files import locks
from django.db import connection

SET_UP_LOCK = 0x7269696368690001  # Any number that no other user of the database locks.


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Servers that start together, and restores, take turns."""
    with (settings.DATA_DIR / "start.lock").open("w") as file:
        locks.lock(file, locks.LOCK_EX)
        if connection.vendor == "postgresql":
            connection.cursor().execute("SELECT pg_advisory_lock(%s)", [SET_UP_LOCK])
        try:
            yield
        finally:
            connection.close()


@contextmanager
def serving() -> Iterator[None]:
    with (settings.DATA_DIR / "serve.lock").open("w+") as file:
        locks.lock(file, locks.LOCK_SH)
        yield


def is_being_served() -> bool:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
                " AND application_name = current_setting('application_name')"
                " AND pid <> pg_backend_pid()"
            )
            return cursor.fetchone() is not None
    with (settings.DATA_DIR / "serve.lock").open("w") as file:
        return not locks.lock(file, locks.LOCK_EX | locks.LOCK_NB)

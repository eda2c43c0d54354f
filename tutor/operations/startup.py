"""What `serve` does before it listens."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.files import locks
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from tutor import environment
from tutor.operations.models import Installation

START_LOCK = 0x7269696368690001  # Any number that no other user of the database locks.


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Servers that start together take turns. A crash releases both locks."""
    with (settings.DATA_DIR / "start.lock").open("w") as file, connection.cursor() as cursor:
        locks.lock(file, locks.LOCK_EX)
        if connection.vendor == "postgresql":
            cursor.execute("SELECT pg_advisory_lock(%s)", [START_LOCK])
        try:
            yield
        finally:
            connection.close()


def migrate() -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def shared_secret_key() -> str:
    return (
        environment.chosen_secret_key()
        or Installation.objects.get_or_create(
            pk=1, defaults={"secret_key": str(settings.SECRET_KEY)}
        )[0].secret_key
    )


def collect_static_files() -> None:
    """Hash and compress the static files, unless they are as they were last time."""
    digest = hashlib.sha256()
    for finder in get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    stamp = settings.STATIC_ROOT / ".fingerprint"
    if not stamp.exists() or stamp.read_text() != digest.hexdigest():
        call_command("collectstatic", verbosity=0, interactive=False, clear=True)
        stamp.write_text(digest.hexdigest())

from collections.abc import Iterator
from contextlib import contextmanager

from django.test import override_settings
from django.test.utils import setup_databases, teardown_databases


@contextmanager
def scratch_database() -> Iterator[None]:
    """An empty, migrated database for the ORM and `django.test.Client` in this process."""
    created = setup_databases(verbosity=0, interactive=False, serialized_aliases=[])
    try:
        with override_settings(ALLOWED_HOSTS=["testserver"]):
            yield
    finally:
        teardown_databases(created, verbosity=0)

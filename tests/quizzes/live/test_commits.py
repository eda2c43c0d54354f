import os

import pytest
from django.db import IntegrityError, connection

from quizzes.live.commits import crowded_transaction
from quizzes.models import Attempt

pytestmark = pytest.mark.django_db(transaction=True)


def safety():
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA synchronous" if connection.vendor == "sqlite" else "SELECT 1")
        return cursor.fetchone()


def write(*tokens):
    with crowded_transaction():
        for token in tokens:
            Attempt.objects.create(token=token)


def test_sqlite_syncs_its_log_once_the_lock_is_released(monkeypatch):
    in_transaction = []
    monkeypatch.setattr(os, "fsync", lambda log: in_transaction.append(connection.in_atomic_block))
    write("one")
    assert in_transaction == [False] * (connection.vendor == "sqlite")
    assert Attempt.objects.count() == 1


def test_a_failure_rolls_back_and_leaves_the_connection_as_it_was():
    before = safety()
    with pytest.raises(IntegrityError):
        write("same", "same")
    assert (Attempt.objects.count(), safety()) == (0, before)

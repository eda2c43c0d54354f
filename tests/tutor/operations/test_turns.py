import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction

from quizzes.models import Attempt
from tests.server import PATIENCE
from tutor.operations.turns import TakingTurns


def run(work, start_response):
    """A WSGI application whose environ is the work to do."""
    return work()


def test_quick_requests_never_overlap():
    gate, inside = TakingTurns(run, longest=PATIENCE), []
    gate(list, None)

    def work():
        inside.append(1)
        threading.Event().wait(0.001)
        return len(inside), inside.pop()

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(gate, [work] * 40, [None] * 40)) == {(1, 1)}


def test_a_slow_request_holds_nobody_up():
    gate, meeting = TakingTurns(run), threading.Barrier(2, timeout=PATIENCE)
    with ThreadPoolExecutor(2) as pool:
        assert set(pool.map(gate, [meeting.wait] * 2, [None] * 2)) == {0, 1}
    assert not gate.lock.locked()


def test_a_failed_request_gives_up_its_turn():
    gate = TakingTurns(run)
    with pytest.raises(ZeroDivisionError):
        gate(lambda: 1 / 0, None)
    assert not gate.lock.locked()


def test_only_an_update_outside_a_transaction_steps_aside(transactional_db):
    gate, held = TakingTurns(run), []

    def note(execute, *query):
        held.append(gate.lock.locked())
        return execute(*query)

    def work():
        with connection.execute_wrapper(note):
            Attempt.objects.count()
            Attempt.objects.update(level=1)
        with transaction.atomic(), connection.execute_wrapper(note):
            Attempt.objects.update(level=2)

    gate(work, None)
    assert held == [True, False, True]

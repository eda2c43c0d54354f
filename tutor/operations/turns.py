"""A worker's threads take turns, and overlap only while one is slow or is waiting for the disk.

Left alone, they would pass the GIL to and fro at every SQL statement, and the one with SQLite's
write lock would hold it for as long as the others compute.
"""

import threading
import time
from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.db import connection

LONGEST_TURN = 0.02  # seconds, after which the others stop waiting


class TakingTurns:
    def __init__(self, application: WSGIApplication, longest: float = LONGEST_TURN) -> None:
        self.application, self.longest = application, longest
        self.lock = threading.Lock()
        self.holder: int | None = None
        self.turn_ends = 0.0

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        self._take()
        try:
            with connection.execute_wrapper(self._step_aside):
                return self.application(environ, start_response)
        finally:
            self._give_up()

    def _take(self) -> None:
        if self.lock.acquire(timeout=max(self.turn_ends - time.monotonic(), 0)):
            self.holder, self.turn_ends = threading.get_ident(), time.monotonic() + self.longest

    def _give_up(self) -> None:
        if self.holder == threading.get_ident():
            self.holder = None
            self.lock.release()

    def _step_aside(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        """An UPDATE on its own waits for the lock and the disk, and needs no GIL for either."""
        if not sql.startswith("UPDATE") or connection.in_atomic_block:
            return execute(sql, *rest)
        self._give_up()
        try:
            return execute(sql, *rest)
        finally:
            self._take()

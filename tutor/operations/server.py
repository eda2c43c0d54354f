"""Granian, set up for many small requests."""

import gc
import multiprocessing
import os
import threading
from importlib import import_module
from typing import Any

from django.db import connection
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from tutor.operations.turns import TakingTurns

# Enough to keep a core busy while a commit waits for the disk; more only fight over the GIL.
THREADS = 2
BACKLOG = 4096  # A thousand phones may all answer in the same second.


def run(target: str, address: str, port: int, workers: int) -> None:
    Granian(
        target,
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=workers,
        blocking_threads=THREADS,
        blocking_threads_idle_timeout=600,  # Each thread keeps a database connection.
        backlog=BACKLOG,
        backpressure_timeout=10_000,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.error,
    ).serve(target_loader=load_worker)


def load_worker(target: str) -> Any:
    threading.Thread(target=exit_with_parent, daemon=True).start()
    # What is loaded now lives for ever, so the collector need never look at it.
    gc.disable()
    application = import_module(target).application
    import_module("tutor.urls")
    gc.freeze()
    gc.set_threshold(10_000)  # More than a request makes, so most of it is freed unexamined.
    gc.enable()
    # PostgreSQL has no one lock, and its round trips are worth overlapping.
    return TakingTurns(application) if connection.vendor == "sqlite" else application


def exit_with_parent() -> None:
    """A worker that outlived a killed server would keep its port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

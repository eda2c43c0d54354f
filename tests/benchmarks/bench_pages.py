"""Every page and command on SQLite: on a small database, then among a million answers.

Pages are asked for in this process, and each request is rolled back, so their times are the
processor's; `bench_server` has the network and the commit. They are measured three times: small;
with a million answers by other people; and as a learner with 50,000 more, in a class of 300.
"""

import gc
import subprocess
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from django.db import connection
from django.utils import timezone

from tests.benchmarks import Result, crowd, milliseconds, percentile
from tests.benchmarks.database import scratch_database
from tests.server import Site
from tests.site.furnished import furnish
from tests.site.pages import ACCOUNTS, PAGES
from tutor.cli import COMMANDS
from tutor.operations.expiry import tidy

REPEATS, SECONDS = 20, 1  # A slow page stops early.
LEARNER_MS = 50
# Passwords are hashed, or everything that a person has stored is read.
UNHURRIED = {f"accounts:{name}" for name in ("sign-in", "sign-up", "recover", "export", "delete")}
STEP = 100  # of SQLite's virtual machine


class Cost(NamedTuple):
    p95: float
    median: float
    steps: int  # The database's work, which no other load on the machine can change.


def steps_of(action):
    ticks = []
    connection.connection.set_progress_handler(lambda: ticks.append(None), STEP)
    action()
    connection.connection.set_progress_handler(None, STEP)
    return len(ticks) * STEP


def cost_of(request):
    assert request().status_code < 400
    gc.freeze()  # As a worker does. Otherwise one page pays for examining the whole benchmark.
    times = []
    while len(times) < REPEATS and sum(times) < SECONDS * 1000:
        start = time.process_time()
        request()
        times.append((time.process_time() - start) * 1000)
    return Cost(percentile(times, 95), median(times), steps_of(request))


REQUESTS = {f"{method} {page}": (page, method) for page in PAGES for method in page.methods}


def page_costs(site):
    return {
        label: cost_of(partial(page.ask, site, page.visitor, method))
        for label, (page, method) in REQUESTS.items()
    }


def target_of(label):
    page, _ = REQUESTS[label]
    return None if page.visitor in ACCOUNTS or page.name in UNHURRIED else LEARNER_MS


def page_results(small, large, heavy):
    for label in sorted(REQUESTS, key=lambda label: -max(large[label].p95, heavy[label].p95)):
        few, many, target = small[label], large[label], target_of(label)
        yield Result(f"{label}, p95 (peer: small)", many.p95, "ms", target, few.p95)
        yield Result(f"{label}, p95, heavy", heavy[label].p95, "ms", target)
        yield Result(f"{label}, large/small", many.median / few.median, "x")
    growth = {label: (large[label].steps + 1000) / (small[label].steps + 1000) for label in small}
    for label in sorted(growth, key=growth.get, reverse=True)[:5]:
        yield Result(f"{label}, database steps large/small", growth[label], "x", 2)


def command_times():
    """Seconds for each command, in a process of its own, on this process's database."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        site, empty = Site(folder / "data"), Site(folder / "empty")
        site.folder.mkdir()
        (site.folder / "db.sqlite3").symlink_to(connection.settings_dict["NAME"])
        (folder / "names.csv").write_text("".join(f"Learner {n}\n" for n in range(300)))

        def command(*arguments, on=site):
            done = subprocess.run(
                [*on.command, *arguments],
                env=on.environment,
                cwd=on.cwd,
                input=b'{"ask": "waits", "rules": "tenhou", "hand": "1112345678999m", "melds": []}',
                capture_output=True,
            )
            assert done.returncode == 0, done.stderr

        def serve():
            with site.serve():
                pass

        serve()  # The first start collects the static files.
        actions = {
            "serve": serve,
            "backup": partial(command, "backup", folder / "backup"),
            "restore": partial(command, "restore", folder / "backup", on=empty),
            "tidy": partial(command, "tidy"),
            "demo": partial(command, "demo"),
            "judge": partial(command, "judge"),
            "explain": partial(command, "explain", "234m34p34567888s2p"),
            "questions": partial(command, "questions", "--kind=kan"),
            "roster": partial(command, "roster", folder / "names.csv"),
        }
        assert actions.keys() == COMMANDS.keys() - {"review"}  # which bench_review times
        return {name: milliseconds(action, 1)[0] / 1000 for name, action in actions.items()}


def run():
    if connection.vendor != "sqlite":
        raise SystemExit("This benchmark is for SQLite. Unset DATABASE_URL.")
    with scratch_database():
        site = furnish()
        quick, small = command_times(), page_costs(site)
        questions = crowd.add_strangers(site)
        large = page_costs(site)
        tidying = steps_of(lambda: tidy(timezone.now()))
        crowd.add_own_history(site, questions)
        yield from page_results(small, large, page_costs(site))
        yield Result("hourly tidy with nothing to delete, database steps", tidying, "")
        for name, seconds in sorted(command_times().items(), key=lambda each: -each[1]):
            target = 2 if name == "serve" else None
            yield Result(f"riichi-tutor {name} (peer: small)", seconds, "s", target, quick[name])

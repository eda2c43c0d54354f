"""The real server on SQLite: start time, throughput beside a bare view, and memory.

The learners are threads of this process, so they take their share of the same cores.
"""

import re
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from tests import drilling
from tests.benchmarks import Result, milliseconds, percentile
from tests.server import Browser, running_server

LEARNERS = 16
SECONDS = 6


def under_load(steps):
    """Steps a second, and the time of each, with every learner going flat out."""

    def repeat(step, seconds):
        times, end = [], time.perf_counter() + seconds
        while time.perf_counter() < end:
            times += milliseconds(step, 1)
        return times

    with ThreadPoolExecutor(len(steps)) as pool:
        list(pool.map(repeat, steps, [1] * len(steps)))  # Warm up.
        start = time.perf_counter()
        times = [ms for each in pool.map(repeat, steps, [SECONDS] * len(steps)) for ms in each]
    return len(times) / (time.perf_counter() - start), times


def answering(browser):
    question = drilling.begin(browser)

    def step():
        nonlocal question
        question = drilling.next_question(browser, drilling.answer(browser, question))

    return step


def bare_request(browser):
    def step():
        assert browser.request("/").status == 200

    return step


def resident_megabytes(server):
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in server.pids())
    return sum(int(re.search(r"VmRSS:\s+(\d+)", status)[1]) for status in statuses) / 1024


def warm_start(site):
    start = time.perf_counter()
    with site.serve():
        return time.perf_counter() - start


def run():
    with running_server() as server:
        site = server.site
        learners = [Browser(server) for _ in range(LEARNERS)]
        rate, times = under_load([answering(browser) for browser in learners])
        if sys.platform == "linux":
            yield Result(
                "memory of all processes, after load", resident_megabytes(server), "MB", 300
            )
        server.kill()

        with replace(
            site, command=(sys.executable, "-m", "tests.benchmarks.floor")
        ).serve() as bare:
            floor, _ = under_load([bare_request(Browser(bare, b.cookies)) for b in learners])
        yield Result("answer and next question", rate, "a second", floor / 2, floor, True)
        yield Result(f"  95th percentile, {LEARNERS} at once", percentile(times, 95), "ms")

        starts = [warm_start(site) for _ in range(3)]
        yield Result("warm start, to the first healthy reply", statistics.median(starts), "s", 2)
        backup = site.folder / "backup"
        for command in (
            ["--version"],
            ["questions", "--kind=kan", "--count=1"],
            ["backup", backup],
        ):
            times = milliseconds(lambda command=command: site.run(*command).check_returncode(), 3)
            yield Result(f"riichi-tutor {command[0]}", statistics.median(times), "ms")

"""Benchmarks. Each `bench_*.py` here has a `run()` that yields `Result`s; `make bench` runs all."""

import math
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Result:
    name: str
    value: float
    unit: str
    target: float | None = None
    peer: float | None = None
    """The same measurement of a rival or a floor, taken in the same run."""
    higher_is_better: bool = False

    @property
    def strain(self) -> float:
        """The share of its allowance that the result uses: above 1, the target is missed."""
        if self.target is None:
            return 0
        used, allowed = self.value, self.target
        if self.higher_is_better:
            used, allowed = allowed, used
        return used / allowed if allowed else (math.inf if used else 0)


def percentile(values: Iterable[float], percent: float) -> float:
    """By nearest rank: `percentile(times, 95)`."""
    ordered = sorted(values)
    return ordered[max(0, math.ceil(len(ordered) * percent / 100) - 1)]


def milliseconds(action: Callable[[], object], repeats: int) -> list[float]:
    """The wall-clock time of each of several calls."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        times.append((time.perf_counter() - start) * 1000)
    return times

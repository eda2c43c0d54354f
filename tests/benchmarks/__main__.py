"""Run the benchmarks named, or all of them: `python -m tests.benchmarks [rules ...]`."""

import argparse
import os
from importlib import import_module
from pathlib import Path

import django

from tests.benchmarks import Result

WORST_SHOWN = 15


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def describe(result: Result) -> str:
    line = f"  {result.name:<62} {figure(result.value):>9} {result.unit:<8}"
    if result.peer is not None:
        line += f" peer {figure(result.peer)}"
    if result.target is not None:
        line += f" target {'>=' if result.higher_is_better else '<='} {figure(result.target)}"
    return line.rstrip() + ("  MISSED" if result.strain > 1 else "")


def main() -> None:
    files = sorted(Path(__file__).parent.glob("bench_*.py"))
    known = [file.stem.removeprefix("bench_") for file in files]
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("names", nargs="*", help=f"any of: {', '.join(known)}")
    names = parser.parse_args().names or known
    if unknown := sorted(set(names) - set(known)):
        parser.error(f"no benchmark named {', '.join(unknown)}")

    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    results = []
    for name in names:
        print(name, flush=True)
        for result in import_module(f"tests.benchmarks.bench_{name}").run():
            print(describe(result), flush=True)
            results.append(result)

    print("\nWorst first, against their targets")
    targeted = [result for result in results if result.target is not None]
    for result in sorted(targeted, key=lambda result: -result.strain)[:WORST_SHOWN]:
        print(describe(result))


if __name__ == "__main__":
    main()

"""The desk's slowest pages, through the whole Django stack."""

from django.core.management import call_command
from django.test import Client

from tests.benchmarks import Result, milliseconds, percentile

NINE_GATES = "/desk/?hand=1112345678999m&river=19p&dora=1z&flags=riichi"
FOLDED = {"HX-Request": "true", "HX-Target": "weighing-folded"}
PAGES = {
    "nine gates under five rulesets": (NINE_GATES, {}),
    "eight waits on which the rulesets differ": ("/desk/?hand=2223406777m111z", {}),
    "weighing nine gates": (f"{NINE_GATES}&open=weighing", FOLDED),
    "weighing a flush": ("/desk/?hand=2223344556678m&open=weighing", FOLDED),
}


def slow_render(url, headers):
    client = Client(SERVER_NAME="localhost")

    def fetch():
        assert client.get(url, headers=headers).status_code == 200

    fetch()
    return percentile(milliseconds(fetch, 100), 95)


def run():
    call_command("migrate", verbosity=0)
    for name, page in PAGES.items():
        yield Result(f"desk, p95: {name}", slow_render(*page), "ms", target=50)

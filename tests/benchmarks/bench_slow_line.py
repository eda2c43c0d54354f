"""How long a newcomer on a slow line waits for a first question, from the real server.

A page is usable once its scripts have run, it has been painted, and the tiles' faces have come.
Chromium's emulation delays each request, but adds nothing for opening a connection.
"""

import shutil
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks import Result
from tests.browser.conftest import BROWSERS, PHONE
from tests.server import running_server

SECONDS, REPEATS = 3, 3
BYTES_A_SECOND = 400_000 / 8
SLOW_LINE = {
    "offline": False,
    "latency": 400,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": BYTES_A_SECOND,
}
DRILLS = ("basics", "furiten", "discard")  # a hand alone, a run of play, and a slow deal
FIRST_BUTTON = "main .button.primary"
# Milliseconds from the tap, redirects included. It is falsy until the page is usable.
USABLE_AFTER = """() => {
    const [page] = performance.getEntriesByType("navigation");
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    const faces = performance.getEntriesByType("resource").find(({name}) => /faces/.test(name));
    const times = [page.domContentLoadedEventEnd, paint?.startTime, faces?.responseEnd];
    return times.every(Boolean) && Math.max(...times);
}"""


@contextmanager
def new_phone(browser, server):
    with browser.new_context(base_url=server.url, **PHONE) as context:
        page = context.new_page()
        wire = context.new_cdp_session(page)
        wire.send("Network.enable")
        wire.send("Network.emulateNetworkConditions", SLOW_LINE)
        yield page


def seconds_until_usable(page):
    return page.wait_for_function(USABLE_AFTER, polling=100).json_value() / 1000


def opening(browser, server, address):
    with new_phone(browser, server) as page:
        page.goto(address)
        return seconds_until_usable(page)


def pressing_the_first_button(browser, server):
    with new_phone(browser, server) as page:
        page.goto("/")
        page.locator(FIRST_BUTTON).click()
        page.wait_for_url("**/lessons/**")
        return seconds_until_usable(page)


def run():
    executable = next(filter(None, map(shutil.which, BROWSERS)))
    with running_server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable)

        def result(name, measure, *arguments):
            times = [measure(browser, server, *arguments) for _ in range(REPEATS)]
            return Result(name, median(times), "s", SECONDS)

        for kind in DRILLS:
            yield result(f"a drill's address, empty cache: {kind}", opening, f"/practice/{kind}/")
        yield result("the home page, empty cache", opening, "/")
        yield result("its first button, pressed then", pressing_the_first_button)
        with new_phone(browser, server) as page:
            page.goto("/")
            first_lesson = page.locator(FIRST_BUTTON).get_attribute("href")
        yield result("that button's address, empty cache", opening, first_lesson)

"""What every screen is held to."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

# What the browsers of a usual phone and a small one show of a page.
PHONE_SCREENS = ({"width": 390, "height": 664}, {"width": 320, "height": 568})
_FIT = Path(__file__).with_name("fit.js").read_text()


def assert_accessible(page):
    """axe finds nothing serious or critical."""
    faults = [
        f"{violation['id']}: {node['html']}\n{node['failureSummary']}"
        for violation in Axe().run(page).response["violations"]
        if violation["impact"] in {"serious", "critical"}
        for node in violation["nodes"]
    ]
    assert not faults, "\n\n".join([page.url, *faults])


def assert_fits(page):
    """Once the page has loaded, nothing scrolls sideways."""
    page.wait_for_load_state()  # A page's text comes before its scripts.
    needed = page.evaluate("document.documentElement.scrollWidth")
    assert needed <= page.viewport_size["width"], f"{page.url} is {needed} px wide"


def assert_answerable(page, about=""):
    """On either phone, the question can be read, and each choice is in view or cued."""
    for screen in PHONE_SCREENS:
        page.set_viewport_size(screen)
        faults = page.evaluate(_FIT)
        assert not faults, f"{about or page.url} at {screen}: {faults}"
        assert_fits(page)

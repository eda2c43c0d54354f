"""What every screen is held to."""

from axe_playwright_python.sync_playwright import Axe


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
    """Nothing scrolls sideways."""
    needed = page.evaluate("document.documentElement.scrollWidth")
    assert needed <= page.viewport_size["width"], f"{page.url} is {needed} px wide"

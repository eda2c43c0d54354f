"""Every page in the site's table, on the narrowest phone and in the dark on a desktop."""

import pytest

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.conftest import DESKTOP, PHONE
from tests.site.furnished import furnish
from tests.site.pages import PAGES

SCREENS = {
    "narrow and light": PHONE | {"viewport": {"width": 320, "height": 640}},
    "wide and dark": DESKTOP | {"color_scheme": "dark"},
}


def is_whole_page(site, page):
    """Not a download, a fragment, or a redirect to a page that has its own line."""
    response = page.ask(site, page.visitor, "GET")
    return response.content.lstrip().lower().startswith(b"<!doctype html")


@pytest.mark.parametrize("screen", SCREENS)
def test_every_page_fits_and_is_accessible(new_page, live_server, screen):
    site, tab, faults = furnish(), new_page(**SCREENS[screen], reduced_motion="reduce"), []
    pages = [page for page in PAGES if "GET" in page.methods and is_whole_page(site, page)]
    assert len(pages) > len(PAGES) / 2
    for page in pages:
        tab.goto("about:blank")  # A page that polls must not see the visitor change.
        tab.context.clear_cookies()
        tab.context.add_cookies(
            [
                {"name": name, "value": value, "url": live_server.url}
                for name, value in site.cookies[page.visitor].items()
            ]
        )
        assert tab.goto(page.url(site)).ok, page
        for check in (assert_fits, assert_accessible):
            try:
                check(tab)
            except AssertionError as fault:
                faults.append(f"{page}: {fault}")
    assert not faults, "\n\n".join(faults)

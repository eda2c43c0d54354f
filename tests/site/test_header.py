"""The header marks the part of the site that a page is in."""

import re

import pytest

from tests.site.pages import PAGES

MARKED = re.compile(r'aria-current="true">\s*([^<]*?)\s*</a>')


@pytest.mark.parametrize(
    ("name", "marked"),
    [
        ("lessons:index", ["Learn"]),
        ("teaching:class", ["Teach"]),
        ("clubs:settings", ["Teach"]),
        ("courses:start", ["Teach"]),
        ("bank:index", ["Teach"]),
        ("teaching:my-work", []),
        ("clubs:join", []),
    ],
)
def test_the_marked_link(furnished, name, marked):
    page = next(page for page in PAGES if page.name == name)
    header = page.ask(furnished, page.visitor, "GET").text.partition("</header>")[0]
    assert MARKED.findall(header) == marked

import re
from html.parser import HTMLParser

import pytest
from django.core.exceptions import ValidationError
from hypothesis import given, settings
from hypothesis import strategies as st

from quizzes.display.markdown import MAX_NESTING, MAX_TILES, teacher_text
from quizzes.display.markdown_field import MarkdownField


def links(source):
    return re.findall(r'<a href="([^"]*)"', teacher_text(source))


def test_tiles_are_drawn_and_other_backticks_stay_text():
    html = teacher_text("Keep `12m 0p`, not `<riichi>` or `8z`.")
    assert re.findall(r'data-tile="(\w+)"', html) == ["1m", "2m", "0p"]
    assert "<code>&lt;riichi&gt;</code> or <code>8z</code>" in html


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("one\ntwo", "one<br />\ntwo"),
        ("# Week 1", "<p><strong>Week 1</strong></p>"),
        ("{riichi_min_wall} {if x} {}", "{riichi_min_wall} {if x} {}"),
        ("<b>bold</b>", "&lt;b&gt;bold&lt;/b&gt;"),
        ("a\n\n    **indented**", "<p><strong>indented</strong></p>"),
        ("[bring]: /tiles", "[bring]: /tiles"),
    ],
)
def test_text_is_shown_as_it_was_typed(source, shown):
    assert shown in teacher_text(source)


def test_an_empty_text_leaves_nothing():
    assert teacher_text(" \n") == ""


@pytest.mark.parametrize(
    ("source", "addresses"),
    [
        ("See https://example.org/a_b_c?x=1.", ["https://example.org/a_b_c?x=1"]),
        ("请看https://example.org/a。然后", ["https://example.org/a"]),
        ("[https://example.org/a](https://example.org/b)", ["https://example.org/b"]),
        ("[Tiles](/tiles/) [me](mailto:a@example.org)", ["/tiles/", "mailto:a@example.org"]),
        ("![photo](https://example.org/a.png)", ["https://example.org/a.png"]),
        ("[a](javascript:go()) [b](data:image/png;base64,AA) <file:///a>", []),
    ],
)
def test_links(source, addresses):
    assert links(source) == addresses


class Elements(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.found.append((tag, dict(attrs)))


PIECES = [*"`*_#>-[]()<\"'&!\\\n 。", "1m", "9z", "1.", "https://", "a.org", "javascript:", "img"]
TAGS = {"div", "p", "br", "hr", "ul", "ol", "li", "blockquote"}
TAGS |= {"strong", "em", "code", "a", "span", "i"}
ATTRIBUTES = {"class", "hx-boost", "href", "rel", "start", "role", "aria-label"}
ATTRIBUTES |= {"data-tile", "data-mark"}


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_text_gives_only_harmless_markup(source):
    for tag, attributes in Elements(teacher_text(source)).found:
        assert tag in TAGS
        assert set(attributes) <= ATTRIBUTES
        assert attributes.get("href", "/").startswith(("/", "http://", "https://", "mailto:"))


def test_tiles_past_the_limit_stay_text():
    html = teacher_text("`1m` " * (MAX_TILES + 1))
    assert html.count("data-tile") == MAX_TILES
    assert html.count("<code>1m</code>") == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a" * 2001, "at most 2000 characters"),
        ("`1m` " * (MAX_TILES + 1), "at most 200 tiles"),
        ("`123m 8z`", "8z"),
        (">" * MAX_NESTING + " deep", "nested too deeply"),
    ],
    ids=["long", "tiles", "slip", "deep"],
)
def test_the_field_names_what_it_refuses(text, cause):
    with pytest.raises(ValidationError, match=cause):
        MarkdownField().clean(text)


@pytest.mark.parametrize(("mark", "most"), [("> ", MAX_NESTING - 1), ("- ", MAX_NESTING // 2 - 1)])
def test_the_deepest_text_that_is_accepted_is_shown(mark, most):
    assert "deep" in teacher_text(MarkdownField().clean(mark * most + "deep"))
    with pytest.raises(ValidationError):
        MarkdownField().clean(mark * (most + 1) + "deep")


def test_the_field_states_its_limit_and_counts_a_line_break_once():
    field = MarkdownField(max_length=5)
    assert "Up to 5 characters" in str(field.help_text)
    assert field.clean("a\r\n`b`") == "a\n`b`"

"""Markdown as HTML, with no HTML of its own and with tiles in backticks.

The lessons and a teacher's text share the parser. A teacher's is typed into a form, so anything
must render: what is not understood stays text.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

from django.utils.html import escape, format_html, urlize
from django.utils.safestring import SafeString

from quizzes.rules import ImpossibleError, tiles
from quizzes.tiles import markup

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

MAX_TILES = 200  # drawn in one text
MAX_NESTING = 12  # A quotation takes one level, and a list two.
_SAFE_LINK = re.compile(r"https?://|mailto:|/(?!/)", re.IGNORECASE)
# Chinese and Japanese put no space round an address.
_EDGE_OF_ADDRESS = re.compile(r"(?<=[^\x00-\x7f])(?=https?://)|(?=[、。，；！？（）「」])")


def draw_tiles(notation: str, size: str = "") -> str:
    return " ".join(markup.tiles(block, size=size) for block in notation.split())


def count_tiles(notation: str) -> int:
    """Raises `ImpossibleError` if it is not notation."""
    return sum(len(tiles(block)) for block in notation.split())


def parser(**options: Any) -> MarkdownIt:
    from markdown_it import MarkdownIt  # slow to import, and most commands render nothing

    markdown = MarkdownIt("commonmark", {"html": False, **options})
    markdown.add_render_rule(
        "code_inline", lambda _renderer, tokens, index, *_rest: draw_tiles(tokens[index].content)
    )
    return markdown


@dataclass
class _Rendering:
    """The render rules for one text, and what they remember from token to token."""

    tiles_left: int = MAX_TILES
    is_in_link: bool = False

    def code_inline(self, token: Token) -> str:
        try:
            count = count_tiles(token.content)
        except ImpossibleError:
            count = 0
        if not 0 < count <= self.tiles_left:
            return format_html("<code>{}</code>", token.content)
        self.tiles_left -= count
        return draw_tiles(token.content, "small")

    def text(self, token: Token) -> str:
        if self.is_in_link:
            return escape(token.content)
        pieces = _EDGE_OF_ADDRESS.split(token.content)
        return "".join(urlize(piece, nofollow=True, autoescape=True) for piece in pieces)

    def link_open(self, token: Token) -> str:
        self.is_in_link = True
        return format_html('<a href="{}" rel="nofollow">', token.attrs["href"])

    def link_close(self, token: Token) -> str:
        self.is_in_link = False
        return "</a>"

    # A heading is drawn as a bold line, so that the page's outline stays the page's own.
    def heading_open(self, token: Token) -> str:
        return "<p><strong>"

    def heading_close(self, token: Token) -> str:
        return "</strong></p>\n"


def _by_rendering(_renderer: Any, tokens: Sequence[Token], index: int, _: Any, env: Any) -> str:
    token = tokens[index]
    return str(getattr(env["rendering"], token.type)(token))


@cache
def _teachers_parser() -> MarkdownIt:
    markdown = parser(breaks=True, maxNesting=MAX_NESTING)
    # An image would call on another host. The rest would swallow or restyle ordinary typing.
    markdown.disable(["image", "code", "fence", "reference"])
    markdown.validateLink = lambda url: bool(_SAFE_LINK.match(url))  # type: ignore[method-assign]
    for rule in ("code_inline", "text", "link_open", "link_close", "heading_open", "heading_close"):
        markdown.add_render_rule(rule, _by_rendering)
    return markdown


def teacher_text(source: str) -> SafeString:
    """The template filter `markdown`. It gives a block, or nothing for an empty text."""
    html = _teachers_parser().render(source, {"rendering": _Rendering()})
    if not html:
        return SafeString()
    # A boosted link would bring another page's content without its stylesheet.
    wrapper = '<div class="prose teacher-text" hx-boost="false">{}</div>'
    return format_html(wrapper, markup.keep_punctuation_with_tiles(html))


def in_backticks(source: str) -> Iterator[str]:
    for block in _teachers_parser().parse(source):
        yield from (each.content for each in block.children or () if each.type == "code_inline")


def is_nested_too_deeply(source: str) -> bool:
    """Whether the parser would leave out the innermost text."""
    containers = ("blockquote_open", "list_item_open")
    tokens = _teachers_parser().parse(source)
    return any(each.type in containers and each.level + 1 >= MAX_NESTING for each in tokens)

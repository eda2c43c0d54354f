"""The glossary, and making its terms tappable in any HTML."""

import re
import secrets
from functools import cache
from typing import NamedTuple

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from lessons import prose
from lessons.texts import CONTENT, text_in
from quizzes.tiles import markup

GLOSSARY = CONTENT / "glossary"
# A button may not stand in these, and a term in bold is being defined on the spot.
_LEFT_ALONE = "a|button|label|legend|select|textarea|summary|h1|h2|h3|th|strong|small"
_MARKUP = re.compile(rf"(<(?:{_LEFT_ALONE})\b.*?</(?:{_LEFT_ALONE})>|<[^>]*>|&#?\w+;)", re.DOTALL)


class Term(NamedTuple):
    id: str
    names: tuple[str, ...]  # the headword, then other spellings
    meaning: SafeString


@cache
def _terms(language: str) -> list[Term]:
    return [
        Term(name, tuple(map(str.strip, part.title.split("|"))), prose.inline(part.body))
        for name, part in text_in(GLOSSARY).parts.items()
    ]


def terms() -> list[Term]:
    return _terms(get_language())


@cache
def _finder(language: str) -> tuple[re.Pattern[str], dict[str, Term]]:
    named = {name.lower(): term for term in terms() for name in term.names}
    longest_first = "|".join(map(re.escape, sorted(named, key=len, reverse=True)))
    # Only Latin letters end a word: Chinese and Japanese have no spaces to go by.
    pattern = rf"(?<![a-z-])(({longest_first})s?)(?![a-z-])([{prose.STOPS}]?)"
    return re.compile(pattern, re.IGNORECASE | re.ASCII), named


def with_terms(html: str) -> SafeString:
    """Make the first mention of each term in trusted `html` a button that shows its meaning."""
    finder, named = _finder(get_language())
    prefix = f"term-{secrets.token_hex(2)}"
    found: dict[str, Term] = {}

    def button(match: re.Match[str]) -> str:
        term = named[match[2].lower()]
        if term.id in found:
            return match[0]
        found[term.id] = term
        opening = format_html(
            '<button type="button" class="term" popovertarget="{}-{}">', prefix, term.id
        )
        word = f"{opening}{match[1]}</button>"
        return markup.span("unbroken", word, match[3]) if match[3] else word

    pieces = _MARKUP.split(html)
    pieces[::2] = [finder.sub(button, text) for text in pieces[::2]]
    meanings = format_html_join(
        "",
        '<span id="{}-{}" popover><b>{}</b><br>{}</span>',
        ((prefix, term.id, term.names[0], term.meaning) for term in found.values()),
    )
    return SafeString("".join(pieces)) + meanings

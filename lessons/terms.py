"""The glossary, and making its terms tappable in any HTML."""

import re
import secrets
from functools import cache, lru_cache
from html import escape
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext

from lessons import prose
from lessons.spelling import spoken_beside
from lessons.texts import CONTENT, Section, text_in
from quizzes.display.per_language import cache_per_language
from quizzes.tiles import markup

GLOSSARY = CONTENT / "glossary"
OTHER_SENSES = "not"  # the id of the heading that lists them, under a term
# Terms in these elements stay plain: a button may not go there, or the term is being defined.
_LEFT_ALONE = "a|button|label|legend|select|textarea|summary|h1|h2|h3|th|strong|small"
_MARKUP = re.compile(rf"(<(?:{_LEFT_ALONE})\b.*?</(?:{_LEFT_ALONE})>|<[^>]*>|&#?\w+;)", re.DOTALL)


class Term(NamedTuple):
    id: str
    names: tuple[str, ...]  # the headword, then other spellings
    meaning: SafeString
    other_senses: tuple[str, ...]  # phrases in which a name means something else: "call ron"

    @property
    def spoken(self) -> str:
        return spoken_beside(GLOSSARY, self.id, self.names[0])


def _listed(section: Section | None) -> tuple[str, ...]:
    return tuple(map(str.strip, section.title.split("|"))) if section else ()


@cache_per_language(None)
def terms() -> list[Term]:
    return [
        Term(name, _listed(part), prose.inline(part.body), _listed(part.parts.get(OTHER_SENSES)))
        for name, part in text_in(GLOSSARY).parts.items()
    ]


def _pattern_for(name: str, term: Term) -> str:
    """Matches the name, except where it stands in one of the term's other senses."""
    unless = ""
    for phrase in term.other_senses:
        before, found, after = phrase.lower().partition(name)
        if found:
            unless += f"(?!(?<={re.escape(before)}){re.escape(name + after)})"
    return unless + re.escape(name)


@cache
def _finder(language: str) -> tuple[re.Pattern[str], dict[str, Term]]:
    named = {name.lower(): term for term in terms() for name in term.names}
    longest_first = "|".join(
        _pattern_for(name, named[name]) for name in sorted(named, key=len, reverse=True)
    )
    # Only Latin letters end a word: Chinese and Japanese have no spaces to go by.
    pattern = rf"(?<![a-z-])(({longest_first})s?)(?![a-z-])([{markup.CLOSING_PUNCTUATION}]?)"
    return re.compile(pattern, re.IGNORECASE | re.ASCII), named


@lru_cache(maxsize=4096)
def _mentions(language: str, text: str) -> list[re.Match[str]]:
    """Searching is slow, and the same sentences explain hand after hand."""
    return list(_finder(language)[0].finditer(text))


@cache_per_language(None)
def _definition(term: Term) -> str:
    said = f' <i lang="ja-Latn">{escape(term.spoken)}</i>' if term.spoken else ""
    return f"<b>{escape(term.names[0])}</b>{said}<br>{term.meaning}"


def _popover(term: Term, target: str) -> str:
    opening = f'<button type="button" popovertarget="{target}" popovertargetaction="hide">'
    label = escape(gettext("Close"))
    return f'<span id="{target}" popover>{opening}{label}</button>{_definition(term)}</span>'


def with_terms(html: str) -> SafeString:
    """Make the first mention of each term in trusted `html` a button that shows its meaning."""
    language = get_language()
    named = _finder(language)[1]
    prefix = f"term-{secrets.token_hex(2)}"
    meanings: dict[str, str] = {}

    def with_buttons(text: str) -> str:
        done, rest = "", 0
        for match in _mentions(language, text):
            term = named[match[2].lower()]
            if term.id in meanings:
                continue
            target = f"{prefix}-{term.id}"
            meanings[term.id] = _popover(term, target)
            opening = f'<button type="button" class="term" popovertarget="{target}">'
            word = f"{opening}{match[1]}</button>"
            done += text[rest : match.start()]
            done += markup.unbroken(word, match[3]) if match[3] else word
            rest = match.end()
        return done + text[rest:]

    pieces = _MARKUP.split(html)
    pieces[::2] = [text and with_buttons(text) for text in pieces[::2]]
    return SafeString("".join([*pieces, *meanings.values()]))

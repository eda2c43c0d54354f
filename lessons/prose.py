"""Lesson Markdown as HTML: tiles in backticks, `{rule}` values and `{if rule}` paragraphs."""

import re
from collections import Counter
from functools import cache
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from lessons.conditions import holds, rule_of
from lessons.scores import with_scores
from quizzes.display import markdown
from quizzes.rules import EMA_2025, Ruleset
from quizzes.rules.relevance import is_confirmed
from quizzes.tiles import markup
from quizzes.wording.rulebook import value_words

_GUARD = re.compile(r"\{if ([^{}]+)\} *")
_VALUE = re.compile(r"\{([^{}]+)\}")
_FIXED = re.compile(r"`[^`]*`|\{[^{}]*\}|\]\([^()]*\)")


@cache
def _markdown() -> Any:
    return markdown.parser().enable("table")


def value(name: str, rules: Ruleset) -> str:
    """What `rules` says on a rule, labelled if that is unconfirmed."""
    said = value_words(name, rules)
    if is_confirmed(name, rules):
        return said
    return gettext("%(value)s (unconfirmed)") % {"value": said}


def resolve(source: str, rules: Ruleset) -> str:
    """Keep the paragraphs that apply under `rules`, and fill in its values."""
    kept = [
        _GUARD.sub("", paragraph)
        for paragraph in source.split("\n\n")
        if all(holds(condition, rules) for condition in _GUARD.findall(paragraph))
    ]
    scored = with_scores("\n\n".join(kept), rules, ",")
    return _VALUE.sub(lambda found: value(rule_of(found[1]), rules), scored)


def block(source: str, rules: Ruleset = EMA_2025) -> SafeString:
    return markup.keep_punctuation_with_tiles(_markdown().render(resolve(source, rules)))


def inline(source: str, rules: Ruleset = EMA_2025) -> SafeString:
    return markup.keep_punctuation_with_tiles(_markdown().renderInline(resolve(source, rules)))


def is_only_tiles(source: str) -> bool:
    return re.fullmatch(r"`[^`]*`", source) is not None


def fixed_parts(source: str) -> Counter[str]:
    """The tiles, placeholders and link addresses, which a translation must keep."""
    return Counter(_FIXED.findall(source))

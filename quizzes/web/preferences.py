"""What a visitor has chosen. It is kept in cookies, so looking round stores nothing.

`tutor.accounts.preferences` carries the ruleset to a learner's other devices.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from quizzes.rules import EMA_2025, PRESETS, ImpossibleError, Ruleset, ruleset
from quizzes.web.http import set_private_cookie

RULES, NUMERALS, HAND = "rules", "numerals", "hand"


def ruleset_of(request: HttpRequest) -> Ruleset:
    try:
        return ruleset(request.COOKIES.get(RULES, EMA_2025.slug))
    except ImpossibleError:
        return EMA_2025


def remember(response: HttpResponse, name: str, value: str) -> None:
    set_private_cookie(response, name, value, max_age=settings.SESSION_COOKIE_AGE)


def with_presets(rules: Ruleset) -> list[Ruleset]:
    """The presets, and then `rules` if they are a club's own."""
    return list((PRESETS | {rules.slug: rules}).values())


def context(request: HttpRequest) -> dict[str, object]:
    rules = ruleset_of(request)
    return {
        "ruleset": rules,
        "rulesets": with_presets(rules),
        "plain_tiles": request.COOKIES.get(NUMERALS) == "off",
        "one_row": request.COOKIES.get(HAND) == "one-row",
    }

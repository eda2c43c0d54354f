"""An account's ruleset, language and time zone. Views read cookies, which are kept in step here.

So only a whole page, which loads the user for its menu anyway, looks at the account.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple
from zoneinfo import available_timezones

from django.conf import settings
from django.db.models import TextField, Value
from django.db.models.functions import Coalesce, NullIf
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from quizzes.rules import ImpossibleError, ruleset
from quizzes.web import preferences
from quizzes.web.http import HtmxRequest

ZONE_COOKIE = "zone"  # set by site.js


class Preference(NamedTuple):
    field: str  # of `User`
    cookie: str
    is_valid: Callable[[str], bool]


def _is_ruleset(slug: str) -> bool:
    try:
        return ruleset(slug).slug == slug
    except ImpossibleError:
        return False


def _is_language(code: str) -> bool:
    return code in dict(settings.LANGUAGES)


_time_zones = cache(available_timezones)
_PREFERENCES = (
    Preference("rules", preferences.RULES, _is_ruleset),
    Preference("language", settings.LANGUAGE_COOKIE_NAME, _is_language),
)


def filling_blanks(request: HttpRequest) -> dict[str, Any]:
    """Values for an UPDATE that gives a user this browser's choices, where they have made none."""
    return {
        field: Coalesce(NullIf(field, Value("")), Value(chosen), output_field=TextField())
        for field, cookie, is_valid in _PREFERENCES
        if is_valid(chosen := request.COOKIES.get(cookie, ""))
    }


def follow_account(request: HtmxRequest) -> dict[str, str]:
    """Serve a whole page by the account's choices. Returns the cookies that were out of date."""
    if not (_opens_a_page(request) and request.user.is_authenticated):
        return {}
    user = request.user
    stale = {
        cookie: stored
        for field, cookie, is_valid in _PREFERENCES
        if is_valid(stored := getattr(user, field)) and stored != request.COOKIES.get(cookie)
    }
    request.COOKIES.update(stale)
    if language := stale.get(settings.LANGUAGE_COOKIE_NAME):
        translation.activate(language)
    zone = request.COOKIES.get(ZONE_COOKIE)
    if zone and zone != user.time_zone and zone in _time_zones():
        user.store("time_zone", zone)
    return stale


def keep_choices(request: HttpRequest, response: HttpResponse, stale: dict[str, str]) -> None:
    """Store what the view has chosen in the account, and mend the other `stale` cookies."""
    if settings.SESSION_COOKIE_NAME in response.cookies:
        return  # A repeated form is being given its first reply, whose session is not this one.
    for field, cookie, is_valid in _PREFERENCES:
        if cookie in response.cookies:
            chosen = response.cookies[cookie].value
            if request.user.is_authenticated and is_valid(chosen):
                request.user.store(field, chosen)
        elif cookie in stale:
            preferences.remember(response, cookie, stale[cookie])


def _opens_a_page(request: HtmxRequest) -> bool:
    if request.method != "GET" or request.htmx:
        return False
    is_picture = request.headers.get("Accept", "").startswith("image/")
    return settings.SESSION_COOKIE_NAME in request.COOKIES and not is_picture

"""The Jinja environment: every function and filter that a template may use."""

from collections.abc import Callable, MutableMapping
from datetime import date, datetime
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

import jinja2
from django.conf import settings
from django.template.backends.utils import csrf_input
from django.templatetags.static import static
from django.urls import reverse
from django.utils import formats, timezone, translation
from django.utils.html import conditional_escape
from django.utils.timesince import timeuntil

from lessons.terms import with_terms
from quizzes.display import answer_fields, explanation
from quizzes.display.board import board
from quizzes.display.frames import play_frames
from quizzes.display.markdown import teacher_text
from quizzes.display.say import say
from quizzes.display.status import score_labels, status_facts
from quizzes.display.weighing import weighing_context
from quizzes.kinds.base import kind_of
from quizzes.kinds.registry import asks_to_read_a_tile
from quizzes.models import outcome_of
from quizzes.tiles import markup
from quizzes.tiles.links import picture_url
from quizzes.web.http import HtmxRequest
from quizzes.web.receipts.forms import form_key_input
from quizzes.wording import tile_names
from quizzes.wording.names import listed, outcome_name, ruleset_title, yaku_name
from quizzes.wording.say import kind_title, skill_title, words
from tutor.home.next_step import step_after
from tutor.teaching import display
from tutor.teaching.flags import open_flags


def url(name: str, *args: str | int) -> str:
    return reverse(name, args=args)


def querystring(request: HtmxRequest, **changes: str | None) -> str:
    """The request's query with these values set, or with `None` taken out."""
    query = dict(request.GET.lists()) | changes
    return "?" + urlencode({k: v for k, v in query.items() if v is not None}, doseq=True)


def local_date(day: date, format: str | None = None) -> str:
    local = timezone.localtime(day) if isinstance(day, datetime) else day
    return formats.date_format(local, format)


FUNCTIONS = {
    "url": url,
    "static": static,
    "querystring": querystring,
    "get_language": translation.get_language,
    "languages": settings.LANGUAGES,
    "draw": markup,
    "draw_board": board,
    "picture_url": picture_url,
    "answer_fields": answer_fields.answer_fields,
    "answer_in_words": answer_fields.answer_in_words,
    "lines_of": explanation.lines_of,
    "asks_to_read_a_tile": asks_to_read_a_tile,
    "section_of": explanation.section_of,
    "score_labels": score_labels,
    "status_facts": status_facts,
    "outcome_of": outcome_of,
    "play_frames": play_frames,
    "weighing_context": weighing_context,
    "step_after": step_after,
    "due_work": display.due_work,
    "class_news": display.class_news,
    "open_flags": open_flags,
    "playable_assignments": display.playable_assignments,
    "grid_rows": display.grid_rows,
}
FILTERS: dict[str, Callable[..., object]] = {
    "date": local_date,
    "timeuntil": timeuntil,
    "tile_name": tile_names.tile_name,
    "seat_name": tile_names.seat_name,
    "wind_name": tile_names.wind_name,
    "yaku_name": yaku_name,
    "outcome_name": outcome_name,
    "ruleset_title": ruleset_title,
    "listed": listed,
    "markdown": teacher_text,
    "say": say,
    "words": words,
    "kind_title": kind_title,
    "skill_title": skill_title,
    "with_terms": lambda html: with_terms(conditional_escape(html)),
    "when": display.when,
    "kind_of": kind_of,
    "is_overridden": display.is_overridden,
    "strength_cell": display.strength_cell,
}


def _at_each_render(apply: Callable[..., object]) -> Callable[..., object]:
    """Jinja would work `"code"|words` out once, in the language of the first reader."""
    return jinja2.pass_context(lambda context, *args: apply(*args))


class Environment(jinja2.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Every render copies the globals, and a dict copies much faster than Jinja's ChainMap."""
        return {**self.globals, **(d or {})}


def environment(**options: Any) -> jinja2.Environment:
    options["undefined"] = jinja2.StrictUndefined
    jinja = Environment(
        extensions=["jinja2.ext.i18n"], trim_blocks=True, lstrip_blocks=True, **options
    )
    jinja.install_gettext_translations(translation, newstyle=True)  # type: ignore[attr-defined]
    jinja.globals |= FUNCTIONS
    jinja.filters |= {name: _at_each_render(each) for name, each in FILTERS.items()}
    return jinja


class HiddenFields:
    """What `{{ csrf_input }}` puts in a form: the page's CSRF token, and the form's own key."""

    def __init__(self, request: HtmxRequest) -> None:
        self.request = request

    @cached_property
    def token_input(self) -> str:
        """What htmx fetches needs no token: site.js reads the cookie."""
        if self.request.htmx and settings.CSRF_COOKIE_NAME in self.request.COOKIES:
            return '<input type="hidden" name="csrfmiddlewaretoken">'
        return csrf_input(self.request)

    def __html__(self) -> str:
        return self.token_input + form_key_input()


def page_context(request: HtmxRequest) -> dict[str, object]:
    return {
        "csrf_input": HiddenFields(request),
        "is_fragment": request.htmx.target == "main" and not request.htmx.history_restore_request,
    }

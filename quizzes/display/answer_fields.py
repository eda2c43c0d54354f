"""Answer formats as HTML: the inputs to fill in, and a given answer in words."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from django.http import QueryDict
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from quizzes.display.per_language import cache_per_language
from quizzes.display.say import say
from quizzes.kinds.base import Problem
from quizzes.kinds.formats import (
    FIELD,
    Choice,
    Format,
    FormData,
    Given,
    Numbers,
    Option,
    Order,
    Verdict,
)
from quizzes.tiles import markup
from quizzes.wording.say import say_plainly

_KEYS = "1234567890"


def answer_fields(
    problem: Problem, chosen: QueryDict | Sequence[str] | None = None, field: str = FIELD
) -> SafeString:
    """The inputs, for inside a form. `chosen` is a posted form or an answer, to fill them in."""
    offered = problem.solution.format
    if isinstance(chosen, QueryDict):
        return fields(offered, dict(chosen.lists()), field)
    return fields(offered, offered.as_form(tuple(chosen), field) if chosen else {}, field)


def answer_in_words(problem: Problem, given: Sequence[str] | None = None) -> SafeString:
    """An answer in words and tiles: the model one, unless another is given."""
    return answer_text(problem.solution.format, tuple(given or problem.solution.key[0]))


def fields(offered: Format, data: FormData, field: str) -> SafeString:
    return _filled_in(offered, data, field) if data else _blank(offered, field)


@cache_per_language(256)
def _blank(offered: Format, field: str) -> SafeString:
    """Most kinds offer the same options every time."""
    return _filled_in(offered, {}, field)


def _filled_in(offered: Format, data: FormData, field: str) -> SafeString:
    chosen = data.get(field, ())
    if isinstance(offered, Numbers):
        inputs = _boxes(offered, chosen, field)
    elif isinstance(offered, Order):
        inputs = _places(offered, chosen, field)
    elif isinstance(offered, Verdict):
        inputs = _verdict(offered, data, field)
    else:
        inputs = _chips(offered, chosen, field, _KEYS)
    return format_html(
        '<div class="answer answer-{}" role="group" aria-label="{}" data-more="{}">{}</div>',
        offered.name,
        gettext("Your answer"),
        gettext("More below"),  # site.js shows this while a choice is out of view.
        inputs,
    )


def _look(offered: Format) -> str:
    codes = {each.label.code for each in offered.options}
    if "option.tile" in codes:
        return "of-tiles"
    return "of-numbers" if "option.number" in codes else "of-words"


def _chips(offered: Format, chosen: Sequence[str], field: str, keys: str) -> SafeString:
    """`keys` are the digits that are free to be these chips' keyboard shortcuts."""
    control = "radio" if isinstance(offered, Choice | Verdict) else "checkbox"
    look = _look(offered)
    spare_keys = iter("" if look == "of-numbers" else keys)

    def chip(each: Option) -> tuple[object, ...]:
        # A number is chosen by typing it.
        is_number = look != "of-words" and each.token.removeprefix("-").isdecimal()
        key = each.token if is_number else next(spare_keys, "")
        checked = " checked" if each.token in chosen else ""
        return control, field, each.token, key, checked, say(each.label)

    chips = format_html_join(
        "",
        '<label class="chip"><input type="{}" name="{}" value="{}" data-key="{}"{}>'
        "<span>{}</span></label>",
        map(chip, offered.options),
    )
    return format_html('<div class="chips {}">{}</div>', look, chips)


def _verdict(offered: Verdict, data: FormData, field: str) -> SafeString:
    """Only the chosen verdict's follow-ups are shown. site.js keeps that so as it changes."""
    keys = _KEYS[len(offered.options) :]
    fieldsets = []
    for verdict in offered.tokens:
        hidden = "" if verdict in data.get(field, ()) else " hidden"
        for place, (name, part) in enumerate(offered.parts(verdict, field).items()):
            chips = _chips(part.format, data.get(name, ()), name, keys if place == 0 else "")
            fieldsets.append((verdict, hidden, say(part.prompt), chips))
    follow_ups = format_html_join(
        "",
        '<fieldset class="follow-up" data-after="{}"{}><legend>{}</legend>{}</fieldset>',
        fieldsets,
    )
    return _chips(offered, data.get(field, ()), field, _KEYS) + follow_ups


def _options_with_values(offered: Format, chosen: Sequence[str]) -> Iterator[tuple[Option, str]]:
    values = chosen[: len(offered.options)]
    return ((each, value or "") for each, value in zip_longest(offered.options, values))


def _boxes(offered: Numbers, chosen: Sequence[str], field: str) -> SafeString:
    return format_html_join(
        "",
        '<label><span>{}</span><input name="{}" value="{}" inputmode="numeric" '
        'autocomplete="off" maxlength="12" required></label>',
        ((say(each.label), field, value) for each, value in _options_with_values(offered, chosen)),
    )


def _places(offered: Order, chosen: Sequence[str], field: str) -> SafeString:
    def options(value: str) -> SafeString:
        return format_html_join(
            "",
            '<option value="{}"{}>{}</option>',
            (
                (each.token, " selected" if each.token == value else "", say_plainly(each.label))
                for each in offered.options
            ),
        )

    return format_html_join(
        "",
        '<label><span>{}</span><select name="{}" required><option value="">…</option>{}'
        "</select></label>",
        (
            (place, field, options(value))
            for place, (_, value) in enumerate(_options_with_values(offered, chosen), 1)
        ),
    )


def answer_text(offered: Format, given: Given) -> SafeString:
    parts = (f"<span>{say(each)}</span>" for each in offered.describe(given))
    return markup.span(f"given given-{offered.name}", " ".join(parts))

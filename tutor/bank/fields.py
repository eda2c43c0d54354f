"""Form fields for the parts of a problem that no other form has."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from quizzes.kinds.formats import Numbers, ParseError, number_options
from quizzes.kinds.teachers_view import Mark, Marked
from quizzes.rules import Wind
from quizzes.web.names import tidy
from quizzes.wording.tile_names import wind_name

MOST_POINTS = 999_900
MOST_CHOICES = 6
LONGEST_CHOICE = 60
MARKS = {
    Mark.NONE: pgettext_lazy("a mark", "None"),
    Mark.PART: pgettext_lazy("a mark", "Half"),
    Mark.FULL: pgettext_lazy("a mark", "Full"),
}
_DAMAGED = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff]")  # Tabs and line breaks are fine.


def undamaged(text: str) -> str:
    if _DAMAGED.search(text):
        raise forms.ValidationError(gettext("This has a damaged character. Type it again."))
    return text


class LineField(forms.CharField):
    """One line of a teacher's text."""

    def __init__(self, label: Any, max_length: int, **options: Any) -> None:
        super().__init__(label=label, max_length=max_length, required=False, **options)

    def to_python(self, value: Any) -> str:
        return undamaged(tidy(super().to_python(value) or ""))


class WindField(forms.TypedChoiceField):
    def __init__(self, label: Any) -> None:
        super().__init__(
            label=label,
            choices=lambda: [("", "–"), *((wind, wind_name(wind)) for wind in Wind)],
            coerce=Wind,
            empty_value=None,
            required=False,
        )


class ScoresField(forms.Field):
    """The points of all four seats, as a tuple."""

    _FOUR_NUMBERS = Numbers(number_options(range(len(Wind))))
    _BETWEEN = re.compile(r",?\s+|\s*[/、]\s*")

    def to_python(self, value: Any) -> tuple[int, ...]:
        if not (text := str(value or "").strip()):
            return ()
        try:
            typed = self._FOUR_NUMBERS.parse({"scores": self._BETWEEN.split(text[:200])}, "scores")
        except ParseError:
            typed = ()
        scores = tuple(map(int, typed))
        if not scores or any(each % 100 or abs(each) > MOST_POINTS for each in scores):
            raise forms.ValidationError(gettext("Type four scores, each a multiple of 100."))
        return scores


class ChoicesWidget(forms.Widget):
    """Reads the rows that bank/choices.html draws, as pairs of a text and a mark."""

    def value_from_datadict(self, data: Any, files: Any, name: str) -> list[tuple[str, str]]:
        return list(zip(data.getlist("choice"), data.getlist("mark"), strict=False))


class ChoicesField(forms.Field):
    """A teacher's written choices with their marks. An empty row is left out."""

    widget = ChoicesWidget
    default_error_messages = {
        "too_many": gettext_lazy("There can be at most %(count)d choices."),
        "mark": gettext_lazy("A mark is “full”, “part” or “none”."),
    }

    def to_python(self, value: Any) -> list[Marked]:
        rows = [(text, mark) for text, mark in value if text.strip()]
        if len(rows) > MOST_CHOICES:
            message = self.error_messages["too_many"]
            raise forms.ValidationError(message, params={"count": MOST_CHOICES})
        if any(mark not in MARKS for _, mark in rows):
            raise forms.ValidationError(self.error_messages["mark"])
        line = LineField("", LONGEST_CHOICE)
        written = [Marked(line.clean(text), Mark(mark)) for text, mark in rows]
        return [each for each in written if each.text]

"""Fields that assignments and courses share."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Any

from django import forms
from django.utils.translation import gettext

from lessons.catalog import parts

_FIRST_YEAR, _LAST_YEAR = 2000, 2099
_WIDEST_OFFSET = timedelta(hours=14)  # of any time zone from UTC


class MomentField(forms.DateTimeField):
    def __init__(self, label: Any, help_text: Any = "") -> None:
        widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")
        super().__init__(label=label, help_text=help_text, required=False, widget=widget)

    def clean(self, value: Any) -> datetime | None:
        moment: datetime | None = super().clean(value)
        if moment is None:
            return None
        if not _FIRST_YEAR <= moment.year <= _LAST_YEAR:
            message = gettext("Enter a year from %(first)d to %(last)d.")
            raise forms.ValidationError(message % {"first": _FIRST_YEAR, "last": _LAST_YEAR})
        if abs(moment.utcoffset() or timedelta()) > _WIDEST_OFFSET:
            message = gettext("No time zone is that far from UTC. Enter the class's local time.")
            raise forms.ValidationError(message)
        return moment.astimezone(UTC)


def checkboxes(label: Any = None, choices: Any = ()) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(
        label=label, choices=choices, required=False, widget=forms.CheckboxSelectMultiple
    )


def lessons_by_part(field: forms.BoundField) -> Iterator[tuple[str, list[Any]]]:
    """Each part's title, and the boxes of its lessons."""
    boxes = {box.data["value"]: box for box in field.subwidgets}
    for part in parts():
        yield part.title, [boxes[lesson.slug] for lesson in part.lessons]

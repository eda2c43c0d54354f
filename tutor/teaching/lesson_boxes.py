"""The checkboxes with which a teacher chooses lessons."""

from collections.abc import Iterator
from typing import Any

from django import forms

from lessons.catalog import parts


def by_part(field: forms.BoundField) -> Iterator[tuple[str, list[Any]]]:
    """Each part's title, and the boxes of its lessons."""
    boxes = {box.data["value"]: box for box in field.subwidgets}
    for part in parts():
        yield part.title, [boxes[lesson.slug] for lesson in part.lessons]

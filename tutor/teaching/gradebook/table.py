"""The gradebook's cells as markup. There are thousands, but few different ones in a column."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from django.utils.html import escape, format_html

from tutor.clubs.models import Member
from tutor.teaching.gradebook.book import Gradebook
from tutor.teaching.gradebook.statuses import Cell, Status
from tutor.teaching.models import Assignment

_TONES = {
    Status.PASSED: "right",
    Status.NOT_PASSED: "wrong",
    Status.MISSING: "absent",
    Status.UNFINISHED: "absent",
    Status.HANDS_TO_PLAY: "",
    Status.STARTED: "started",
}
Look = tuple[str, str, str]  # the assignment's address, a class for the cell, and its contents


def table_rows(book: Gradebook) -> Iterator[tuple[Member, int | None, list[Look]]]:
    """Each learner, their average, and how each of their cells looks."""
    looks: list[Callable[[Cell], Look]] = [
        cache(partial(_look, column.assignment, column.assignment.get_absolute_url()))
        for column in book.columns
    ]
    for member, cells, average in book.rows():
        yield member, average, [look(cell) for look, cell in zip(looks, cells, strict=True)]


def _look(assignment: Assignment, address: str, cell: Cell) -> Look:
    if cell.hands_left and cell.status is not Status.VOIDED:
        words = assignment.hands_progress(cell.hands_left)
    else:
        words = str(cell.status.label)
    if cell.mark is None:
        contents = escape(words)
    elif cell.status in (Status.PASSED, Status.NOT_PASSED):
        contents = escape(cell.mark)
    else:
        contents = format_html("{}<br><small>{}</small>", cell.mark, words)
    return address, _TONES.get(cell.status, "idle"), contents

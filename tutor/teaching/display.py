"""What the teaching templates call. Large tables' rows are written here, for speed."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from quizzes.mastery.memory import Standing, standing_of
from quizzes.models import Answer
from tutor.clubs.access import taught_by
from tutor.clubs.models import Member
from tutor.teaching.gradebook import Gradebook, Result
from tutor.teaching.marking import score_by_key
from tutor.teaching.models import Assignment
from tutor.teaching.skills import Grid
from tutor.teaching.work import Work, classes_of, soonest

TONES = {Standing.WEAK: "wrong", Standing.LEARNING: "info", Standing.MASTERED: "right"}


def when(moment: datetime, zone: str = "") -> str:
    """In the class's time zone, which is the active one on a page inside a class."""
    moment = timezone.localtime(moment, ZoneInfo(zone) if zone else None)
    day = date_format(moment, "MONTH_DAY_FORMAT")
    return gettext("%(day)s, %(time)s") % {"day": day, "time": f"{moment:%H:%M}"}


def kind_of(skill: str) -> str:
    return skill.partition(".")[0]


def is_overridden(answer: Answer) -> bool:
    return answer.score not in (None, score_by_key(answer))


def due_work(user: Any) -> list[Work]:
    return sorted((work for _, to_do, _ in classes_of(user) for work in to_do), key=soonest)[:3]


def playable_assignments(user: Any) -> list[Assignment]:
    """The newest assignments with questions in the classes that someone teaches."""
    clubs = taught_by(user).filter(is_archived=False)
    newest = Assignment.objects.filter(club__in=clubs).select_related("club").order_by("-pk")[:10]
    return [each for each in newest.prefetch_related("items") if each.length]


def _row(member: Member, cells: Sequence[str]) -> str:
    head = format_html(
        '<th scope="row"><a href="{}">{}</a></th>', member.get_absolute_url(), member
    )
    return f"<tr>{head}{''.join(cells)}</tr>\n"


def gradebook_rows(book: Gradebook) -> SafeString:
    started, missing = escape(gettext("Started")), escape(gettext("Missing"))

    @cache
    def look(result: Result | None, is_missing: bool) -> tuple[str, str]:
        if result is None:
            return (' class="absent"', missing) if is_missing else ("", "–")
        if not result.is_over:
            return "", started
        return f' class="{"right" if result.is_passed else "wrong"}"', str(result.percent)

    columns = [(each.assignment.get_absolute_url(), each.missing) for each in book.columns]
    rows = []
    for member, results, average in book.rows():
        pk = member.pk
        cells = [f"<td><b>{'–' if average is None else average}</b></td>"]
        for (url, absent), result in zip(columns, results, strict=True):
            tone, text = look(result, pk in absent)
            cells.append(f'<td{tone}><a href="{url}{pk}/">{text}</a></td>')
        rows.append(_row(member, cells))
    return SafeString("".join(rows))


def strength_cell(strength: float | None) -> SafeString:
    if strength is None:
        return SafeString("<td>–</td>")
    return SafeString(f'<td class="{TONES[standing_of(strength)]}">{round(100 * strength)}</td>')


def grid_rows(grid: Grid, skills: Sequence[str]) -> SafeString:
    return SafeString(
        "".join(
            _row(member, [strength_cell(known.get(skill)) for skill in skills])
            for member, known in grid.rows
        )
    )

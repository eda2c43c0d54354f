"""What the teaching templates call."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext

from quizzes.mastery.memory import Standing, standing_of
from quizzes.models import Answer
from tutor.clubs.access import currently_taught_by
from tutor.clubs.models import Member
from tutor.teaching import flags, notices
from tutor.teaching.marking import score_by_key
from tutor.teaching.models import Assignment, Flag
from tutor.teaching.skills import Grid
from tutor.teaching.work import Work, to_do_for

TONES = {Standing.WEAK: "wrong", Standing.LEARNING: "info", Standing.MASTERED: "right"}


def when(moment: datetime, zone: str = "") -> str:
    """In the class's time zone, which is the active one on a page inside a class."""
    moment = timezone.localtime(moment, ZoneInfo(zone) if zone else None)
    day = date_format(moment)
    return gettext("%(day)s, %(time)s") % {"day": day, "time": f"{moment:%H:%M}"}


def is_overridden(answer: Answer) -> bool:
    return answer.score not in (None, score_by_key(answer))


def due_work(user: Any) -> list[Work]:
    return to_do_for(user)[:3]


class News(NamedTuple):
    with_notices: list[Member]
    replies: list[Flag]


def class_news(user: Any) -> News:
    """What a visitor's teachers have said that they have not read."""
    if not user.is_authenticated:
        return News([], [])
    return News(list(notices.with_new_notices(user)), list(flags.unread_replies(user)))


def playable_assignments(user: Any) -> list[Assignment]:
    """The newest assignments with questions in the classes that someone teaches."""
    clubs = currently_taught_by(user)
    newest = Assignment.objects.filter(club__in=clubs).select_related("club").order_by("-pk")[:10]
    return [each for each in newest.prefetch_related("items") if each.length]


def strength_cell(strength: float | None) -> tuple[str, int | None]:
    """A strength's colour, and its figure out of 100."""
    return ("", None) if strength is None else (TONES[standing_of(strength)], round(100 * strength))


def grid_rows(grid: Grid, skills: Sequence[str]) -> Iterator[tuple[Member, list[Any]]]:
    for member, known in grid.rows:
        yield member, [strength_cell(known.get(skill)) for skill in skills]

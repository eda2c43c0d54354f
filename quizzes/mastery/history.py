"""A learner's past answers: accuracy by day, and mistakes to reopen."""

from datetime import date, datetime, time, timedelta
from typing import Any, NamedTuple

from django.db.models import Case, Count, Q, QuerySet, When
from django.utils import timezone

from quizzes.kinds import teachers_view
from quizzes.kinds.formats import RIGHT
from quizzes.models import Answer, unsealed

DAYS = 28


class Day(NamedTuple):
    date: date
    right: int
    asked: int


def marked_answers(user: Any) -> QuerySet[Answer]:
    """Those whose marks the learner may see. To differ from a teacher's view is no mistake."""
    marked = Answer.objects.filter(unsealed(), user=user).exclude(score=None)
    return marked.exclude(skill__in=teachers_view.SKILLS)


def recent_days(user: Any) -> list[Day]:
    """The days of the last four weeks with an answer, in the active time zone, oldest first."""
    today, zone = timezone.localdate(), timezone.get_current_timezone()
    dates = [today - timedelta(days=back) for back in range(DAYS)]
    starts = [datetime.combine(each, time.min, zone) for each in dates]
    # Not `TruncDate`, for which SQLite calls Python on every answer.
    days_back = Case(*(When(answered__gte=start, then=back) for back, start in enumerate(starts)))
    counts = (
        marked_answers(user)
        .filter(answered__gte=starts[-1])
        .values_list(days_back)
        .annotate(right=Count("pk", filter=Q(score__gte=RIGHT)), asked=Count("pk"))
    )
    return sorted(Day(dates[back], right, asked) for back, right, asked in counts)


def recent_mistakes(user: Any, count: int) -> list[Answer]:
    return list(marked_answers(user).filter(score__lt=RIGHT).order_by("-answered")[:count])

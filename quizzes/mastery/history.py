"""A learner's past answers: accuracy by day, and mistakes to reopen."""

from datetime import date, timedelta
from typing import Any, NamedTuple

from django.db.models import Count, Q, QuerySet
from django.db.models.functions import TruncDate
from django.utils import timezone

from quizzes.kinds import teachers_view
from quizzes.kinds.formats import RIGHT
from quizzes.models import Answer, unsealed

DAYS = 28
_LOOK_BACK = 2000  # answers: a page's cost must not grow with a learner's history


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
    since = timezone.now() - timedelta(days=DAYS)
    latest = marked_answers(user).filter(answered__gte=since).order_by("-answered")[:_LOOK_BACK]
    days = (
        Answer.objects.filter(pk__in=latest.values("pk"))
        .values_list(TruncDate("answered"))
        .annotate(right=Count("pk", filter=Q(score__gte=RIGHT)), asked=Count("pk"))
    )
    return sorted(Day(*day) for day in days)[-DAYS:]


def recent_mistakes(user: Any, count: int) -> list[Answer]:
    return list(marked_answers(user).filter(score__lt=RIGHT).order_by("-answered")[:count])

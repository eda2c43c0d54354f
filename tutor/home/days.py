"""A learner's days, in their own time zone: the daily goal and the streak."""

from datetime import date
from functools import wraps
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from lessons.models import StepDone
from quizzes.table.models import PracticeHand
from quizzes.web.http import View
from tutor.accounts.access import signed_in_user
from tutor.accounts.models import USUAL_DAILY_GOAL, User
from tutor.home.streak import span_of, streak

QUESTIONS_IN_A_HAND = 5  # what a hand at the practice table counts as


class Daily(NamedTuple):
    done: int
    goal: int
    streak: int  # days


def in_own_zone(view: View) -> View:
    @wraps(view)
    def zoned(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        zone = request.user.time_zone if request.user.is_authenticated else ""
        with timezone.override(zone or None):
            return view(request, *args, **kwargs)

    return zoned


def daily(request: HttpRequest) -> Daily | None:
    if not request.user.is_authenticated:
        return None
    user, today = signed_in_user(request), timezone.localdate()
    done = sum(rows.count() * worth for rows, worth in _work_on(user, today))
    return Daily(done, user.daily_goal or USUAL_DAILY_GOAL, streak(user, today))


def _work_on(user: User, day: date) -> list[tuple[QuerySet[Any], int]]:
    """Each sort of work, with how many questions one of it counts as."""
    span = span_of(day)
    # A lesson's exercise is counted as a step.
    answers = user.answers.filter(answered__range=span).exclude(attempt__purpose="lesson")
    return [
        (answers, 1),
        (StepDone.objects.filter(user=user, reached__range=span), 1),
        (PracticeHand.objects.filter(game__user=user, finished__range=span), QUESTIONS_IN_A_HAND),
    ]

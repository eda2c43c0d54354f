"""Days of study in a row, in the active time zone."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from django.utils import timezone

from lessons.models import StepDone
from quizzes.models import Answer
from quizzes.table.models import PracticeHand
from tutor.accounts.models import User

# Days that are looked at together: most streaks are short, and a long one should cost few queries.
_FIRST_BATCH, _LATER_BATCH = 32, 366


def span_of(day: date) -> tuple[datetime, datetime]:
    zone = timezone.get_current_timezone()
    return datetime.combine(day, time.min, zone), datetime.combine(day, time.max, zone)


def streak(user: User, today: date) -> int:
    history = _studied_each_day(user, today)
    days = int(next(history))  # Today is not over, so it cannot have broken the streak yet.
    while next(history):
        days += 1
    return days


def _studied_each_day(user: User, last: date) -> Iterator[bool]:
    """For `last` and each day before it, without end."""
    count = _FIRST_BATCH
    while True:
        days = [last - timedelta(days=back) for back in range(count)]
        studied = _days_studied(user, days)
        yield from (day in studied for day in days)
        last, count = last - timedelta(days=count), _LATER_BATCH


def _days_studied(user: User, days: list[date]) -> set[date]:
    whole = span_of(min(days))[0], span_of(max(days))[1]
    steps = StepDone.objects.filter(user=user, reached__range=whole)
    hands = PracticeHand.objects.filter(game__user=user, finished__range=whole)
    moments = [
        *steps.values_list("reached", flat=True),
        *hands.values_list("finished", flat=True),
        *_one_answer_a_day(user, days),
    ]
    zone = timezone.get_current_timezone()
    return {moment.astimezone(zone).date() for moment in moments if moment}


def _one_answer_a_day(user: User, days: list[date]) -> list[datetime | None]:
    """One look in the index for each day, where the ORM would read every answer of the year."""
    spans = ", ".join(["(%s, %s)"] * len(days))
    answers = Answer.objects.raw(
        f"""
        WITH days (begins, ends) AS (VALUES {spans})
        SELECT id, answered FROM quizzes_answer WHERE id IN (
            SELECT (
                SELECT id FROM quizzes_answer
                WHERE user_id = %s AND answered BETWEEN begins AND ends LIMIT 1
            ) FROM days
        )
        """,
        [*(moment for day in days for moment in span_of(day)), user.pk],
    )
    return [answer.answered for answer in answers]

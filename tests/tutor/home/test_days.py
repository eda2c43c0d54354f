from datetime import UTC, date, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from lessons.catalog import course
from lessons.models import StepDone
from quizzes.models import Answer
from tests.lessons.walking import do_steps
from tutor.home.streak import streak


def at(day, hour):
    return datetime(2027, 3, day, hour, tzinfo=UTC)


def set_time(clock, moment):
    clock.wait(seconds=(moment - clock.now()).total_seconds())


@pytest.mark.parametrize(
    ("zone", "days", "done", "streak"),
    [
        ("UTC", [9, 10], 1, 2),
        ("Asia/Tokyo", [9, 10, 11], 1, 3),
        ("America/Los_Angeles", [9, 10], 1, 2),
        ("../nowhere", [9, 10], 1, 2),
    ],
)
def test_days_end_at_the_learners_midnight(learner, clock, zone, days, done, streak):
    for moment in (at(9, 9), at(9, 20), at(10, 20)):
        set_time(clock, moment)
        learner.answer_one("waits.two-sided", right=True)
    learner.get("/")
    learner.cookies["zone"] = zone
    page = learner.get("/progress/").context
    assert [point.day.date for point in page["points"]] == [date(2027, 3, day) for day in days]
    assert (page["daily"].done, page["daily"].streak) == (done, streak)


def test_a_streak_outlasts_today_but_not_a_whole_day_off(learner, clock):
    set_time(clock, at(9, 12))
    streaks = []
    for studies in (True, True, False, False, True):
        if studies:
            learner.answer_one("waits.two-sided", right=False)
        streaks.append(learner.get("/").context["daily"].streak)
        clock.wait(days=1)
    assert streaks == [1, 2, 2, 0, 1]


@pytest.mark.parametrize("days", [31, 32, 33, 400])
def test_a_long_streak_costs_few_queries(learner, guest, clock, days):
    set_time(clock, at(9, 12))
    learner.force_login(guest)
    StepDone.objects.bulk_create(
        StepDone(user=guest, lesson="tiles", step=day, reached=clock.now() - timedelta(days=day))
        for day in range(days + 5)
        if day != days
    )
    with CaptureQueriesContext(connection) as queries:
        assert f"{days} days in a row" in learner.get("/").text
    assert len(queries) < 35


def test_a_streak_follows_the_clocks_going_forward(learner, guest):
    # New York's clocks change on 14 March. These are 23:30 on the 13th, and 00:30 on the 15th.
    late, early = (at(day, 4) + timedelta(minutes=30) for day in (14, 15))
    learner.force_login(guest)
    for moment in (late, early):
        answer = learner.answer_one("waits.two-sided", right=True)
        Answer.objects.filter(pk=answer.pk).update(answered=moment)
    with timezone.override("America/New_York"):
        assert [streak(guest, date(2027, 3, day)) for day in (13, 14, 15)] == [1, 1, 1]
        StepDone.objects.create(user=guest, lesson="tiles", step="suits", reached=at(14, 12))
        assert streak(guest, date(2027, 3, 15)) == 3


def test_a_streak_is_not_lent_by_someone_else(learner, guest):
    learner.answer_one("waits.two-sided", right=True)
    assert [streak(user, timezone.localdate()) for user in (learner.user, guest)] == [1, 0]


def test_each_step_counts_once_towards_the_daily_goal(learner):
    lesson = course()["tiles"]
    learner.post("/goals/", {"daily_goal": 20})
    do_steps(learner, lesson)
    assert Answer.objects.exists()
    assert f"{len(lesson.steps)} of 20 questions today" in learner.get("/").text
    learner.post("/goals/", {"daily_goal": 5})
    assert f"Reached, with {len(lesson.steps)} today" in learner.get("/").text

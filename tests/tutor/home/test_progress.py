import re
from datetime import timedelta

from django.test import Client
from django.utils import timezone

from quizzes.models import Answer, Attempt


def test_progress_shows_the_skill_the_day_and_the_mistake(learner):
    missed = learner.answer_one("han.dora", right=False)
    page = learner.get("/progress/")
    assert [(point.percent, point.day.asked) for point in page.context["points"]] == [(0, 1)]
    assert "Weak" in page.text
    assert page.context["mistakes"] == [missed]
    assert "The answer" in learner.get(f"/progress/answers/{missed.pk}/").text
    assert Client().get(f"/progress/answers/{missed.pk}/").status_code == 404


def test_a_withheld_mark_shows_nowhere(learner):
    missed = learner.answer_one("han.dora", right=False)
    Attempt.objects.update(sealed_until=timezone.now() + timedelta(days=1))
    page = learner.get("/progress/")
    assert "Han with dora" not in page.text
    assert learner.get(f"/progress/answers/{missed.pk}/").status_code == 404


def test_each_days_figures_are_in_a_table(learner, clock):
    for day in ([True, False], [True]):
        clock.wait(days=1)
        for right in day:
            learner.answer_one("han.dora", right=right)
    table = learner.get("/progress/").text.partition("<tbody>")[2].partition("</tbody>")[0]
    assert re.findall(r"<td.*>(.+)</td>", table) == ["1 / 1", "100%", "1 / 2", "50%"]


def test_the_chart_counts_every_answer_of_four_whole_weeks(learner):
    model = learner.answer_one("han.dora", right=True)
    attempts = Attempt.objects.bulk_create(Attempt(user=model.user) for _ in range(30 * 80))
    Answer.objects.bulk_create(
        Answer(
            attempt=attempt,
            position=1,
            question=model.question,
            user=model.user,
            skill=model.skill,
            score=model.score,
            answered=model.answered - timedelta(days=number % 30),
        )
        for number, attempt in enumerate(attempts)
    )
    days = [point.day for point in learner.get("/progress/").context["points"]]
    assert [day.asked for day in days] == [80] * 27 + [81]
    assert days[-1].date == model.answered.date()

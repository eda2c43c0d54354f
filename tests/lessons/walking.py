"""Doing a lesson through the test client."""

from lessons.activities import problem_of
from quizzes.rules import EMA_2025
from tests.rounds import submit


def right_form(step, chosen=EMA_2025):
    rules = step.rules_for(chosen)
    key = step.answer_under(rules)
    if step.kind:
        return problem_of(step, rules).solution.format.as_form(key)
    return {"a": list((key or step.options)[:1] if step.options else key)}


def do_steps(client, lesson):
    for step in lesson.steps:
        client.post(lesson.url_of(step), right_form(step))


def do_check(client, lesson):
    """Answer the round that ends a lesson, and return where its summary leads."""
    url = client.post(lesson.url_of(None)).url
    while url.rstrip("/").rpartition("/")[2].isdigit():
        url = submit(client, url)
    return client.get(url).context["summary"].attempt.next_url

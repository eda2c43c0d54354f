"""Playing practice rounds through the test client."""

from django.urls import resolve

from quizzes.models import Answer


def answer_at(url):
    place = resolve(url).kwargs
    return Answer.objects.get(attempt__token=place["token"], position=place["position"])


def an_answer(problem, right=True):
    offered, key = problem.solution.format, problem.solution.key
    return key[0] if right else next(each for each in offered.samples() if not problem.mark(each))


def submit(client, url, right=True):
    """Answer the question at `url`, and return where "Next" leads."""
    problem = answer_at(url).question.problem
    form = problem.solution.format.as_form(an_answer(problem, right))
    return client.post(url, form, follow=True).context["next_url"]

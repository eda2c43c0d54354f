"""A question's public page. Only a question that its learner has shared has one."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from quizzes import grading
from quizzes.formats import ParseError
from quizzes.learners import learner
from quizzes.models import Question, new_token
from quizzes.practice import rounds
from quizzes.practice.views import own_answer
from quizzes.tiles.question_links import picture_url


@require_POST
def share(request: HttpRequest, token: str, position: int) -> HttpResponse:
    answer = own_answer(request, token, position)
    stored = Question.objects.filter(pk=answer.question_id)
    stored.filter(share_token=None).update(share_token=new_token())
    path = reverse("practice:shared", args=[stored.get().share_token])
    context = {"link": request.build_absolute_uri(path), "problem": answer.question.problem}
    context["back"] = rounds.url_of(answer.attempt, position)
    context["picture"] = picture_url(answer.question.problem)
    return render(request, "practice/share.html", context)


def shared(request: HttpRequest, token: str) -> HttpResponse:
    question = get_object_or_404(Question, share_token=token)
    problem, error = question.problem, None
    if request.method == "POST":
        try:
            given = grading.parse(problem, request.POST)
        except ParseError as complaint:
            error = complaint.fact
        else:
            user = learner(request)
            answer = rounds.single(user, question)
            rounds.submit(answer, given, user)
            return redirect(rounds.url_of(answer.attempt, 1))
    picture = picture_url(problem, preview=True)
    context = {
        "problem": problem,
        "error": error,
        "url": request.path,
        "chosen": request.POST,
        "picture": picture and request.build_absolute_uri(picture),
    }
    return render(request, "practice/shared.html", context, status=422 if error else 200)

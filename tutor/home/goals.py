"""Choosing a goal and a daily goal, seeing how far along one is, and the certificate."""

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from quizzes.practice import rounds
from quizzes.practice.limits import starts_a_round
from quizzes.web.forms import PageForm
from quizzes.web.http import require_safe_or_post
from quizzes.web.learners import learner
from quizzes.web.preferences import ruleset_of
from tutor.accounts.forms import NameForm
from tutor.accounts.models import DAILY_GOALS, USUAL_DAILY_GOAL
from tutor.home import certificates
from tutor.home.days import in_own_zone
from tutor.home.next_step import own_step
from tutor.home.study import Goal, Study, study_of
from tutor.teaching.paths import GOALS


class DailyGoalForm(PageForm):
    daily_goal = forms.TypedChoiceField(
        label=_("Questions a day"), choices=[(each, each) for each in DAILY_GOALS], coerce=int
    )


def _goal(study: Study, slug: str) -> Goal:
    if slug not in GOALS:
        raise Http404
    return study.towards(slug)


@require_safe_or_post
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    chosen = request.user.daily_goal if request.user.is_authenticated else None
    form = DailyGoalForm(request, daily_goal=chosen or USUAL_DAILY_GOAL)
    if form.is_valid():
        learner(request).store("daily_goal", form.cleaned_data["daily_goal"])
        return redirect("home:index")
    study = study_of(request)
    context = {"goals": [study.towards(slug) for slug in GOALS], "chosen": study.goal, "form": form}
    return render(request, "home/goals.html", context, status=400 if form.errors else 200)


@require_safe_or_post
@never_cache
def goal(request: HttpRequest, goal: str) -> HttpResponse:
    study = study_of(request)
    shown = _goal(study, goal)
    if request.method == "POST":
        learner(request).store("goal", "" if "drop" in request.POST else goal)
        return redirect(request.path)
    checks = (each for each in study.rounds if each.purpose == certificates.PURPOSE)
    last = next((each for each in checks if each.subject == goal and each.finished), None)
    is_chosen = study.goal is not None and study.goal.slug == goal
    context = {
        "goal": shown,
        "is_chosen": is_chosen,
        "step": own_step(study) if is_chosen and shown.to_do and not shown.certificate else None,
        "unfinished": study.unfinished_round(certificates.PURPOSE, goal),
        "last_mark": certificates.mark_of(last) if last else None,
    }
    return render(request, "home/goal.html", context)


@require_POST
@starts_a_round("POST")
def check(request: HttpRequest, goal: str) -> HttpResponse:
    if goal not in GOALS:
        raise Http404
    attempt = certificates.start_check(request.user, goal, ruleset_of(request))
    return redirect(rounds.url_of(attempt, 1))


@require_safe_or_post
@never_cache
@in_own_zone
def certificate(request: HttpRequest, goal: str) -> HttpResponse:
    reached = _goal(study_of(request), goal)
    if reached.certificate is None:
        return redirect("home:goal", goal)
    form = NameForm(request, name=reached.certificate.user.name)
    if form.is_valid():
        learner(request).store("name", form.cleaned_data["name"])
        return redirect(request.path)
    context = {"goal": reached, "form": form}
    return render(request, "home/certificate.html", context, status=400 if form.errors else 200)

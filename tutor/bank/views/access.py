"""Whose problems a page is about."""

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache

from quizzes.web.http import View
from tutor.accounts.access import account_required, signed_in_user
from tutor.bank.models import OwnProblem

TICKED = "p"


def bank_view(view: View) -> View:
    return never_cache(account_required(view))


def own_problem(request: HttpRequest, problem_id: int) -> OwnProblem:
    return get_object_or_404(signed_in_user(request).problems, pk=problem_id)


def ticked(request: HttpRequest) -> list[OwnProblem]:
    """Those of the teacher's problems that the address names, oldest first."""
    named = set(request.GET.getlist(TICKED))
    found = [each for each in signed_in_user(request).problems.all() if str(each.pk) in named]
    if named and not found:
        raise Http404
    return found

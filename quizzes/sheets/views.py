import secrets

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from quizzes.forms import MOST_QUESTIONS
from quizzes.sheets import card
from quizzes.sheets.forms import LARGEST_SEED, RulesForm, SheetForm
from quizzes.sheets.printing import VERSIONS, render_worksheet
from quizzes.web.preferences import ruleset_of
from quizzes.web.throttle.limits import Limit

PRINTINGS = Limit("worksheet", per_target=60, per_address=150)


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return _index(request, SheetForm(request.GET if "kinds" in request.GET else None))


def _index(request: HttpRequest, form: SheetForm, status: int = 200) -> HttpResponse:
    context = {"form": form, "most_questions": MOST_QUESTIONS, "most_versions": len(VERSIONS)}
    return render(request, "sheets/index.html", context, status=status)


@require_safe
def worksheet(request: HttpRequest) -> HttpResponse:
    form = SheetForm(request.GET)
    if not form.is_valid():
        return _index(request, form, 400)
    if form.cleaned_data["seed"] is None:
        query = request.GET.copy()
        query["seed"] = str(secrets.randbelow(LARGEST_SEED + 1))
        return redirect(reverse("sheets:worksheet", query=query))
    if PRINTINGS.reached(request):
        form.add_error(None, PRINTINGS.message)
        return _index(request, form, 429)
    PRINTINGS.record(request)
    return render_worksheet(
        request,
        list(form.deal_versions().values()),
        title=form.cleaned_data["title"],
        number=form.cleaned_data["seed"],
        back_url=reverse("sheets:index", query=_query_without(request, "part", "seed")),
        back_label=gettext("Change"),
        deal_again_url=reverse("sheets:worksheet", query=_query_without(request, "seed")),
        is_public=True,
    )


def _query_without(request: HttpRequest, *names: str) -> dict[str, list[str]]:
    return {name: values for name, values in request.GET.lists() if name not in names}


@require_safe
def table_card(request: HttpRequest) -> HttpResponse:
    form = RulesForm(request.GET)
    rules = form.rules_or(ruleset_of(request))
    conditions, kan_tests = card.conditions(rules), card.kan_tests(rules)
    context = {
        "form": form,
        "rules": rules,
        "conditions": conditions,
        "kan_tests": kan_tests,
        "has_unconfirmed": any(each.unconfirmed for each in conditions + kan_tests),
        "hans": card.HAN,
        "example": card.kan_example(rules),
        "tables": [card.payment_table(rules, dealer) for dealer in (False, True)],
        "limits": card.limits(rules),
        "extras": card.extras(),
    }
    return render(request, "sheets/card.html", context, status=400 if form.errors else 200)

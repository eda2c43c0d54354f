"""Looking through the bank, and putting some of its problems to use."""

import zlib

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy, ngettext
from django.views.decorators.http import require_POST, require_safe

from quizzes.forms import RulesetField
from quizzes.kinds.base import Problem
from quizzes.live.rooms import open_room
from quizzes.live.views.entrance import NEW_ROOMS
from quizzes.rules import Ruleset
from quizzes.sheets.printing import render_worksheet
from quizzes.web.preferences import ruleset_of
from tutor.accounts.access import signed_in_user
from tutor.bank import assigning
from tutor.bank.fields import LineField
from tutor.bank.models import LONGEST_TITLE, OwnProblem
from tutor.bank.views.access import TICKED, bank_view, own_problem, ticked
from tutor.teaching.consequences import Consequences, are_agreed
from tutor.teaching.models import MAX_QUESTIONS

_SHEET_NUMBERS = 1_000_000


class OccasionForm(forms.Form):
    """What a live room or a worksheet needs besides its problems."""

    rules = RulesetField(label=gettext_lazy("Ruleset"))
    title = LineField(gettext_lazy("Title (optional)"), LONGEST_TITLE)


@bank_view
@require_safe
def index(request: HttpRequest) -> HttpResponse:
    problems = signed_in_user(request).problems.reverse()
    return render(request, "bank/index.html", {"problems": problems})


@bank_view
@require_safe
def problem(request: HttpRequest, problem_id: int) -> HttpResponse:
    own = own_problem(request, problem_id)
    form = OccasionForm(request.GET)
    rules = form.cleaned_data["rules"] if form.is_valid() else own.ruleset
    context = {
        "own": own,
        "rules": rules,
        "offered_rules": assigning.Targets(request.user).rulesets(own.ruleset, rules),
        "copies": assigning.copies_of(own),
    }
    try:
        context["problem"] = assigning.solved([own], rules)[0]
    except ValidationError as refusal:
        context["refusal"] = refusal.messages[0]
    return render(request, "bank/problem.html", context)


@bank_view
def use(request: HttpRequest) -> HttpResponse:
    """The ways to use the ticked problems. A POST adds them to an assignment."""
    problems = ticked(request)
    if request.method != "POST":
        return _choices(request, problems)
    assignment = assigning.Targets(request.user).by_key.get(request.POST.get("to", ""))
    try:
        _check_count(problems)
        if assignment is None:
            raise ValidationError(gettext("Choose an assignment."))
        consequences = assigning.consequences_of_adding(assignment)
        if not are_agreed(request, consequences):
            return _choices(request, problems, consequences=consequences)
        assigning.add(assignment, problems)
    except ValidationError as refusal:
        return _choices(request, problems, refusal)
    added = ngettext(
        "%(count)d problem added. New attempts will include it.",
        "%(count)d problems added. New attempts will include them.",
        len(problems),
    )
    messages.success(request, added % {"count": len(problems)})
    return redirect(assignment)


@bank_view
@require_POST
def play_live(request: HttpRequest) -> HttpResponse:
    problems = ticked(request)
    try:
        posed, title = _for_the_occasion(problems, OccasionForm(request.POST))
        if NEW_ROOMS.reached(request):
            raise ValidationError(NEW_ROOMS.message)
    except ValidationError as refusal:
        return _choices(request, problems, refusal)
    consequences = assigning.consequences_of_showing(request.user, problems)
    if not are_agreed(request, consequences):
        return _choices(request, problems, consequences=consequences)
    NEW_ROOMS.record(request)
    return redirect(open_room(request.user, posed, title))


@bank_view
def worksheet(request: HttpRequest) -> HttpResponse:
    """Its form is also the live room's, and so posts. The sheet itself has an address."""
    problems = ticked(request)
    numbers = [each.pk for each in problems]
    if request.method == "POST":
        choices = {name: request.POST.get(name, "")[:2000] for name in OccasionForm.base_fields}
        query = request.GET.copy()
        query.update(choices)
        return redirect(reverse("bank:worksheet", query=query))
    try:
        posed, title = _for_the_occasion(problems, OccasionForm(request.GET))
    except ValidationError as refusal:
        return _choices(request, problems, refusal)
    # The same questions always get the same number, which pairs a sheet with its key.
    contents = [request.GET["rules"], *(each.fingerprint for each in problems)]
    number = zlib.crc32("".join(contents).encode()) % _SHEET_NUMBERS
    back_url = reverse("bank:use", query={TICKED: numbers})
    return render_worksheet(request, [posed], title=title, number=number, back_url=back_url)


@bank_view
@require_POST
def delete(request: HttpRequest) -> HttpResponse:
    """Assignments keep their copies."""
    count, _ = OwnProblem.objects.filter(pk__in=[each.pk for each in ticked(request)]).delete()
    if count:
        deleted = ngettext("%(count)d problem deleted.", "%(count)d problems deleted.", count)
        messages.success(request, deleted % {"count": count})
    return redirect("bank:index")


def _check_count(problems: list[OwnProblem]) -> None:
    if not 0 < len(problems) <= MAX_QUESTIONS:
        message = gettext("Tick from 1 to %(count)d problems.")
        raise ValidationError(message % {"count": MAX_QUESTIONS})


def _for_the_occasion(problems: list[OwnProblem], form: OccasionForm) -> tuple[list[Problem], str]:
    _check_count(problems)
    if not form.is_valid():
        raise ValidationError([error for each in form.errors.as_data().values() for error in each])
    return assigning.solved(problems, form.cleaned_data["rules"]), form.cleaned_data["title"]


def _choices(
    request: HttpRequest,
    problems: list[OwnProblem],
    refusal: ValidationError | None = None,
    consequences: Consequences | None = None,
) -> HttpResponse:
    if not problems:
        messages.error(request, gettext("Tick at least one problem first."))
        return redirect("bank:index")
    targets, sent = assigning.Targets(request.user), request.POST or request.GET
    written_under: list[Ruleset] = [each.ruleset for each in problems]
    rules = written_under[0] if len(set(written_under)) == 1 else ruleset_of(request)
    context = {
        "problems": problems,
        "query": "&".join(f"{TICKED}={each.pk}" for each in problems),
        "targets": targets.choices,
        "to": sent.get("to", ""),
        "offered_rules": targets.rulesets(ruleset_of(request), *written_under),
        "rules": sent.get("rules", rules.slug),
        "title": sent.get("title", ""),
        "refusals": refusal.messages if refusal else [],
        "consequences": consequences or {},
    }
    return render(request, "bank/use.html", context, status=400 if refusal else 200)

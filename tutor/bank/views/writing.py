"""Writing a problem, or changing one."""

import json
from typing import Any

from cattrs import BaseValidationError
from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext, gettext_lazy

from quizzes.kinds import codec
from quizzes.rules import Flag, Ruleset, Wind
from quizzes.web.preferences import ruleset_of
from quizzes.wording.rulebook import rules_on
from tutor.accounts.access import signed_in_user
from tutor.bank import assigning, fields, values
from tutor.bank.forms import ProblemForm
from tutor.bank.keeping import Bank
from tutor.bank.kinds import OWN_KINDS, is_view
from tutor.bank.models import OwnProblem
from tutor.bank.views.access import bank_view, own_problem
from tutor.teaching.consequences import are_agreed
from tutor.teaching.models import Assignment

_LONGEST_SITUATION = 2000


class WritingForm(ProblemForm):
    """The problem, and the assignment that it also goes to, whose class's rules then solve it."""

    to = forms.ChoiceField(label=gettext_lazy("Add to"), required=False)

    def __init__(self, request: HttpRequest, data: QueryDict, *, is_written: bool) -> None:
        """Until it `is_written`, the data only fills it in."""
        super().__init__(data, ruleset_of(request))
        self.targets = assigning.Targets(request.user)
        nowhere = ("", gettext("No assignment yet"))
        self.fields["to"].choices = [nowhere, *self.targets.choices]  # type: ignore[attr-defined]
        if not is_written:
            self.is_bound, self.initial = False, data.dict()

    @property
    def assignment(self) -> Assignment | None:
        return self.targets.by_key.get(self.data.get("to", ""))

    @property
    def chosen_rules(self) -> Ruleset:
        try:
            return self.fields["rules"].clean(self.data.get("rules")) or self.ruleset
        except ValidationError:
            return self.ruleset

    def rules_to_solve_under(self) -> Ruleset:
        return self.assignment.club.ruleset if self.assignment else self.chosen_rules

    @property
    def rulesets(self) -> list[Ruleset]:
        return self.targets.rulesets(self.ruleset, self.chosen_rules)

    @property
    def flag_boxes(self) -> list[Any]:
        """A local yaku is offered only if it is ticked, or some of the teacher's rules have it."""
        rulesets = self.rulesets
        unused = {
            name for name in rules_on("local") if not any(getattr(each, name) for each in rulesets)
        }
        unused.add(Flag.OPEN_RIICHI_FED)
        boxes = self["flags"].subwidgets
        return [box for box in boxes if box.data["selected"] or box.data["value"] not in unused]


def _in_the_address(query: QueryDict) -> QueryDict | None:
    """The desk sends a `situation` in place of the fields. None if that is damaged."""
    kind = query.get("kind", "")
    if "situation" not in query or kind not in OWN_KINDS:
        return query.copy()
    try:
        sent = codec.load_situation(json.loads(query.get("situation", "")[:_LONGEST_SITUATION]))
    except (ValueError, TypeError, OverflowError, RecursionError, BaseValidationError):
        return None
    if not sent.ask.isprintable():
        return None
    return values.as_form_data(query.dict() | values.values_of_situation(kind, sent))


def _page(request: HttpRequest, form: WritingForm, **context: Any) -> HttpResponse:
    context |= {"form": form, "marks": fields.MARKS, "longest_choice": fields.LONGEST_CHOICE}
    return render(request, "bank/write.html", context, status=400 if form.errors else 200)


def _is_saving(request: HttpRequest, form: WritingForm) -> bool:
    return request.method == "POST" and "preview" not in request.POST and form.is_valid()


@bank_view
def new(request: HttpRequest) -> HttpResponse:
    """A hand in the address is previewed at once, for the newest assignment unless it says `to`."""
    data = request.POST.copy() if "kind" in request.POST else _in_the_address(request.GET)
    if data is None:
        messages.error(request, gettext("That link is damaged. Enter the hand again."))
        return redirect("bank:new")
    has_hand = "hand" in data or "situation" in data
    if not has_hand:
        data.update({"seat": Wind.SOUTH, "round": Wind.EAST})
    lacks_answers = is_view(data.get("kind", "")) and request.method != "POST"
    form = WritingForm(request, data, is_written=has_hand and not lacks_answers)
    if has_hand:
        data.setdefault("to", next(iter(form.targets.by_key), ""))
        form.initial["to"] = data["to"]
    assignment = form.assignment
    consequences = (
        assigning.consequences_of_adding(assignment) if assignment and form.is_valid() else {}
    )
    if _is_saving(request, form) and are_agreed(request, consequences):
        try:
            return _keep(request, form.own, assignment)
        except ValidationError as refusal:
            form.add_error(None, refusal)
    return _page(request, form, consequences=consequences, editing=None)


@transaction.atomic
def _keep(request: HttpRequest, new: OwnProblem, assignment: Assignment | None) -> HttpResponse:
    kept = Bank(signed_in_user(request)).add(new)
    if assignment:
        assigning.add(assignment, [new])
        messages.success(request, gettext("Question added. New attempts will include it."))
    elif kept is new:
        messages.success(request, gettext("The problem is saved."))
    else:
        message = gettext("You already have this problem, as “%(title)s”.")
        messages.info(request, message % {"title": kept})
    return redirect(assignment or kept)


@bank_view
def edit(request: HttpRequest, problem_id: int) -> HttpResponse:
    old = own_problem(request, problem_id)
    is_posted = request.method == "POST"
    data = request.POST if is_posted else values.as_form_data(values.values_of(old))
    form = WritingForm(request, data, is_written=True)
    updates_copies = not is_posted or "update" in request.POST
    if _is_saving(request, form):
        try:
            with transaction.atomic():
                Bank(old.owner).replace(old, form.own)
                if updates_copies:
                    assigning.update_copies(old, form.own)
        except ValidationError as refusal:
            form.add_error(None, refusal)
        else:
            messages.success(request, gettext("The problem is saved."))
            return redirect(old)
    copies = list(assigning.copies_of(old))
    return _page(
        request, form, consequences={}, editing=old, copies=copies, updates_copies=updates_copies
    )

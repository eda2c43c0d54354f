"""Setting work."""

from collections.abc import Callable
from random import Random

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from quizzes.live.rooms import open_room
from quizzes.live.views.entrance import NEW_ROOMS
from tutor.clubs.access import Role, class_view, currently_taught_by
from tutor.clubs.models import Club
from tutor.clubs.views import page
from tutor.teaching import papers, shortcuts, sittings, skills
from tutor.teaching.consequences import are_agreed, chose_alternative, of_playing_live
from tutor.teaching.forms.terms import AssignmentForm
from tutor.teaching.models import Assignment
from tutor.teaching.paths import PATHS


@class_view(Role.TEACHER)
def edit(request: HttpRequest, club: Club, assignment_id: int | None = None) -> HttpResponse:
    if assignment_id is None:
        assignment = Assignment(club=club, due=papers.a_week_from_now())
    else:
        assignment = get_object_or_404(club.assignments, pk=assignment_id)
    form = AssignmentForm(request, assignment)
    consequences = form.consequences() if form.is_valid() else {}
    if form.is_valid() and are_agreed(request, consequences):
        if "reopens" in consequences and chose_alternative(request):
            form.change.leave_ended()
        try:
            return redirect(form.save())
        except ValidationError as refusal:
            form.add_error(None, refusal)
    return page(
        request,
        "teaching/edit.html",
        club=club,
        assignment=assignment,
        form=form,
        consequences=consequences,
    )


def _assign(request: HttpRequest, club: Club, make: Callable[[], Assignment]) -> HttpResponse:
    try:
        assignment = make()
    except ValidationError as refusal:
        messages.error(request, refusal.messages[0])
        return redirect(club)
    except shortcuts.AlreadyAssignedError as repeat:
        messages.info(request, _("The class already has this assignment, so no copy was made."))
        return redirect(repeat.assignment)
    messages.success(request, _("Assigned to %(name)s.") % {"name": assignment.club})
    return redirect(assignment)


@class_view(Role.TEACHER)
@require_POST
def assign_path(request: HttpRequest, club: Club) -> HttpResponse:
    if (slug := request.POST.get("path", "")) not in PATHS:
        raise Http404
    return _assign(request, club, lambda: shortcuts.assign_path(club, slug))


@class_view(Role.TEACHER)
@require_POST
def follow_up(request: HttpRequest, club: Club) -> HttpResponse:
    chosen = papers.askable(sorted(set(request.POST.getlist("skill"))), club.ruleset)
    if not chosen:
        messages.error(request, _("That skill is not asked under these rules."))
        return redirect(club)
    return _assign(request, club, lambda: shortcuts.follow_up(club, chosen[: skills.WEAKEST]))


@class_view(Role.TEACHER, when_archived=True)
@require_POST
def copy(request: HttpRequest, club: Club, assignment_id: int) -> HttpResponse:
    original = get_object_or_404(club.assignments, pk=assignment_id)
    targets = {str(each.pk): each for each in currently_taught_by(request.user)}
    if not (target := targets.get(request.POST.get("to", ""))):
        raise Http404
    return _assign(request, club, lambda: shortcuts.duplicate(original, target))


@class_view(Role.TEACHER)
@require_POST
def delete(request: HttpRequest, club: Club, assignment_id: int) -> HttpResponse:
    sittings.withdraw(get_object_or_404(club.assignments, pk=assignment_id))
    return redirect(club)


@class_view(Role.TEACHER)
def preview(request: HttpRequest, club: Club, assignment_id: int) -> HttpResponse:
    """A paper as a learner would get it, with its answers. Nothing is stored."""
    assignment = get_object_or_404(club.assignments, pk=assignment_id)
    own = dict(assignment.items.filter(is_own=True).values_list("question", "pk"))
    paper = [(each.problem, own.get(each.pk)) for each in papers.paper(assignment, Random())]
    return page(request, "teaching/preview.html", club=club, assignment=assignment, paper=paper)


@class_view(Role.TEACHER)
@require_POST
def play_live(request: HttpRequest, club: Club, assignment_id: int) -> HttpResponse:
    assignment = get_object_or_404(club.assignments, pk=assignment_id)
    consequences = of_playing_live(assignment)
    if not are_agreed(request, consequences):
        return page(
            request,
            "teaching/play_live.html",
            club=club,
            assignment=assignment,
            consequences=consequences,
        )
    deal = papers.new_hands if chose_alternative(request) else papers.paper
    if NEW_ROOMS.reached(request):
        messages.error(request, NEW_ROOMS.message)
    elif paper := deal(assignment, Random()):
        NEW_ROOMS.record(request)
        problems = [question.problem for question in paper]
        return redirect(open_room(request.user, problems, str(assignment)))
    return redirect(assignment)


@class_view(Role.TEACHER)
@require_POST
def remove_question(
    request: HttpRequest, club: Club, assignment_id: int, item_id: int
) -> HttpResponse:
    assignment = get_object_or_404(club.assignments, pk=assignment_id)
    assignment.items.filter(pk=item_id, is_own=True).delete()
    return redirect("teaching:preview", club.pk, assignment.pk)

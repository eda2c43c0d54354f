"""Starting, moving and ending a course."""

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tutor.clubs.access import Role, class_view, currently_taught_by
from tutor.clubs.models import Club
from tutor.clubs.views import page
from tutor.courses import starting
from tutor.courses.forms import MoveForm, StartForm
from tutor.courses.revising import Revision, changed_meanwhile
from tutor.courses.views import revise
from tutor.teaching.paths import PATHS


@class_view(Role.TEACHER, only_changes=True)
def start(request: HttpRequest, club: Club) -> HttpResponse:
    """All that is ready-made: the courses, and the paths, which are one assignment each."""
    form = StartForm(request, club)
    if form.is_valid():
        try:
            return redirect(form.save())
        except ValidationError as refusal:
            form.add_error(None, refusal)
    assigned = set(club.assignments.values_list("origin", flat=True))
    return page(
        request,
        "courses/start.html",
        club=club,
        form=form,
        running=starting.running_in(club),
        paths={slug: path for slug, path in PATHS.items() if slug not in assigned},
    )


@class_view(Role.TEACHER)
def course(request: HttpRequest, club: Club, course_id: int) -> HttpResponse:
    return page(
        request,
        "courses/course.html",
        club=club,
        course=get_object_or_404(club.courses, pk=course_id),
        others=club.courses.exclude(pk=course_id).order_by("-pk"),
        targets=currently_taught_by(request.user).exclude(pk=club.pk),
        may_start_class=settings.ALLOW_NEW_CLASSES,
    )


@class_view(Role.TEACHER, only_changes=True)
def move(request: HttpRequest, club: Club, course_id: int) -> HttpResponse:
    found = get_object_or_404(club.courses, pk=course_id)
    form = MoveForm(request, found)
    if form.has_error(NON_FIELD_ERRORS, "stale"):
        messages.info(request, changed_meanwhile())
        return redirect(found)

    def moved() -> HttpResponse:
        messages.success(request, _("The evenings have moved, and their homework with them."))
        return redirect(found)

    return revise(request, form, "courses/move.html", moved)


@class_view(Role.TEACHER)
@require_POST
def end(request: HttpRequest, club: Club, course_id: int) -> HttpResponse:
    found = get_object_or_404(club.courses, pk=course_id)
    revision = Revision(found)
    for week in found.weeks_to_come:
        revision.remove(week)
    try:
        revision.save()
    except ValidationError as refusal:
        messages.error(request, refusal.messages[0])
    else:
        messages.success(request, _("The course has ended."))
    return redirect(club)

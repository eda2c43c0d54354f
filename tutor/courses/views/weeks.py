"""One week: its plan, quiz and worksheet, and changing it."""

from random import Random

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from quizzes.live.rooms import open_room
from quizzes.live.views.entrance import NEW_ROOMS
from quizzes.sheets.printing import render_worksheet
from tutor.clubs.access import Role, class_view
from tutor.clubs.models import Club
from tutor.clubs.views import page
from tutor.courses import homework, questions
from tutor.courses.forms import RemoveForm, WeekForm
from tutor.courses.models import Week
from tutor.courses.ready_made import HANDOUTS
from tutor.courses.views import revise


def _week(club: Club, week_id: int) -> Week:
    weeks = Week.objects.select_related("course__club", "homework")
    return get_object_or_404(weeks, course__club=club, pk=week_id)


@class_view(Role.TEACHER)
def plan(request: HttpRequest, club: Club, week_id: int) -> HttpResponse:
    week = _week(club, week_id)
    handouts = [
        (handout.title, reverse(handout.url_name, query={"rules": club.rules}))
        for name, handout in HANDOUTS.items()
        if name in week.handouts
    ]
    return page(request, "courses/week.html", club=club, week=week, handouts=handouts)


@class_view(Role.TEACHER, only_changes=True)
def add(request: HttpRequest, club: Club, course_id: int) -> HttpResponse:
    course = get_object_or_404(club.courses, pk=course_id)
    return _edit(request, Week(course=course, starts=homework.next_evening(course.schedule[-1])))


@class_view(Role.TEACHER, only_changes=True)
def edit(request: HttpRequest, club: Club, week_id: int) -> HttpResponse:
    return _edit(request, _week(club, week_id))


def _edit(request: HttpRequest, week: Week) -> HttpResponse:
    form = WeekForm(request, week)
    return revise(request, form, "courses/edit.html", lambda: redirect(form.edited), week=week)


@class_view(Role.TEACHER, only_changes=True)
def remove(request: HttpRequest, club: Club, week_id: int) -> HttpResponse:
    if not Week.objects.filter(course__club=club, pk=week_id).exists():
        return redirect(club)  # This page is reloaded if the reply to its form was lost.
    week = _week(club, week_id)
    back = week.course if len(week.course.schedule) > 1 else club
    return revise(
        request,
        RemoveForm(request, week),
        "courses/remove.html",
        lambda: redirect(back),
        week=week,
        deletes_homework=week.homework is not None and homework.is_unseen(week.homework),
    )


@class_view(Role.TEACHER)
@require_POST
def set_homework(request: HttpRequest, club: Club, week_id: int) -> HttpResponse:
    """For a week whose homework was deleted."""
    try:
        with transaction.atomic():
            club.lock()
            week = _week(club, week_id)
            if week.homework is None:
                homework.set_for(week)
    except ValidationError as refusal:
        messages.error(request, refusal.messages[0])
    return redirect("courses:week", club.pk, week_id)


@class_view(Role.TEACHER)
@require_POST
def quiz(request: HttpRequest, club: Club, week_id: int) -> HttpResponse:
    week = _week(club, week_id)
    if NEW_ROOMS.reached(request):
        messages.error(request, NEW_ROOMS.message)
    elif problems := questions.for_quiz(week, Random()):
        NEW_ROOMS.record(request)
        return redirect(open_room(request.user, problems, str(week)))
    return redirect(week)


@class_view(Role.TEACHER)
@require_safe
def worksheet(request: HttpRequest, club: Club, week_id: int) -> HttpResponse:
    week = _week(club, week_id)
    if not (problems := questions.for_worksheet(week)):
        return redirect(week)
    return render_worksheet(
        request,
        [problems],
        title=str(week),
        number=week.seed,
        back_url=week.get_absolute_url(),
        back_label=_("Plan for the evening"),
    )

"""The one check of who may open a class's pages."""

from collections.abc import Callable
from enum import StrEnum
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from quizzes.web.http import View
from tutor.accounts.access import signed_in_user
from tutor.clubs.models import Club, Member, Teacher

_ARCHIVED = _("This class is archived, so nothing can change.")


class Role(StrEnum):
    OWNER = "owner"
    TEACHER = "teacher"  # the owner or a co-teacher
    MEMBER = "member"


def class_view(
    role: Role, *, when_archived: bool = False, only_changes: bool = False
) -> Callable[[View], View]:
    """Guards a view whose URL has a `club_id`, and runs it in the class's time zone.

    In place of the id, the view is given the `Club`, or for `Role.MEMBER` the visitor's `Member`.
    To anyone else the page does not exist. An archived class can be read but not changed, unless
    the view works `when_archived`. A page that `only_changes` it has nothing to read, so it is
    not shown then.
    """

    def decorate(view: View) -> View:
        @never_cache
        @login_required
        @wraps(view)
        def guarded(request: HttpRequest, club_id: int, **parts: Any) -> HttpResponse:
            visitor = _teacher_or_member(request, club_id, role)
            if visitor.club.is_archived and request.method == "POST" and not when_archived:
                raise PermissionDenied(str(_ARCHIVED))
            if visitor.club.is_archived and only_changes:
                messages.info(request, _ARCHIVED)
                return redirect("teaching:my-work" if role is Role.MEMBER else visitor.club)
            with timezone.override(visitor.club.zone):
                return view(request, visitor if role is Role.MEMBER else visitor.club, **parts)

        return guarded

    return decorate


def _teacher_or_member(request: HttpRequest, club_id: int, role: Role) -> Member | Teacher:
    user = signed_in_user(request)
    if role is Role.MEMBER:
        members = Member.objects.select_related("club")
        return get_object_or_404(members, club__pk=club_id, user=user, is_removed=False)
    teacher = get_object_or_404(Teacher.objects.select_related("club"), club__pk=club_id, user=user)
    if role is Role.OWNER and not teacher.is_owner:
        raise Http404
    return teacher


def taught_by(user: Any) -> QuerySet[Club]:
    """The classes that someone, signed in or not, teaches: newest first."""
    if not user.is_authenticated:
        return Club.objects.none()
    return Club.objects.filter(teachers__user=user).order_by("-pk")


def currently_taught_by(user: Any) -> QuerySet[Club]:
    return taught_by(user).filter(is_archived=False)

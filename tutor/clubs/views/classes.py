"""Starting a class, and its settings."""

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from quizzes.web.preferences import ruleset_of
from tutor.accounts.access import account_required, signed_in_user
from tutor.clubs import deletion
from tutor.clubs.access import Role, class_view
from tutor.clubs.forms import ClassForm, DeleteClassForm, HouseRulesForm, TeacherForm
from tutor.clubs.models import MAX_CLASSES, Club, Teacher
from tutor.clubs.views import page

_DELETED = "deleted_class"  # in the session


@account_required
def create(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    if not settings.ALLOW_NEW_CLASSES:
        raise PermissionDenied(_("This site does not take new classes."))
    if user.teaching.filter(is_owner=True).count() >= MAX_CLASSES:
        message = _("An account can start at most %(count)d classes.")
        raise PermissionDenied(message % {"count": MAX_CLASSES})
    form = ClassForm(request, Club(rules=ruleset_of(request).slug))
    if form.is_valid():
        with transaction.atomic():
            club = form.save()
            Teacher.objects.create(club=club, user=user, is_owner=True)
        if course := request.GET.get("copy"):  # They came from last term's course.
            return redirect(reverse("courses:start", args=[club.pk], query={"source": course}))
        return redirect(club)
    return page(request, "clubs/create.html", form=form)


@class_view(Role.TEACHER)
def edit(request: HttpRequest, club: Club) -> HttpResponse:
    form = ClassForm(request, club)
    if form.is_valid():
        form.save()
        messages.success(request, _("Saved."))
        return redirect("clubs:settings", club.pk)
    teachers = club.teachers.select_related("user").order_by("-is_owner", "pk")
    me = next(each for each in teachers if each.user_id == request.user.pk)
    return page(request, "clubs/settings.html", club=club, form=form, teachers=teachers, me=me)


@class_view(Role.TEACHER)
def rules(request: HttpRequest, club: Club) -> HttpResponse:
    form = HouseRulesForm(request, club.ruleset)
    if form.is_valid():
        club.rules = form.ruleset().slug
        club.save(update_fields=["rules"])
        messages.success(request, _("Saved."))
        return redirect("clubs:settings", club.pk)
    return page(request, "clubs/rules.html", club=club, form=form)


@class_view(Role.OWNER, when_archived=True)
@require_POST
def archive(request: HttpRequest, club: Club) -> HttpResponse:
    if "reopen" in request.POST:
        club.reopen()
    else:
        club.archive()
    return redirect(club)


def delete(request: HttpRequest, club_id: int) -> HttpResponse:
    """This page is reloaded if the reply to its form was lost, and by then its class has gone."""
    if request.session.get(_DELETED) == club_id and not Club.objects.filter(pk=club_id).exists():
        return redirect("teaching:index")
    return _delete(request, club_id)


@class_view(Role.OWNER, when_archived=True)
def _delete(request: HttpRequest, club: Club) -> HttpResponse:
    form = DeleteClassForm(request, club)
    if form.is_valid():
        request.session[_DELETED] = club.pk
        deletion.delete_class(club)
        messages.success(request, _("%(name)s has been deleted.") % {"name": club})
        return redirect("teaching:index")
    return page(
        request,
        "clubs/delete.html",
        club=club,
        form=form,
        unused_cards=deletion.unused_logins(club).count(),
    )


@class_view(Role.OWNER, only_changes=True)
def add_teacher(request: HttpRequest, club: Club) -> HttpResponse:
    form = TeacherForm(request, club)
    if form.is_valid():
        Teacher.objects.get_or_create(club=club, user=form.cleaned_data["username"])
        return redirect("clubs:settings", club.pk)
    return page(request, "clubs/add_teacher.html", club=club, form=form)


@class_view(Role.OWNER, when_archived=True)
@require_POST
def remove_teacher(request: HttpRequest, club: Club, teacher_id: int) -> HttpResponse:
    get_object_or_404(club.teachers, pk=teacher_id, is_owner=False).delete()
    return redirect("clubs:settings", club.pk)


@class_view(Role.TEACHER, when_archived=True)
@require_POST
def stop_teaching(request: HttpRequest, club: Club) -> HttpResponse:
    club.teachers.filter(user=signed_in_user(request), is_owner=False).delete()
    return redirect("teaching:index")

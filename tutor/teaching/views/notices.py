"""A teacher's notices to a class."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from tutor.accounts.access import signed_in_user
from tutor.clubs.access import Role, class_view
from tutor.clubs.models import Club, Member
from tutor.clubs.views import page
from tutor.teaching.forms.words import NoticeForm
from tutor.teaching.models import Notice


@class_view(Role.TEACHER)
def index(request: HttpRequest, club: Club) -> HttpResponse:
    form = NoticeForm(request, Notice(club=club, author=signed_in_user(request)))
    if form.is_valid():
        form.save()
        messages.success(request, _("Posted. Learners are told on their home page."))
        return redirect(request.path)
    return page(request, "teaching/notices.html", club=club, form=form, notices=club.notices.all())


@class_view(Role.TEACHER, only_changes=True)
def edit(request: HttpRequest, club: Club, notice_id: int) -> HttpResponse:
    notice = get_object_or_404(club.notices, pk=notice_id)
    form = NoticeForm(request, notice)
    if form.is_valid():
        form.save()
        messages.success(request, _("Saved."))
        return redirect("teaching:notices", club.pk)
    return page(request, "teaching/edit_notice.html", club=club, form=form)


@class_view(Role.TEACHER)
@require_POST
def delete(request: HttpRequest, club: Club, notice_id: int) -> HttpResponse:
    get_object_or_404(club.notices, pk=notice_id).delete()
    messages.success(request, _("The notice was deleted."))
    return redirect("teaching:notices", club.pk)


@class_view(Role.MEMBER)
@require_safe
def read(request: HttpRequest, member: Member) -> HttpResponse:
    club = member.club
    return page(request, "teaching/my_notices.html", club=club, notices=club.notices.all())

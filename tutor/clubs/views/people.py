"""A teacher's ways to invite learners, and to look after them."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from quizzes.web.address import address_of
from quizzes.web.http import HtmxRequest
from tutor.clubs import cards, membership
from tutor.clubs.access import Role, class_view
from tutor.clubs.forms import RenameForm
from tutor.clubs.models import Club, new_join_code
from tutor.clubs.views import page


@class_view(Role.TEACHER)
def members(request: HtmxRequest, club: Club) -> HttpResponse:
    waiting = set(cards.never_signed_in(club).values_list("pk", flat=True))
    return page(
        request,
        "clubs/members.html",
        club=club,
        members=club.members,
        former=club.former_members,
        waiting=waiting,
    )


@class_view(Role.TEACHER, only_changes=True)
def invite(request: HtmxRequest, club: Club) -> HttpResponse:
    """For the projector: the code, and who has come in."""
    if request.method == "POST":
        if "change" in request.POST:
            club.code = new_join_code()
            club.save(update_fields=["code"])
            if not club.is_open:
                messages.success(request, _("The code is changed. Joining is still closed."))
        else:
            club.is_open = "close" not in request.POST
            club.save(update_fields=["is_open"])
        return redirect("clubs:invite", club.pk)
    names = club.members.order_by("-joined").values_list("name", flat=True)
    if request.htmx.target == "arrivals":
        return page(request, "clubs/arrivals.html", names=names)
    path = reverse("clubs:join")
    address = address_of(request, f"{path}?code={club.code}", path)
    return page(request, "clubs/invite.html", club=club, names=names, address=address)


@class_view(Role.TEACHER, only_changes=True)
def edit_member(request: HtmxRequest, club: Club, member_id: int) -> HttpResponse:
    member = get_object_or_404(club.members, pk=member_id)
    form = RenameForm(request, name=member.name)
    if form.is_valid():
        try:
            membership.rename(member, form.cleaned_data["name"])
        except ValidationError as refusal:
            form.add_error("name", refusal)
        else:
            return redirect("clubs:members", club.pk)
    has_class_login = cards.with_class_login(club).filter(pk=member.pk).exists()
    return page(
        request,
        "clubs/member.html",
        club=club,
        member=member,
        form=form,
        has_class_login=has_class_login,
    )


@class_view(Role.TEACHER)
@require_POST
def remove_member(request: HtmxRequest, club: Club, member_id: int) -> HttpResponse:
    member = get_object_or_404(club.members, pk=member_id)
    membership.remove(member)
    messages.success(request, _("%(name)s is no longer in the class.") % {"name": member})
    return redirect("clubs:members", club.pk)


@class_view(Role.TEACHER)
@require_POST
def restore_member(request: HtmxRequest, club: Club, member_id: int) -> HttpResponse:
    member = get_object_or_404(club.memberships, pk=member_id)
    try:
        membership.bring_back(member)
    except ValidationError as refusal:
        messages.error(request, " ".join(refusal.messages))
    else:
        message = _("%(name)s is back in the class, with their results.")
        messages.success(request, message % {"name": member})
    return redirect("clubs:members", club.pk)

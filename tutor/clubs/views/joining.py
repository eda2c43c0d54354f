"""A learner's way into a class, and out of it."""

from django.contrib.auth import login
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from quizzes.web import preferences
from quizzes.web.throttle.limits import Limit
from tutor.accounts import codes
from tutor.accounts.models import User
from tutor.accounts.views.pages import give_own_code
from tutor.clubs import membership
from tutor.clubs.access import Role, class_view
from tutor.clubs.forms import CodeForm, JoinForm
from tutor.clubs.models import Club, Member
from tutor.clubs.views import page

JOIN_CODES = Limit("join-code")


@never_cache
def join(request: HttpRequest) -> HttpResponse:
    """Asks for the code unless the address has it, as a QR code's does; then for a name."""
    form = CodeForm(request.GET if "code" in request.GET else None)
    if not form.is_valid():
        return page(request, "clubs/code.html", form=form)
    if JOIN_CODES.reached(request):
        form.add_error("code", JOIN_CODES.message)
        return render(request, "clubs/code.html", {"form": form}, status=429)
    code = codes.plain(form.cleaned_data["code"])
    if len(code) == codes.PERSONAL_LENGTH:
        hint = _("That looks like a personal code. Choose “Sign in with a personal code” below.")
        form.add_error("code", hint)
        return page(request, "clubs/code.html", form=form)
    club = Club.objects.filter(code=code).first()
    if club and club.is_open and not club.is_archived:
        return _ask_name(request, club)
    JOIN_CODES.record(request)
    form.add_error("code", _("No open class has that code. Check it with your teacher."))
    return page(request, "clubs/code.html", form=form)


def _ask_name(request: HttpRequest, club: Club) -> HttpResponse:
    # On a shared phone, the last person may still be signed in.
    user = request.user if request.user.is_authenticated and "new" not in request.GET else None
    form = JoinForm(request, name=user.name if user else "")
    if form.is_valid():
        try:
            return _enter(request, club, user, form.cleaned_data["name"])
        except ValidationError as refusal:
            form.add_error("name", refusal)
    return page(
        request,
        "clubs/join.html",
        club=club,
        form=form,
        member=user and club.members.filter(user=user).first(),
        known=user if user and (user.has_personal_code or not user.is_guest) else None,
        replaces_code=user and user.has_personal_code and membership.needs_new_code(club, user),
        name_is_taken=form.has_error("name", "taken"),
    )


@transaction.atomic
def _enter(request: HttpRequest, club: Club, user: User | None, name: str) -> HttpResponse:
    member = membership.join(club, user, name)
    if user is None:
        login(request, member.user)
    work = reverse("teaching:my-work")
    response: HttpResponse = redirect(work)
    if membership.needs_new_code(club, member.user):
        response = give_own_code(request, member.user, then=work)
        member.user.memberships.update(code_was_seen=False)
    preferences.remember(response, preferences.RULES, club.rules)
    return response


@class_view(Role.MEMBER, when_archived=True)
@require_POST
def leave(request: HttpRequest, member: Member) -> HttpResponse:
    membership.remove(member)
    return redirect("teaching:my-work")

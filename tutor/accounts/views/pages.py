"""What the account views share."""

from urllib.parse import urlencode

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from quizzes.web.receipts.logins import deliver_login
from tutor.accounts import codes, one_time, signals
from tutor.accounts.access import next_page, signed_in_user
from tutor.accounts.forms import AccountForm
from tutor.accounts.models import User


def form_page(request: HttpRequest, name: str, form: AccountForm, **more: object) -> HttpResponse:
    destination = next_page(request)
    onward = "" if destination == "/" else "?" + urlencode({"next": destination})
    context = {"form": form, "onward": onward, **more}
    return render(request, f"accounts/{name}.html", context, status=form.status)


def share_name(request: HttpRequest, user: User) -> None:
    """Give their classes the name that they have just saved, and tell them of any that cannot."""
    for refusal in signals.replies_to(signals.renamed, user):
        messages.warning(request, refusal)


def reveal_code(request: HttpRequest, seed: str, then: str, *, replaced: bool) -> HttpResponse:
    """Go to the page that shows the user's new code, and says so if it `replaced` an old one."""
    query = {"next": then, "replaced": "1"} if replaced else {"next": then}
    return one_time.reveal(request, seed, f"{reverse('accounts:new-code')}?{urlencode(query)}")


def give_own_code(request: HttpRequest, guest: User, then: str) -> HttpResponse:
    """A personal code that only this guest has seen. Every session of theirs but this one ends."""
    seed, replaced = codes.new_seed(), guest.has_personal_code
    codes.issue_personal_codes([guest], seed, sign_out=True)
    update_session_auth_hash(request, guest)
    deliver_login(request)
    return reveal_code(request, seed, then, replaced=replaced)


@never_cache
@login_required
def new_code(request: HttpRequest) -> HttpResponse:
    seed = one_time.current_seed(request)
    code = codes.own_code(signed_in_user(request), seed) if seed else None
    if not code:
        messages.info(request, _("A code is shown only once. If yours is lost, get a new one."))
        return redirect("accounts:profile")
    context = {"code": code, "next": next_page(request), "replaced": "replaced" in request.GET}
    return render(request, "accounts/new_code.html", context)

"""What the account views share."""

from urllib.parse import urlencode

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from tutor.accounts.access import next_page, signed_in
from tutor.accounts.forms import AccountForm

CODE_COOKIE = "new_code"
CODE_SHOWN_SECONDS = 10 * 60


def form_page(request: HttpRequest, name: str, form: AccountForm) -> HttpResponse:
    destination = next_page(request)
    onward = "" if destination == "/" else "?" + urlencode({"next": destination})
    context = {"form": form, "onward": onward}
    return render(request, f"accounts/{name}.html", context, status=form.status)


def reveal(request: HttpRequest, code: str, then: str) -> HttpResponse:
    """Go to the page that shows a new code. It rides in a cookie, so the server keeps no copy."""
    path = reverse("accounts:new-code")
    response = redirect(f"{path}?{urlencode({'next': then})}")
    response.set_signed_cookie(
        CODE_COOKIE,
        code,
        salt=signed_in(request).get_session_auth_hash(),
        max_age=CODE_SHOWN_SECONDS,
        path=path,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )
    return response


@never_cache
@login_required
def new_code(request: HttpRequest) -> HttpResponse:
    salt = signed_in(request).get_session_auth_hash()
    code = request.get_signed_cookie(CODE_COOKIE, "", salt=salt, max_age=CODE_SHOWN_SECONDS)
    if not code:
        return redirect("accounts:profile")
    return render(request, "accounts/new_code.html", {"code": code, "next": next_page(request)})

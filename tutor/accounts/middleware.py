"""Keeps a returning visitor's session, and a guest's progress, from expiring."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from tutor.accounts.models import User

SEEN_KEY = "seen"


def note_visit(request: HttpRequest, **kwargs: Any) -> None:
    """At most once a day. Changing the session also gives its cookie another year."""
    now = timezone.now()
    if request.session.get(SEEN_KEY) != now.date().isoformat():
        User.objects.filter(pk=request.session[SESSION_KEY]).update(last_seen=now)
        request.session[SEEN_KEY] = now.date().isoformat()


def last_seen(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # A view that never read the session costs no query here.
        if (
            response.status_code < 500
            and request.session.accessed
            and SESSION_KEY in request.session
        ):
            note_visit(request)
        return response

    return middleware

"""What an htmx request asks for."""

from django.http import HttpRequest


def is_htmx(request: HttpRequest) -> bool:
    return "HTTP_HX_REQUEST" in request.META


def target_of(request: HttpRequest) -> str:
    """The id of the element to be filled; empty if the whole page is wanted."""
    if "HTTP_HX_HISTORY_RESTORE_REQUEST" in request.META:
        return ""
    return str(request.META.get("HTTP_HX_TARGET", ""))

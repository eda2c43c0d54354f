"""A visitor's choices of ruleset and display."""

from django.http import HttpRequest


def context(request: HttpRequest) -> dict[str, object]:
    return {}

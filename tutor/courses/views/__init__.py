"""A teacher's pages for a whole course (`courses`) and for one week of it (`weeks`)."""

from collections.abc import Callable
from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse

from tutor.clubs.views import page
from tutor.courses.forms import RevisionForm
from tutor.teaching.consequences import are_agreed, chose_alternative


def revise(
    request: HttpRequest,
    form: RevisionForm,
    template: str,
    then: Callable[[], HttpResponse],
    **context: Any,
) -> HttpResponse:
    """Show a form that changes a course, ask first if that affects work begun, and save it."""
    course = form.course
    consequences = form.revision.consequences() if form.is_valid() else {}
    if form.is_valid() and are_agreed(request, consequences):
        try:
            form.revision.save(may_reopen=not chose_alternative(request))
        except ValidationError as refusal:
            form.add_error(None, refusal)
        else:
            return then()
    context |= {"club": course.club, "course": course, "consequences": consequences}
    return page(request, template, form=form, **context)

"""Problems going to another teacher, and coming from one."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from quizzes.web.forms import PageForm
from quizzes.web.preferences import ruleset_of
from quizzes.web.throttle.limits import Limit
from tutor.accounts.access import signed_in_user
from tutor.bank import files
from tutor.bank.models import MAX_PROBLEMS
from tutor.bank.views.access import TICKED, bank_view, ticked
from tutor.clubs.views import page

IMPORTS = Limit("problems", per_target=20, per_address=200)


class ImportForm(PageForm):
    file = forms.FileField(
        label=_("A file of problems"),
        error_messages={"required": _("Choose a file first.")},
        widget=forms.FileInput({"accept": ".json,application/json"}),
    )

    def clean_file(self) -> list[Any]:
        if IMPORTS.reached(self.request):
            raise forms.ValidationError(IMPORTS.message)
        return files.read(self.cleaned_data["file"].read(files.MAX_MEGABYTES * 2**20 + 1))


@bank_view
@require_safe
def export(request: HttpRequest) -> HttpResponse:
    """The ticked problems, or else all."""
    problems = ticked(request) if TICKED in request.GET else signed_in_user(request).problems.all()
    headers = {"Content-Disposition": content_disposition_header(True, "riichi-problems.json")}
    return HttpResponse(files.write(problems), content_type="application/json", headers=headers)


@bank_view
def take_in(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request)
    if not form.is_valid():
        limits = {"size": files.MAX_MEGABYTES, "count": MAX_PROBLEMS}
        return page(request, "bank/import.html", form=form, limits=limits)
    IMPORTS.record(request)
    report = files.take_in(signed_in_user(request), form.cleaned_data["file"], ruleset_of(request))
    return page(request, "bank/imported.html", report=report)

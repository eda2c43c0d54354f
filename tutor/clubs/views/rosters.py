"""Previewing a list of names. `cards.import_roster` then adds those that are ticked."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from quizzes.web.receipts.forms import safe_to_repeat
from tutor.clubs import membership
from tutor.clubs.access import Role, class_view
from tutor.clubs.models import Club
from tutor.clubs.roster.forms import ColumnsForm, PreviewForm, RosterForm
from tutor.clubs.roster.headings import Part
from tutor.clubs.roster.tables import column_letters
from tutor.clubs.views import page


@safe_to_repeat  # It stores nothing, and a receipt would keep the whole list.
@class_view(Role.TEACHER, only_changes=True)
def preview_roster(request: HttpRequest, club: Club) -> HttpResponse:
    form = ColumnsForm(request) if "packed_sheets" in request.POST else RosterForm(request)
    if form.is_valid():
        return _preview(request, club, form)
    if isinstance(form, ColumnsForm):
        messages.error(request, " ".join(map(str, form.non_field_errors())))
        return redirect("clubs:roster", club.pk)
    return page(request, "clubs/roster.html", club=club, form=form)


def _preview(request: HttpRequest, club: Club, form: PreviewForm) -> HttpResponse:
    preview = form.preview
    entries = [entry for _row, entry in preview.entries if entry.can_be_ticked]
    names = membership.sort_names(club, [entry.name for entry in entries])
    known = set(names.known)
    for entry in entries:
        if entry.name in known:
            entry.rule_out(_("Already in the class."))
    return page(
        request,
        "clubs/roster_preview.html",
        club=club,
        form=form,
        preview=preview,
        letters={column: column_letters(column) for column in preview.sheet.used_columns},
        parts=Part.choices,
        returning=names.returning,
    )

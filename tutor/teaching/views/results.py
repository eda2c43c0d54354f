"""What a teacher sees of a whole class."""

from django.conf import settings
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from quizzes.kinds.base import kind_of
from quizzes.web import spreadsheets
from tutor.accounts.access import has_account
from tutor.clubs.access import Role, class_view, currently_taught_by, taught_by
from tutor.clubs.models import Club, Member
from tutor.clubs.views import page
from tutor.teaching import awards, skills
from tutor.teaching.gradebook import exports
from tutor.teaching.gradebook.book import Gradebook
from tutor.teaching.gradebook.table import table_rows
from tutor.teaching.models import Flag, Sitting

_GRID_COLUMNS = 12


@never_cache
def index(request: HttpRequest) -> HttpResponse:
    clubs = list(taught_by(request.user))
    members = Member.objects.filter(club__in=clubs, is_removed=False)
    flags = Flag.objects.filter(sitting__member__in=members, is_settled=False)
    return page(
        request,
        "teaching/index.html",
        clubs=[club for club in clubs if not club.is_archived],
        archived=[club for club in clubs if club.is_archived],
        learners=dict(members.values_list("club").annotate(Count("pk"))),
        flags=dict(flags.values_list("sitting__member__club").annotate(Count("pk"))),
        has_account=has_account(request),
        may_start=settings.ALLOW_NEW_CLASSES,
    )


@class_view(Role.TEACHER)
def overview(request: HttpRequest, club: Club) -> HttpResponse:
    book = Gradebook(club)
    sittings = Sitting.objects.filter(assignment__club=club)
    return page(
        request,
        "teaching/overview.html",
        club=club,
        book=book,
        weakest=skills.weakest(sittings),
        ready=[
            (column.assignment, book.passers(column))
            for column in book.columns
            if column.assignment.certificate
        ],
    )


@class_view(Role.TEACHER)
def marks(request: HttpRequest, club: Club) -> HttpResponse:
    book = Gradebook(club)
    book.columns = [each for each in book.columns if not each.lies_ahead] or book.columns
    return page(request, "teaching/gradebook.html", club=club, book=book, rows=table_rows(book))


@class_view(Role.TEACHER)
def learner(request: HttpRequest, club: Club, member_id: int) -> HttpResponse:
    member = get_object_or_404(club.members, pk=member_id)
    book = Gradebook(club, member=member)
    ((_member, cells, average),) = book.rows()
    results = [
        (column.assignment, cell)
        for column, cell in zip(book.columns, cells, strict=True)
        if not column.lies_ahead
    ]
    return page(
        request, "teaching/learner.html", club=club, member=member, results=results, average=average
    )


@class_view(Role.TEACHER)
def skill_grid(request: HttpRequest, club: Club) -> HttpResponse:
    """The class's weakest skills, unless a kind is chosen: all hundred would not fit."""
    grid = skills.grid(club)
    kinds = list(dict.fromkeys(kind_of(skill) for skill in grid.averages))
    if (kind := request.GET.get("kind")) in kinds:
        shown = [skill for skill in grid.averages if kind_of(skill) == kind]
    elif kind == "all":
        shown = list(grid.averages)
    else:
        kind, shown = "", sorted(grid.averages, key=grid.averages.__getitem__)[:_GRID_COLUMNS]
    return page(
        request,
        "teaching/skills.html",
        club=club,
        grid=grid,
        kinds=kinds,
        kind=kind,
        shown=shown,
        averages=[grid.averages[skill] for skill in shown],
    )


@class_view(Role.TEACHER)
def export(request: HttpRequest, club: Club, name: str) -> HttpResponse:
    if name == "gradebook.csv":
        content = spreadsheets.as_csv(exports.gradebook_rows(Gradebook(club)))
    elif name == "skills.csv":
        content = spreadsheets.as_csv(exports.grid_rows(skills.grid(club)))
    elif name == "results.xlsx":
        content = spreadsheets.as_xlsx(
            {
                _("Gradebook"): exports.gradebook_rows(Gradebook(club)),
                _("Skills"): exports.grid_rows(skills.grid(club)),
            }
        )
    else:
        raise Http404
    return spreadsheets.download(content, f"{club.name} {name}")


@class_view(Role.TEACHER)
def assignment(request: HttpRequest, club: Club, assignment_id: int) -> HttpResponse:
    found = get_object_or_404(club.assignments.prefetch_related("items"), pk=assignment_id)
    book = Gradebook(club, found)
    (column,) = book.columns
    done = book.lessons_done(found)
    extended = {each.member_id for each in found.extensions.all() if each.gives_more}
    rows = [
        {
            "member": member,
            "cell": cell,
            "lessons": done[member.pk],
            "hands": column.hands_played.get(member.pk, 0),
            "is_extended": member.pk in extended,
        }
        for member, (cell,), _average in book.rows()
    ]
    return page(
        request,
        "teaching/assignment.html",
        club=club,
        assignment=found,
        lessons=found.chosen_lessons,
        column=column,
        rows=rows,
        weakest=skills.weakest(found.sittings.all()),
        targets=currently_taught_by(request.user),
    )


@class_view(Role.TEACHER)
def certificates(request: HttpRequest, club: Club, assignment_id: int) -> HttpResponse:
    found = get_object_or_404(club.assignments, pk=assignment_id, certificate=True)
    book = Gradebook(club, found)
    earned = awards.for_passers(found, book.passers(book.columns[0]))
    return page(request, "teaching/certificates.html", club=club, assignment=found, awards=earned)

"""The one thing that a learner should do next."""

from typing import NamedTuple

from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from lessons.progress import next_lesson
from quizzes.mastery.records import Memories
from quizzes.mastery.schedule import due_skills
from quizzes.preferences import ruleset_of
from tutor.clubs.models import Member
from tutor.teaching.models import NEVER
from tutor.teaching.work import works_of


class NextStep(NamedTuple):
    title: str
    detail: str
    url: str


def next_step(request: HttpRequest, memories: Memories) -> NextStep:
    """Work set by a teacher, then review, then the course, then play."""
    if step := _set_work(request):
        return step
    if due := len(due_skills(memories, ruleset_of(request), timezone.now())):
        detail = ngettext("%(count)s skill is due.", "%(count)s skills are due.", due)
        return NextStep(_("Today’s review"), detail % {"count": due}, reverse("home:today"))
    if lesson := next_lesson(request.user):
        return NextStep(lesson.title, lesson.summary, lesson.url)
    detail = _("You have been through the course. Try it out on a whole hand.")
    return NextStep(_("The practice table"), detail, reverse("table:index"))


def _set_work(request: HttpRequest) -> NextStep | None:
    if not request.user.is_authenticated:
        return None
    members = Member.objects.filter(user=request.user, is_removed=False).select_related(
        "club", "user"
    )
    works = [
        work
        for member in members
        for work in works_of(member, list(member.club.assignments.prefetch_related("items")))
        if work.is_to_do
    ]
    if not works:
        return None
    first = min(works, key=lambda work: (work.due or NEVER, work.assignment.pk))
    return NextStep(str(first), first.member.club.name, first.get_absolute_url())

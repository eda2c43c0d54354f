from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from lessons import catalog
from quizzes.display.markdown_field import MarkdownField
from quizzes.kinds.base import kind_of
from quizzes.kinds.registry import SKILLS
from quizzes.web.forms import PageForm
from quizzes.wording.say import kind_title, skill_title
from tutor.accounts.forms import NameField
from tutor.clubs.access import taught_by
from tutor.clubs.models import Club
from tutor.courses import starting
from tutor.courses.dates import WEEK
from tutor.courses.models import MAX_PLAN_LENGTH, MAX_QUIZ_LENGTH, Course, Week, checked_in
from tutor.courses.ready_made import COURSES, HANDOUTS
from tutor.courses.revising import Revision, changed_meanwhile
from tutor.teaching.forms.fields import MomentField, checkboxes, lessons_by_part

_COPIES_OFFERED = 6


def _evening(label: Any) -> MomentField:
    field = MomentField(label)
    field.required = True
    return field


def _from_week(week: Week) -> str:
    day = date_format(timezone.localtime(week.starts), "MONTH_DAY_FORMAT")
    words = gettext("Week %(number)d (%(day)s) and those after it")
    return words % {"number": week.number, "day": day}


class StartForm(PageForm):
    source = forms.ChoiceField(widget=forms.RadioSelect)
    first_evening = _evening(_("First evening"))

    def __init__(self, request: HttpRequest, club: Club) -> None:
        asked_for = request.POST.get("source") or request.GET.get("source", "")
        courses = Course.objects.filter(club__in=taught_by(request.user)).select_related("club")
        newest = list(courses.order_by("-pk"))
        # A ready-made course is chosen by its slug, and one to copy by its id.
        self.copies = {
            str(course.pk): course
            for place, course in enumerate(newest)
            if place < _COPIES_OFFERED or str(course.pk) == asked_for
        }
        sources = [*COURSES, *self.copies]
        super().__init__(request, source=asked_for if asked_for in sources else sources[0])
        self.club = club
        self.set_choices("source", [(source, source) for source in sources])

    def sources(self) -> Iterator[tuple[Any, str, str]]:
        """Each choice's button, title and description."""
        for button in self["source"].subwidgets:
            if course := self.copies.get(button.data["value"]):
                about = gettext("A copy of the course of %(name)s, with your changes.")
                yield button, f"{course} · {course.club}", about % {"name": course.club}
            else:
                ready_made = COURSES[button.data["value"]]
                yield button, ready_made.title, ready_made.about

    def clean_first_evening(self) -> datetime:
        """It may have been held already, as long as its homework can still be done."""
        evening: datetime = self.cleaned_data["first_evening"]
        if evening + WEEK <= timezone.now():
            raise forms.ValidationError(gettext("That is over a week ago. Choose a later evening."))
        return evening

    def save(self) -> Course:
        source, first_evening = self.cleaned_data["source"], self.cleaned_data["first_evening"]
        if source in self.copies:
            return starting.copy(self.copies[source], self.club, first_evening)
        return starting.start(self.club, source, first_evening)


class RevisionForm(PageForm):
    """Once it is valid, its `revision` holds the change, which is not saved yet."""

    revision: Revision

    def __init__(self, request: HttpRequest, course: Course, **initial: object) -> None:
        super().__init__(request, **initial)
        self.course = course

    def clean(self) -> None:
        if not self.errors:
            # It works on a copy, so that a page that asks first still shows the course as stored.
            self.revision = Revision(self.course.club.courses.get(pk=self.course.pk))
            self.revise(self.revision)

    def revise(self, revision: Revision) -> None:
        raise NotImplementedError

    def week_in(self, revision: Revision, week_id: int) -> Week:
        for week in revision.course.schedule:
            if week.pk == week_id:
                return week
        raise forms.ValidationError(changed_meanwhile())


class MoveForm(RevisionForm):
    first = forms.TypedChoiceField(label=_("What moves"), coerce=int)
    by = forms.TypedChoiceField(
        label=_("Which way"),
        choices=[(1, _("A week later")), (-1, _("A week earlier"))],
        coerce=int,
    )
    step = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, request: HttpRequest, course: Course) -> None:
        first, *rest = course.schedule
        usual = course.next_week or course.schedule[-1]
        super().__init__(request, course, first=usual.pk, step=course.step)
        onwards = [(week.pk, _from_week(week)) for week in rest]
        self.set_choices("first", [(first.pk, gettext("The whole course")), *onwards])

    def revise(self, revision: Revision) -> None:
        """Two teachers, or two tabs, who cancel the same evening move it once."""
        data = self.cleaned_data
        if data["step"] != revision.course.step:
            raise forms.ValidationError(changed_meanwhile(), code="stale")
        revision.move(self.week_in(revision, data["first"]), data["by"])


class RemoveForm(RevisionForm):
    is_known = forms.BooleanField(
        label=_("The class knows its lessons already"),
        help_text=_("Otherwise, later weeks stop asking about them."),
        required=False,
    )

    def __init__(self, request: HttpRequest, week: Week) -> None:
        super().__init__(request, week.course)
        self.week = week
        if not week.lessons or not week.later:
            del self.fields["is_known"]

    def revise(self, revision: Revision) -> None:
        week = self.week_in(revision, self.week.pk)
        revision.remove(week, is_known=self.cleaned_data.get("is_known", False))


class WeekForm(RevisionForm):
    title = NameField(_("Title"))
    starts = _evening(_("Evening"))
    plan = MarkdownField(_("Plan for the evening"), max_length=MAX_PLAN_LENGTH, rows=16)
    handouts = checkboxes(_("Handouts"), [(name, each.title) for name, each in HANDOUTS.items()])
    lessons = checkboxes(_("Lessons"))
    skills = checkboxes(_("Skills"))
    quiz_length = forms.IntegerField(
        label=_("Number of questions"), min_value=1, max_value=MAX_QUIZ_LENGTH
    )

    def __init__(self, request: HttpRequest, week: Week) -> None:
        initial = {name: getattr(week, name) for name in self.base_fields}
        super().__init__(request, week.course, **initial | {"plan": week.shown_plan})
        self.week = week
        self.set_choices("lessons", [(slug, each.title) for slug, each in catalog.course().items()])
        self.set_choices("skills", [(slug, skill_title(slug)) for slug in SKILLS])
        # A page that was opened before the course was moved must not move this evening back.
        self.fields["starts"].show_hidden_initial = week.pk is not None
        if week.outline:
            self.fields["title"].required = False
            self.fields["title"].widget.attrs["placeholder"] = week.outline.title

    def lesson_groups(self) -> Iterator[tuple[str, list[Any]]]:
        return lessons_by_part(self["lessons"])

    def skill_groups(self) -> Iterator[tuple[str, list[Any], bool]]:
        """The skills taught so far, by kind, and whether any of the kind is ticked."""
        week = self.week
        ready_made = week.outline.quiz.split() if week.outline else []
        offered = week.taught_of([*week.skills, *ready_made, *checked_in(week.lessons_so_far)])
        boxes = [box for box in self["skills"].subwidgets if box.data["value"] in offered]
        for kind in dict.fromkeys(map(kind_of, offered)):
            group = [box for box in boxes if kind_of(box.data["value"]) == kind]
            yield kind_title(kind), group, any(box.data["selected"] for box in group)

    def clean_starts(self) -> datetime:
        week = self.week
        starts: datetime = self.cleaned_data["starts"]
        if week.pk and "starts" not in self.changed_data:
            return week.starts
        if any(other.starts == starts and other.pk != week.pk for other in self.course.schedule):
            raise forms.ValidationError(gettext("Another week has that evening."))
        if week.pk and week.earlier and starts < week.earlier[-1].starts:
            message = gettext("Week %(number)d must stay after the week before it.")
            raise forms.ValidationError(message % {"number": week.number})
        if week.pk and week.later and starts > week.later[0].starts:
            raise forms.ValidationError(
                gettext("That is after the next evening. Move the later weeks first.")
            )
        return starts

    def clean_plan(self) -> str:
        """Left as it was, a ready-made plan goes on following its reader's language."""
        plan: str = self.cleaned_data["plan"]
        return "" if plan == self.week.ready_made_plan else plan

    def revise(self, revision: Revision) -> None:
        is_new = self.week.pk is None
        week = Week(course=revision.course) if is_new else self.week_in(revision, self.week.pk)
        added = [slug for slug in self.cleaned_data["lessons"] if slug not in week.lessons]
        for name, value in self.cleaned_data.items():
            setattr(week, name, list(dict.fromkeys(value)) if isinstance(value, list) else value)
        if week.skills:
            # The page could not offer the skills of lessons that the week did not have yet.
            chosen = sorted(week.skills, key=self._place_in_quiz)
            week.skills = list(dict.fromkeys([*chosen, *checked_in(added)]))
        if is_new:
            revision.add(week)
        self.edited = week

    def _place_in_quiz(self, skill: str) -> int:
        before: list[str] = self.week.skills
        return before.index(skill) if skill in before else len(before)

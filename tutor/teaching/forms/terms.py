"""An assignment's work and terms, and one learner's extension of them."""

from collections.abc import Iterator
from copy import copy
from datetime import datetime
from functools import cached_property
from random import Random
from typing import Any, TypeVar

from django import forms
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from lessons.catalog import course
from quizzes.display.markdown_field import MarkdownField
from quizzes.kinds.base import LEVELS, kind_of
from quizzes.kinds.dealing import skills_of
from quizzes.kinds.registry import KINDS
from quizzes.web.forms import PageForm
from quizzes.wording.say import kind_title, skill_title
from tutor.accounts.forms import NameField
from tutor.teaching import papers, sittings
from tutor.teaching.consequences import (
    Change,
    Consequences,
    of_dealing_again,
    of_losing_passes,
    passers,
)
from tutor.teaching.forms.fields import MomentField, checkboxes, lessons_by_part
from tutor.teaching.models import (
    MAX_ATTEMPTS,
    MAX_HANDS,
    MAX_QUESTIONS,
    USUAL_QUESTIONS,
    Assignment,
    Extension,
    Feedback,
)
from tutor.teaching.terms import Terms
from tutor.teaching.work import due_for

Edited = TypeVar("Edited", Assignment, Extension)

_BLUEPRINT_FIELDS = {"kinds", "skills", "levels", "count", "same_paper"}
_MAX_MINUTES = 600


def _number(label: Any, least: int, most: int, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, **options)


def _with_values(original: Edited, values: dict[str, Any]) -> Edited:
    edited = copy(original)
    for name, value in values.items():
        setattr(edited, name, value)
    return edited


class AssignmentForm(PageForm):
    title = NameField(_("Title (optional)"), required=False)
    instructions = MarkdownField(_("Instructions (optional)"), rows=3)
    lessons = checkboxes()
    kinds = checkboxes()
    skills = checkboxes()
    levels = forms.TypedMultipleChoiceField(
        choices=[(level, level) for level in LEVELS],
        coerce=int,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one.")},
    )
    count = _number(
        _("Number of questions"),
        0,
        MAX_QUESTIONS,
        required=False,
        help_text=_("Leave empty for 10, if you chose lessons or drills."),
    )
    hands = _number(_("Number of hands"), 0, MAX_HANDS, required=False)
    due = MomentField(_("Due"))
    opens = MomentField(_("Opens"), _("Leave empty to open now."))
    attempts = _number(
        _("Attempts"), 1, MAX_ATTEMPTS, required=False, help_text=_("Leave empty for no limit.")
    )
    minutes = _number(
        _("Time limit in minutes"),
        1,
        _MAX_MINUTES,
        required=False,
        help_text=_("Leave empty for no limit."),
    )
    pass_mark = _number(_("Pass mark (%)"), 0, 100, help_text=_("The best attempt counts."))
    feedback = forms.ChoiceField(label=_("Show answers"), choices=Feedback.choices)
    same_paper = forms.BooleanField(
        label=_("Same hands for every learner and attempt"), required=False
    )
    certificate = forms.BooleanField(label=_("Passing earns a certificate"), required=False)

    ADVANCED = ("opens", "attempts", "minutes", "pass_mark", "feedback")

    def __init__(self, request: HttpRequest, assignment: Assignment) -> None:
        super().__init__(request, **{name: getattr(assignment, name) for name in self.base_fields})
        self.assignment = assignment
        if not (assignment.lessons or assignment.kinds or assignment.skills):
            self.initial["count"] = None  # No number is shown that might not be asked.
        skills = skills_of(KINDS, assignment.club.ruleset)
        kinds = dict.fromkeys(skill.kind for skill in skills)
        self.set_choices("lessons", [(slug, lesson.title) for slug, lesson in course().items()])
        self.set_choices("kinds", [(kind, kind_title(kind)) for kind in kinds])
        self.set_choices("skills", [(skill.slug, skill_title(skill.slug)) for skill in skills])
        if assignment.pk and not assignment.title:
            self.fields["title"].widget.attrs["placeholder"] = str(assignment)

    def lesson_groups(self) -> Iterator[tuple[str, list[Any]]]:
        return lessons_by_part(self["lessons"])

    def skill_groups(self) -> Iterator[tuple[str, list[Any], bool]]:
        """Each kind's title, the boxes of its skills, and whether any is ticked."""
        for kind in self["kinds"].subwidgets:
            slug = kind.data["value"]
            boxes = [box for box in self["skills"].subwidgets if kind_of(box.data["value"]) == slug]
            yield kind.choice_label, boxes, any(box.data["selected"] for box in boxes)

    def advanced(self) -> list[forms.BoundField]:
        return [self[name] for name in self.ADVANCED]

    def has_advanced_errors(self) -> bool:
        return any(field.errors for field in self.advanced())

    def clean_hands(self) -> int:
        return self.cleaned_data["hands"] or 0

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        for name in ("lessons", "kinds", "skills", "levels"):
            data[name] = list(dict.fromkeys(data[name]))
        self._check_work()
        self._check_times()

    def _check_work(self) -> None:
        data = self.cleaned_data
        picks = len(data["kinds"]) + len(data["skills"])
        has_topics = picks or data["lessons"]
        if data["count"] is None:
            data["count"] = USUAL_QUESTIONS if has_topics else 0
        has_own = self.assignment.pk and self.assignment.items.filter(is_own=True).exists()
        if not has_topics and not data["hands"] and not has_own:
            self.add_error(None, gettext("Choose at least one lesson or drill, or a hand to play."))
        elif data["count"] and not has_topics:
            message = gettext("Choose a lesson or drill to ask about, or leave this empty.")
            self.add_error("count", message)
        elif data["count"] < picks:
            message = gettext("Ask at least %(count)d, so that each choice gets a question.")
            self.add_error("count", message % {"count": picks})
        elif data["count"] and data["lessons"] and not picks and not self._blueprint():
            message = gettext(
                "These lessons have no questions under the class's rules. "
                "Choose a drill as well, or ask for 0 to set only the reading."
            )
            self.add_error("count", message)

    def _check_times(self) -> None:
        data = self.cleaned_data
        due, opens = data["due"], data["opens"]
        if data["feedback"] == Feedback.AFTER_DUE and not due:
            self.add_error("due", gettext("Answers shown after the due time need a due time."))
        elif due and opens and due <= opens:
            self.add_error("due", gettext("It must be due after it opens."))
        elif due and due <= timezone.now() and self.assignment.pk is None:
            self.add_error("due", gettext("That time has passed."))

    @cached_property
    def edited(self) -> Assignment:
        """The assignment as it would be saved."""
        edited = _with_values(self.assignment, self.cleaned_data)
        if self._needs_new_questions():
            edited.plan = self._blueprint()
        return edited

    def _blueprint(self) -> list[str]:
        chosen = _with_values(self.assignment, self.cleaned_data)
        return papers.blueprint(chosen, chosen.club.ruleset, Random())

    def _needs_new_questions(self) -> bool:
        """Any other change keeps the blueprint, and any shared paper."""
        has_drills = self.cleaned_data["kinds"] or self.cleaned_data["skills"]
        sources = _BLUEPRINT_FIELDS if has_drills else _BLUEPRINT_FIELDS | {"lessons"}
        if self.assignment.pk is None or not sources.isdisjoint(self.changed_data):
            return True
        # Its lessons may have had no questions when it was saved, and have some now.
        return not self.assignment.plan and bool(self._blueprint())

    @cached_property
    def change(self) -> Change:
        return Change(Terms(self.edited, self.assignment.extensions.all()))

    def consequences(self) -> Consequences:
        if self.assignment.pk is None:
            return {}
        found = self.change.consequences()
        found |= of_losing_passes(passers(self.assignment) - passers(self.edited))
        if self._needs_new_questions():
            found |= of_dealing_again(self.assignment)
        return found

    def save(self) -> Assignment:
        if self._needs_new_questions():
            papers.save_with_new_blueprint(self.edited)
        else:
            self.edited.save(update_fields=self.cleaned_data)
        sittings.reschedule(self.edited)
        return self.edited


class ExtensionForm(PageForm):
    due = MomentField(_("Due"))
    attempts = _number(_("Extra attempts"), 0, MAX_ATTEMPTS)
    minutes = _number(_("Extra minutes"), 0, _MAX_MINUTES)

    def __init__(self, request: HttpRequest, extension: Extension) -> None:
        super().__init__(request, **{name: getattr(extension, name) for name in self.base_fields})
        self.extension = extension
        # The class's due time may have moved past the one that the extension gave.
        self.initial["due"] = due_for(extension.assignment, extension)
        for name in self.base_fields:  # What has no limit cannot be extended.
            if getattr(extension.assignment, name) is None:
                del self.fields[name]

    def clean_due(self) -> datetime | None:
        """The class's own time is no extension, so it is not kept: that time may yet move."""
        due: datetime | None = self.cleaned_data["due"]
        usual = self.extension.assignment.due
        if due is None or usual is None or due == usual.replace(second=0, microsecond=0):
            return None
        if due < usual:
            raise forms.ValidationError(gettext("Choose a time after the class's due time."))
        return due

    @cached_property
    def change(self) -> Change:
        assignment, member = self.extension.assignment, self.extension.member
        edited = _with_values(self.extension, self.cleaned_data)
        return Change(Terms(assignment, [*assignment.extensions.exclude(member=member), edited]))

    def save(self) -> None:
        assignment = self.extension.assignment
        assignment.extensions.update_or_create(
            member=self.extension.member, defaults=self.cleaned_data
        )
        sittings.reschedule(assignment)

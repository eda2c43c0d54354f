"""Changing a course. Its homework follows, in the way that any assignment's terms change."""

from collections.abc import Iterator
from copy import deepcopy
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext

from tutor.courses import homework
from tutor.courses.dates import WEEK, between, later_by
from tutor.courses.models import MAX_WEEKS, Course, Week
from tutor.teaching import papers, sittings
from tutor.teaching.consequences import (
    Change,
    Consequences,
    of_dealing_again,
    of_losing_passes,
    passers,
)
from tutor.teaching.models import MAX_QUESTIONS, Assignment
from tutor.teaching.paths import HOMEWORK
from tutor.teaching.taught import skills_in
from tutor.teaching.terms import Terms

_WEEK_FIELDS = ("starts", "title", "plan", "lessons", "handouts", "skills", "quiz_length")
_HOMEWORK_FIELDS = ("title", "opens", "due", "lessons", "skills", "count")


class Edit(NamedTuple):
    """One week's homework, as it is stored and as it would be saved."""

    stored: Assignment
    edited: Assignment

    @property
    def fields(self) -> list[str]:
        return _differences(self.stored, self.edited, _HOMEWORK_FIELDS)

    @property
    def needs_new_questions(self) -> bool:
        has_drills = self.edited.kinds or self.edited.skills
        return "skills" in self.fields or ("lessons" in self.fields and not has_drills)

    @property
    def is_emptied(self) -> bool:
        """Whether it has nothing left to do, and nothing that the teacher wrote."""
        work = self.edited
        return not (work.lessons or work.hands or work.instructions or work.length)

    @property
    def change(self) -> Change:
        return Change(Terms(self.edited, self.stored.extensions.all()))

    def consequences(self) -> Consequences:
        found = self.change.consequences()
        if {"lessons", "skills"}.intersection(self.fields):
            found |= of_losing_passes(passers(self.stored) - passers(self.edited))
        return found | (of_dealing_again(self.stored) if self.needs_new_questions else {})


class Revision:
    """Make one before changing a course's weeks in memory, and then `save` it."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.before = {week.pk: week for week in deepcopy(course.schedule)}
        self.removed: list[Week] = []

    def move(self, first: Week, weeks: int) -> None:
        """This evening and all that follow, later or earlier."""
        earlier = first.earlier
        for week in [first, *first.later]:
            week.starts = later_by(week.starts, weeks * WEEK, self.course.club.zone)
        if earlier and first.starts <= earlier[-1].starts:
            message = gettext("Week %(number)d must stay after the week before it.")
            raise ValidationError(message % {"number": len(earlier) + 1})

    def add(self, week: Week) -> None:
        if len(self.course.schedule) >= MAX_WEEKS:
            message = gettext("A course can have at most %(count)d weeks.")
            raise ValidationError(message % {"count": MAX_WEEKS})
        self.course.schedule.insert(len(week.earlier), week)

    def remove(self, week: Week, *, is_known: bool = False) -> None:
        """If the class knows its lessons anyway, later weeks may go on asking about them."""
        self.course.schedule.remove(week)
        self.removed.append(week)
        if is_known:
            self.course.known = list(dict.fromkeys([*self.course.known, *week.lessons]))

    @cached_property
    def edits(self) -> list[Edit]:
        return [edit for edit in self._homework_following() if edit.fields]

    def consequences(self) -> Consequences:
        found: Consequences = {}
        for edit in self.edits:
            for name, sentence in edit.consequences().items():
                words = gettext("%(homework)s: %(consequence)s")
                named = words % {"homework": edit.stored, "consequence": sentence}
                found[name] = f"{found[name]} {named}" if name in found else named
        return found

    def save(self, *, may_reopen: bool = True) -> None:
        """Raises `ValidationError`, and changes nothing, if another change came first."""
        edits = self.edits
        with transaction.atomic():
            self._take_step()
            for edit in edits:
                if not may_reopen:
                    edit.change.leave_ended()
            self._save_weeks()
            for edit in edits:
                if edit.is_emptied and homework.is_unseen(edit.stored):
                    sittings.withdraw(edit.stored)
                elif edit.needs_new_questions:
                    papers.save_with_new_blueprint(edit.edited)
                else:
                    edit.edited.save(update_fields=edit.fields)
        for edit in edits:
            sittings.reschedule(edit.edited)

    def _take_step(self) -> None:
        course = self.course
        unchanged = Course.objects.filter(pk=course.pk, step=course.step)
        if not unchanged.update(step=F("step") + 1, known=course.known):
            raise ValidationError(changed_meanwhile())

    def _save_weeks(self) -> None:
        for week in self.removed:
            homework.withdraw_if_unseen(week)
            week.delete()
        for week in self.course.schedule:
            if week.pk is None:
                week.save()
                homework.set_for(week)
            elif fields := _differences(self.before[week.pk], week, _WEEK_FIELDS):
                week.save(update_fields=fields)
        if not self.course.schedule:
            self.course.delete()

    def _homework_following(self) -> Iterator[Edit]:
        for week in self.course.schedule:
            if week.homework and (was := self.before[week.pk]).homework:
                edit = Edit(was.homework, week.homework)
                _follow_title(edit.edited, was, week)
                self._follow_dates(edit.edited, was, week)
                _follow_lessons(edit.edited, was, week)
                if edit.needs_new_questions:
                    edit.edited.plan = papers.blueprint(
                        edit.edited, self.course.club.ruleset, Random()
                    )
                yield edit

    def _follow_dates(self, work: Assignment, was: Week, week: Week) -> None:
        """It opens with its own evening and is due with the next, so each moves as far as those."""
        if self.removed:
            return  # The weeks that are left keep their dates.
        zone, next_evening = self.course.club.zone, homework.next_evening(week)
        if work.opens and week.starts != was.starts:
            opens = later_by(work.opens, between(was.starts, week.starts, zone), zone)
            # Work that someone has begun is not taken away again.
            work.opens = min(opens, work.opens) if homework.is_begun(work) else opens
        if work.due:
            moved_by = between(homework.next_evening(was), next_evening, zone)
            work.due = later_by(work.due, moved_by, zone)
        if work.opens and work.due and work.due <= work.opens:
            work.opens, work.due = min(work.opens, week.starts), next_evening


def changed_meanwhile() -> str:
    return gettext("The course has just been changed, so this was not done. Check it first.")


def _differences(before: Any, after: Any, names: tuple[str, ...]) -> list[str]:
    return [name for name in names if getattr(before, name) != getattr(after, name)]


def _follow_title(work: Assignment, was: Week, week: Week) -> None:
    is_named_after_week = work.origin == HOMEWORK + week.origin and work.title == was.title
    if is_named_after_week:
        work.title = week.title


def _follow_lessons(work: Assignment, was: Week, week: Week) -> None:
    """Only what changed in the course changes here, so the teacher's own edits stay."""
    work.lessons = following(work.lessons, was.lessons, week.lessons)
    if not work.kinds and not work.skills:
        return  # It is only reading, or its questions are on whichever lessons it has.
    untaught = skills_in(was.lessons_so_far) - skills_in(week.lessons_so_far)
    usual_before = homework.usual_skills(was)
    skills = following(work.skills, usual_before, homework.usual_skills(week))
    skills = [skill for skill in skills if skill not in untaught]
    if skills != work.skills:
        work.skills = skills[: MAX_QUESTIONS - len(work.kinds)]
        work.count = max(work.count, len(work.skills) + len(work.kinds))


def following(own: list[str], before: list[str], after: list[str]) -> list[str]:
    """A list with the additions and removals that turned `before` into `after`."""
    kept = [each for each in own if each in after or each not in before]
    return kept + [each for each in after if each not in before and each not in kept]

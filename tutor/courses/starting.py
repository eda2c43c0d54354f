"""Giving a class a course: a ready-made one, or a copy of another class's."""

from datetime import datetime

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext

from tutor.clubs.models import Club
from tutor.courses import homework
from tutor.courses.dates import WEEK, later_by
from tutor.courses.models import MAX_COURSES, Course, Week
from tutor.courses.ready_made import COURSES

_COPIED = ("origin", "title", "plan", "lessons", "handouts", "skills", "quiz_length")


@transaction.atomic
def start(club: Club, slug: str, first_evening: datetime) -> Course:
    ready_made = COURSES[slug]
    weeks = [
        Week(
            origin=outline.slug,
            lessons=outline.lessons.split(),
            handouts=outline.handouts.split(),
            skills=outline.quiz.split(),
        )
        for outline in ready_made.weeks
    ]
    course = Course(club=club, origin=slug, known=ready_made.known.split())
    _save_weekly(course, weeks, first_evening)
    for week in course.schedule:
        homework.set_for(week)
    return course


@transaction.atomic
def copy(original: Course, club: Club, first_evening: datetime) -> Course:
    """Its evenings are a week apart again: last term's cancellations do not carry over."""
    weeks = [Week(**{name: getattr(week, name) for name in _COPIED}) for week in original.schedule]
    course = Course(club=club, origin=original.origin, known=original.known)
    _save_weekly(course, weeks, first_evening)
    for week, its_original in zip(course.schedule, original.schedule, strict=True):
        homework.copy_to(week, its_original)
    return course


def running_in(club: Club) -> Course | None:
    course = club.courses.latest_course()
    return course if course and course.weeks_to_come else None


def _save_weekly(course: Course, weeks: list[Week], first_evening: datetime) -> None:
    club = course.club
    club.lock()
    if running_in(club):
        raise ValidationError(gettext("This class has a course already. End that one first."))
    if club.courses.count() >= MAX_COURSES:
        message = gettext("A class can have at most %(count)d courses.")
        raise ValidationError(message % {"count": MAX_COURSES})
    course.save()
    for place, week in enumerate(weeks):
        week.course, week.starts = course, later_by(first_evening, place * WEEK, club.zone)
    Week.objects.bulk_create(weeks)

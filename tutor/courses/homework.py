"""A week's homework. Unless the teacher says otherwise, it runs from its evening to the next."""

from datetime import datetime
from typing import Any

from django.utils import timezone

from tutor.courses.dates import WEEK, between, later_by
from tutor.courses.models import Week, checked_in
from tutor.teaching import papers, shortcuts, sittings
from tutor.teaching.models import MAX_QUESTIONS, Assignment
from tutor.teaching.paths import HOMEWORK

_QUESTIONS = 12  # in the homework of a week that a teacher added


def next_evening(week: Week) -> datetime:
    """After the last evening, the one that would have followed."""
    later = week.later
    return later[0].starts if later else later_by(week.starts, WEEK, week.course.club.zone)


def lessons_so_far(assignment: Assignment, **kwargs: Any) -> list[str]:
    """Receives `tutor.teaching.taught.dealing_homework`."""
    week = Week.objects.filter(homework=assignment).select_related("course").first()
    return [*week.lessons_so_far, *assignment.lessons] if week else []


def usual_skills(week: Week) -> list[str]:
    """The ready-made homework's skills, and those of any lessons that the teacher put in."""
    if not week.outline:
        return week.taught_of(checked_in(week.lessons)) or week.quiz_skills
    added = [slug for slug in week.lessons if slug not in week.outline.lessons.split()]
    return week.taught_of([*week.outline.homework.split(), *checked_in(added)])


def set_for(week: Week) -> None:
    """Does nothing for a week with neither lessons nor skills."""
    skills, outline = usual_skills(week)[:MAX_QUESTIONS], week.outline
    if not skills and not week.lessons:
        return
    final_check = outline.final_check if outline else ""
    due = next_evening(week)
    homework = Assignment(
        club=week.course.club,
        origin=HOMEWORK + (final_check or week.origin),
        title="" if final_check else week.title,
        lessons=week.lessons,
        skills=skills,
        count=max(outline.questions if outline else _QUESTIONS, len(skills)),
        hands=outline.hands if outline else 0,
        attempts=None,
        certificate=bool(final_check),
        opens=week.starts,
        due=due if due > timezone.now() else papers.a_week_from_now(),
    )
    _give(week, papers.save_with_new_blueprint(homework))


def copy_to(week: Week, original: Week) -> None:
    """It keeps a due time such as "the day before the next evening"."""
    if original.homework is None:
        return
    club = week.course.club
    homework = shortcuts.duplicate(original.homework, club)
    homework.opens, homework.due = week.starts, None
    if due := original.homework.due:
        lead = between(due, next_evening(original), original.course.club.zone)
        usual = next_evening(week)
        homework.due = later_by(usual, -lead, club.zone) if abs(lead) < WEEK else usual
    homework.save(update_fields=["opens", "due"])
    _give(week, homework)
    if homework.same_paper:  # Its hands were dealt before it had a week to keep within.
        papers.save_with_new_blueprint(homework)


def _give(week: Week, homework: Assignment) -> None:
    week.homework = homework
    week.save(update_fields=["homework"])


def is_begun(homework: Assignment) -> bool:
    return homework.sittings.exists() or homework.assigned_hands.exists()


def is_unseen(homework: Assignment) -> bool:
    return homework.is_upcoming and not is_begun(homework)


def withdraw_if_unseen(week: Week) -> None:
    """Homework that has opened outlives its week, so that nobody's work or marks are lost."""
    if week.homework and is_unseen(week.homework):
        sittings.withdraw(week.homework)

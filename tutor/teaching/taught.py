"""Work that keeps to what its learners have been taught: the first night, and a course."""

from collections.abc import Collection, Iterable
from random import Random
from typing import Any

from django.dispatch import Signal

from lessons.catalog import course
from lessons.syllabus import deal_within, taught_by
from quizzes.kinds.base import Problem
from quizzes.kinds.dealing import deal
from quizzes.rules import Ruleset
from tutor.teaching.models import Assignment
from tutor.teaching.paths import FIRST_NIGHT, HOMEWORK

# Sent with an `assignment`. The course that set it replies with the lessons taught by then.
dealing_homework = Signal()


def lessons_so_far(assignment: Assignment) -> list[str]:
    """All that its learners can be expected to know. Empty if that is not limited."""
    if assignment.origin == FIRST_NIGHT:
        return list(assignment.lessons)
    if assignment.pk and assignment.origin.startswith(HOMEWORK):
        replies: list[tuple[Any, Any]] = dealing_homework.send(Assignment, assignment=assignment)
        return [slug for _, lessons in replies for slug in lessons]
    return []


def skills_in(lessons: Iterable[str]) -> set[str]:
    return {skill for slug in lessons if slug in course() for skill in course()[slug].skills}


def deal_after(lessons: Collection[str], rng: Random, rules: Ruleset, skill: str) -> Problem:
    """A question within these lessons' ideas, unless a teacher chose a skill from outside them."""
    if skill in skills_in(lessons):
        return deal_within(rng, rules, skill, taught_by(lessons))
    return deal(rng, rules, skill)

"""The questions of an evening: its live quiz and its worksheet."""

from random import Random

from quizzes.kinds.base import Problem
from tutor.courses.models import Week
from tutor.teaching.taught import deal_after


def for_quiz(week: Week, rng: Random) -> list[Problem]:
    """The week's skills in the order that they were taught, each about as often as the next."""
    skills = week.quiz_skills
    if not skills:
        return []
    laps, rest = divmod(week.quiz_length, len(skills))
    chosen = sorted(skills * laps + rng.sample(skills, rest), key=skills.index)
    lessons, rules = week.lessons_so_far, week.course.club.ruleset
    return [deal_after(lessons, rng, rules, skill) for skill in chosen]


def for_worksheet(week: Week) -> list[Problem]:
    """The same each time, so that a key printed later fits the sheets printed before."""
    return for_quiz(week, Random(week.seed))

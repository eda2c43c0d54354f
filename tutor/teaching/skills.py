"""What a class knows, and what to teach again."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet
from django.utils.safestring import SafeString

from quizzes.kinds.base import Problem
from quizzes.kinds.formats import RIGHT
from quizzes.kinds.registry import SKILLS
from quizzes.mastery.records import strengths_of
from quizzes.models import Answer
from quizzes.rules import Fact
from tutor.clubs.models import Club, Member
from tutor.teaching.mistakes import Mistake, answer_by_parts, mistake_in
from tutor.teaching.models import Sitting

WEAKEST = 3
_RECENT_ATTEMPTS = 300
_RECENT_MISSES = 60  # of one skill
# Right answers added to every skill, so that one miss in one does not outrank nine in ten.
_IMAGINED_RIGHT = 3


class Weakness(NamedTuple):
    skill: str
    asked: int
    missed: int
    mistake: Mistake  # the commonest
    times: int  # that it was made
    among: int  # the wrong answers that were compared
    example: Answer

    @property
    def problem(self) -> Problem:
        return self.example.question.problem

    @property
    def wrong_answer(self) -> list[tuple[Fact | None, SafeString]]:
        return answer_by_parts(self.problem, tuple(self.example.given or ()))

    @property
    def right_answer(self) -> list[tuple[Fact | None, SafeString]]:
        return answer_by_parts(self.problem, self.problem.solution.key[0])


def weakest(sittings: QuerySet[Sitting]) -> list[Weakness]:
    """The skills most often missed in the latest of these attempts."""
    recent = sittings.filter(member__is_removed=False).order_by("-pk")[:_RECENT_ATTEMPTS]
    answers = Answer.objects.filter(
        attempt__in=list(recent.values_list("attempt", flat=True)),
        answered__isnull=False,
        score__isnull=False,
    )
    counts = answers.values("skill").annotate(
        asked=Count("pk"), missed=Count("pk", filter=Q(score__lt=RIGHT))
    )
    worst = sorted(
        (row for row in counts if row["missed"] and row["skill"] in SKILLS),
        key=lambda row: (-row["missed"] / (row["asked"] + _IMAGINED_RIGHT), row["skill"]),
    )[:WEAKEST]
    misses = (
        answers.filter(score__lt=RIGHT)
        .select_related("question", "attempt__sitting")
        .order_by("-pk")
    )
    return [
        Weakness(row["skill"], row["asked"], row["missed"], *_commonest(latest))
        for row in worst
        if (latest := _against_the_key(misses.filter(skill=row["skill"])[:_RECENT_MISSES]))
    ]


def _against_the_key(misses: Iterable[Answer]) -> list[Answer]:
    """An answer that a teacher marked down by hand has no mistake that a card could show."""
    return [
        each for each in misses if each.given and each.question.problem.mark(each.given) < RIGHT
    ]


def _commonest(misses: list[Answer]) -> tuple[Mistake, int, int, Answer]:
    """The commonest mistake, how often it was made and among how many, and an example."""
    made = defaultdict(list)
    for answer in misses:
        mistake = mistake_in(answer.question.problem, tuple(answer.given or ()))
        made[mistake, answer.question_id if mistake.is_particular else None].append(answer)
    (mistake, _question), answers = max(made.items(), key=lambda each: len(each[1]))
    return mistake, len(answers), len(misses), answers[0]


@dataclass(frozen=True)
class Grid:
    """Each learner's strength, from 0 to 1, in the skills that they have tried."""

    rows: list[tuple[Member, dict[str, float]]]
    averages: dict[str, float]  # of the skills that anyone has tried, in the registry's order


def grid(club: Club) -> Grid:
    members = list(club.members.only("name", "earlier_name", "user", "club"))
    strengths = strengths_of([member.user_id for member in members])
    by_skill = defaultdict(list)
    for known in strengths.values():
        for skill, strength in known.items():
            by_skill[skill].append(strength)
    averages = {
        skill: sum(found) / len(found) for skill in SKILLS if (found := by_skill.get(skill))
    }
    return Grid([(member, strengths[member.user_id]) for member in members], averages)

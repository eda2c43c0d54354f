"""Every learner's result in every assignment, in a fixed number of queries."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import BooleanField, ExpressionWrapper, Q
from django.utils import timezone

from lessons.progress import finishing_times
from tutor.clubs.models import Club, Member
from tutor.teaching.models import Assignment, Extension, Sitting


class Result(NamedTuple):
    """The best attempt. The order of the fields is the order of merit."""

    is_over: bool
    is_passed: bool
    percent: int


@dataclass(frozen=True)
class Column:
    assignment: Assignment
    results: dict[int, Result]  # by member; with no questions, the share of the lessons finished
    missing: Collection[int]  # members who are past their due time with nothing handed in

    @property
    def marks(self) -> list[int]:
        return [result.percent for result in self.results.values() if result.is_over]

    @property
    def passes(self) -> int:
        return sum(result.is_passed for result in self.results.values())

    @property
    def average(self) -> int | None:
        return _mean(self.marks)


@dataclass(frozen=True)
class Gradebook:
    members: list[Member]
    columns: list[Column]
    lessons: dict[int, Collection[str]]  # the finished ones, by member

    def passers(self, column: Column) -> list[Member]:
        passed = {pk for pk, result in column.results.items() if result.is_passed}
        return [member for member in self.members if member.pk in passed]

    def rows(self) -> Iterator[tuple[Member, list[Result | None], int | None]]:
        """Each learner, their results and their average."""
        for member in self.members:
            results = [column.results.get(member.pk) for column in self.columns]
            yield (
                member,
                results,
                _mean([each.percent for each in results if each and each.is_over]),
            )


def _mean(marks: Sequence[int]) -> int | None:
    return round(sum(marks) / len(marks)) if marks else None


def gradebook(club: Club, only: Assignment | None = None) -> Gradebook:
    now = timezone.now()
    members = list(club.members.only("name", "user", "club"))
    assignments = (
        [only] if only else list(club.assignments.prefetch_related("items").order_by("pk"))
    )
    scope = {"assignment__in": assignments, "member__is_removed": False}
    results: dict[int, dict[int, Result]] = {assignment.pk: {} for assignment in assignments}
    over = ExpressionWrapper(Q(ends__lte=now), BooleanField())
    rows = Sitting.objects.filter(**scope).values_list(
        "assignment", "member", over, "percent", "pass_mark"
    )
    for assignment_id, member_id, is_over, percent, pass_mark in rows:
        result = Result(is_over, is_over and percent >= pass_mark, percent)
        found = results[assignment_id]
        found[member_id] = max(result, found.get(member_id, result))

    finished = finishing_times([member.user_id for member in members])
    lessons: dict[int, Collection[str]] = {
        member.pk: finished.get(member.user_id, ()) for member in members
    }
    extensions = Extension.objects.filter(**scope, due__gt=now)
    extended = set(extensions.values_list("assignment", "member"))
    columns = []
    for assignment in assignments:
        found = results[assignment.pk]
        if not found and not assignment.length:
            found = _lesson_results(assignment, lessons)
        missing = set()
        if assignment.due and assignment.due <= now:
            missing = {
                pk for pk in lessons if pk not in found and (assignment.pk, pk) not in extended
            }
        columns.append(Column(assignment, found, missing))
    return Gradebook(members, columns, lessons)


def _lesson_results(
    assignment: Assignment, lessons: dict[int, Collection[str]]
) -> dict[int, Result]:
    wanted = {lesson.slug for lesson in assignment.chosen_lessons}
    return {
        member: Result(done == len(wanted), done == len(wanted), 100 * done // len(wanted))
        for member, finished in lessons.items()
        if (done := len(wanted.intersection(finished)))
    }

"""Every learner's result in every assignment, in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from django.utils import timezone

from lessons.progress import finishing_times
from tutor.clubs.models import Club, Member
from tutor.teaching.models import Assignment, Extension, Sitting


class Result(NamedTuple):
    """The best attempt. The order of the fields is the order of merit."""

    is_over: bool
    is_passed: bool
    percent: int


STARTED = Result(False, False, 0)
Results = dict[int, Result]  # by member


@cache  # A large class has thousands of results, but few different ones.
def _handed_in(percent: int, pass_mark: int) -> Result:
    return Result(True, percent >= pass_mark, percent)


def _average(results: Sequence[Result | None]) -> int | None:
    marks = [result.percent for result in results if result and result.is_over]
    return round(sum(marks) / len(marks)) if marks else None


@dataclass(frozen=True)
class Column:
    assignment: Assignment
    results: Results
    missing: Collection[int]  # members who were in the class when it fell due, and did nothing

    @cached_property
    def passes(self) -> int:
        return sum(result.is_passed for result in self.results.values())

    @property
    def average(self) -> int | None:
        return _average(list(self.results.values()))


class Gradebook:
    def __init__(self, club: Club, only: Assignment | None = None) -> None:
        self.members = list(club.members.only("name", "user", "club", "joined"))
        every = club.assignments.prefetch_related("items").order_by("pk")
        assignments = [only] if only else list(every)
        now = timezone.now()
        scope = {"assignment__in": assignments, "member__is_removed": False}
        sittings = Sitting.objects.filter(**scope)

        results: dict[int, Results] = defaultdict(dict)
        for assignment, member in sittings.filter(ends__gt=now).values_list("assignment", "member"):
            results[assignment][member] = STARTED
        over = sittings.filter(ends__lte=now)
        for assignment, member, *mark in over.values_list(
            "assignment", "member", "percent", "pass_mark"
        ):
            found = results[assignment]
            found[member] = max(_handed_in(*mark), found.get(member, STARTED))

        extensions = Extension.objects.filter(**scope, due__gt=now)
        extended = set(extensions.values_list("assignment", "member"))
        self.columns = [self._column(each, results[each.pk], extended) for each in assignments]

    def _column(
        self, assignment: Assignment, results: Results, extended: set[tuple[int, int]]
    ) -> Column:
        if not results and not assignment.length:
            results = self._lesson_results(assignment)
        missing = set()
        if (due := assignment.due) and due <= timezone.now():
            absent = {member.pk for member in self.members if member.joined < due} - results.keys()
            missing = {pk for pk in absent if (assignment.pk, pk) not in extended}
        return Column(assignment, results, missing)

    def _lesson_results(self, assignment: Assignment) -> Results:
        """An assignment with no questions is passed by finishing its lessons."""
        total = len(assignment.chosen_lessons)
        return {
            member: _handed_in(100, 100) if done == total else STARTED
            for member, done in self.lessons_done(assignment).items()
            if done
        }

    @cached_property
    def _finished_lessons(self) -> Mapping[int, Collection[str]]:
        return finishing_times([member.user_id for member in self.members])

    def lessons_done(self, assignment: Assignment) -> dict[int, int]:
        """How many of an assignment's lessons each member has finished."""
        wanted = {lesson.slug for lesson in assignment.chosen_lessons}
        return {
            member.pk: len(wanted.intersection(self._finished_lessons[member.user_id]))
            for member in self.members
        }

    def passers(self, column: Column) -> list[Member]:
        return [each for each in self.members if column.results.get(each.pk, STARTED).is_passed]

    def rows(self) -> Iterator[tuple[Member, list[Result | None], int | None]]:
        """Each learner, their results and their average."""
        lookups = [column.results.get for column in self.columns]
        for member in self.members:
            results = [lookup(member.pk) for lookup in lookups]
            yield member, results, _average(results)

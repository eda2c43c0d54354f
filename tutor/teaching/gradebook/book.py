"""Every learner's result in every assignment, in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache, cached_property
from typing import NamedTuple

from django.db.models import Count, Q
from django.utils import timezone

from lessons.progress import finishing_times
from tutor.clubs.models import Club, Member
from tutor.teaching.gradebook.statuses import Cell, Status, average_of
from tutor.teaching.models import AssignedHand, Assignment, Extension, Sitting


class Result(NamedTuple):
    """The best attempt."""

    is_over: bool
    is_passed: bool
    percent: int | None  # None if every question is void
    hands_left: int = 0  # to play, without which it is not passed


STARTED = Result(is_over=False, is_passed=False, percent=0)
# For an assignment that has no questions, once its lessons and hands are finished.
READ = Result(is_over=True, is_passed=True, percent=100)
Results = dict[int, Result]  # by member


def merit(result: Result | Sitting) -> int:
    """For choosing the best: any mark beats an attempt under way, which beats a void one."""
    if not result.is_over:
        return -1
    return -2 if result.percent is None else result.percent


def _keep_best(results: Results, member: int, result: Result) -> None:
    if member not in results or merit(result) > merit(results[member]):
        results[member] = result


def _best_attempts(assignments: Sequence[Assignment], whose: Q) -> dict[int, Results]:
    """By assignment, the result of each member's best attempt."""
    now = timezone.now()
    sittings = Sitting.objects.filter(whose, assignment__in=assignments)
    by_pk = {each.pk: each for each in assignments}

    @cache  # A large class has thousands of results, but few different ones.
    def handed_in(assignment: int, percent: int | None) -> Result:
        is_passed = by_pk[assignment].is_passed_with(percent)
        return Result(is_over=True, is_passed=is_passed, percent=percent)

    results: dict[int, Results] = defaultdict(dict)
    over = sittings.filter(ends__lte=now).values_list("assignment", "member", "percent")
    for assignment, member, percent in over:
        _keep_best(results[assignment], member, handed_in(assignment, percent))
    for assignment, member in sittings.filter(ends__gt=now).values_list("assignment", "member"):
        _keep_best(results[assignment], member, STARTED)
    return results


def _hands_played(assignments: Sequence[Assignment], whose: Q) -> dict[int, dict[int, int]]:
    """By assignment, how many of its hands each member has played."""
    played: dict[int, dict[int, int]] = defaultdict(dict)
    wanted = {each.pk: each.hands for each in assignments if each.hands}
    ended = AssignedHand.objects.filter(whose, assignment__in=wanted, game__score__isnull=False)
    for assignment, member, count in ended.values_list("assignment", "member").annotate(
        Count("pk")
    ):
        played[assignment][member] = min(count, wanted[assignment])
    return played


def _with_hands(assignment: Assignment, results: Results, played: Mapping[int, int]) -> Results:
    """A mark stands as it is, but is no pass until the hands have been played."""
    is_hands_only = assignment.is_reading_only and not assignment.chosen_lessons
    found = dict.fromkeys(played, READ if is_hands_only else STARTED) | results
    for member, result in found.items():
        if left := assignment.hands - played.get(member, 0):
            unfinished = STARTED if result is READ else result
            found[member] = unfinished._replace(is_passed=False, hands_left=left)
    return found


def _can_earn_a_mark(assignment: Assignment) -> bool:
    """Not if it is still empty, or if its every question is void."""
    if assignment.is_reading_only:
        return bool(assignment.chosen_lessons or assignment.hands)
    return assignment.length > 0


@cache  # As with results, there are few different ones.
def _cell_for(result: Result, *, is_overdue: bool) -> Cell:
    if not result.is_over and is_overdue:
        return Cell(Status.UNFINISHED, 0, result.hands_left)
    if not result.is_over:
        status, mark = Status.STARTED, None
    elif result.percent is None:
        status, mark = Status.VOIDED, None
    elif result.hands_left:
        status, mark = Status.HANDS_TO_PLAY, result.percent
    else:
        status, mark = Status.PASSED if result.is_passed else Status.NOT_PASSED, result.percent
    return Cell(status, mark, result.hands_left)


@dataclass(frozen=True)
class Column:
    assignment: Assignment
    members: Sequence[Member]
    results: Results
    hands_played: Mapping[int, int]  # by member
    extensions: Mapping[int, datetime]  # the due times that they give, by member

    @cached_property
    def passes(self) -> int:
        return sum(result.is_passed for result in self.results.values())

    @cached_property
    def cells(self) -> dict[int, Cell]:
        """By member. Work is overdue only for someone who could have done it by their due time."""
        due = self.assignment.due if _can_earn_a_mark(self.assignment) else None
        # Nobody can hand work in to an archived class, so its clock stops.
        now = self.assignment.club.archived_at or timezone.now()
        not_begun = {status: Cell(status) for status in Status}
        not_begun[Status.MISSING] = Cell(Status.MISSING, 0)
        cells = {}
        for member in self.members:
            pk = member.pk
            own_due = due and max(due, self.extensions.get(pk, due))
            status = _status_if_not_begun(member, own_due, now)
            if result := self.results.get(pk):
                cells[pk] = _cell_for(result, is_overdue=status is Status.MISSING)
            else:
                cells[pk] = not_begun[status]
        return cells

    @cached_property
    def average(self) -> int | None:
        return average_of(self.cells.values())

    @property
    def lies_ahead(self) -> bool:
        """It has not opened, and adds nothing to anyone's average."""
        return self.assignment.is_upcoming and self.average is None


def _status_if_not_begun(member: Member, due: datetime | None, now: datetime) -> Status:
    if due is None:
        return Status.NOT_STARTED
    if due > now:
        return Status.NOT_YET_DUE
    return Status.MISSING if member.joined < due else Status.JOINED_LATER


class Gradebook:
    """Of a whole class, unless it is for `only` one assignment or for one `member`."""

    def __init__(
        self, club: Club, only: Assignment | None = None, *, member: Member | None = None
    ) -> None:
        everyone = club.members.only("name", "earlier_name", "user", "club", "joined")
        self.members = [member] if member else list(everyone)
        whose = Q(member=member) if member else Q(member__is_removed=False)
        every = club.assignments.prefetch_related("items").order_by("pk")
        assignments = [only] if only else list(every)
        results = _best_attempts(assignments, whose)
        self._hands_played = _hands_played(assignments, whose)
        self._extensions: dict[int, dict[int, datetime]] = defaultdict(dict)
        extensions = Extension.objects.filter(whose, assignment__in=assignments)
        for assignment, extended, due in extensions.values_list("assignment", "member", "due"):
            if due:
                self._extensions[assignment][extended] = due
        self.columns = [self._column(each, results[each.pk]) for each in assignments]

    def _column(self, assignment: Assignment, results: Results) -> Column:
        if assignment.is_reading_only:
            for member, result in self._lesson_results(assignment).items():
                _keep_best(results, member, result)
        played = self._hands_played[assignment.pk]
        if assignment.hands:
            results = _with_hands(assignment, results, played)
        return Column(assignment, self.members, results, played, self._extensions[assignment.pk])

    def _lesson_results(self, assignment: Assignment) -> Results:
        total = len(assignment.chosen_lessons)
        return {
            member: READ if done == total else STARTED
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

    def rows(self) -> Iterator[tuple[Member, list[Cell], int | None]]:
        """Each learner, their cell in each column, and their average."""
        by_column = [column.cells for column in self.columns]
        for member in self.members:
            pk = member.pk
            cells = [each[pk] for each in by_column]
            yield member, cells, average_of(cells)

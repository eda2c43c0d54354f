"""Where one learner stands with an assignment."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from django.urls import reverse
from django.utils import timezone

from lessons.catalog import Lesson
from lessons.progress import finished_lessons
from tutor.clubs.models import Member
from tutor.teaching.gradebook.book import merit
from tutor.teaching.models import MAX_ATTEMPTS, NEVER, AssignedHand, Assignment, Extension, Sitting
from tutor.teaching.paths import HOMEWORK


def due_for(assignment: Assignment, extension: Extension | None) -> datetime | None:
    """An extension only ever gives more time."""
    if assignment.due and extension and extension.due:
        return max(assignment.due, extension.due)
    return assignment.due


def minutes_for(assignment: Assignment, extension: Extension | None) -> int | None:
    extra = extension.minutes if extension else 0
    return assignment.minutes and assignment.minutes + extra


def attempts_for(assignment: Assignment, extension: Extension | None) -> int:
    extra = extension.attempts if extension else 0
    return (assignment.attempts or MAX_ATTEMPTS) + extra


@dataclass(frozen=True)
class Work:
    """Every property but `sittings` is safe to show to the learner: none uses a withheld mark."""

    assignment: Assignment
    member: Member
    sittings: list[Sitting]  # oldest first
    extension: Extension | None
    finished_lessons: Collection[str]
    hands: list[AssignedHand]  # oldest first

    def __str__(self) -> str:
        return str(self.assignment)

    def get_absolute_url(self) -> str:
        return reverse("teaching:work", args=[self.member.club_id, self.assignment.pk])

    @property
    def due(self) -> datetime | None:
        return due_for(self.assignment, self.extension)

    @property
    def is_closed(self) -> bool:
        return self.member.club.is_archived or bool(self.due and self.due <= timezone.now())

    @property
    def is_open(self) -> bool:
        return not self.assignment.is_upcoming and not self.is_closed

    @property
    def is_overdue(self) -> bool:
        """As in the gradebook, nothing falls due in an archived class."""
        now = self.member.club.archived_at or timezone.now()
        return self.due is not None and self.member.joined < self.due <= now

    @property
    def minutes(self) -> int | None:
        return minutes_for(self.assignment, self.extension)

    @property
    def attempts_left(self) -> int:
        """An attempt whose every question is void is given back."""
        used = sum(sitting.percent is not None for sitting in self.sittings)
        return max(0, attempts_for(self.assignment, self.extension) - used)

    @property
    def lessons(self) -> list[tuple[Lesson, bool]]:
        chosen = self.assignment.chosen_lessons
        return [(lesson, lesson.slug in self.finished_lessons) for lesson in chosen]

    @property
    def next_lesson(self) -> Lesson | None:
        return next((lesson for lesson, done in self.lessons if not done), None)

    @property
    def is_read(self) -> bool:
        """Whether it is passed by its lessons and hands alone."""
        has_tasks = bool(self.lessons or self.assignment.hands)
        is_finished = not self.next_lesson and not self.hands_left
        return has_tasks and is_finished and self.assignment.is_reading_only

    @property
    def played_hands(self) -> list[AssignedHand]:
        return [hand for hand in self.hands if hand.is_played]

    @property
    def hands_left(self) -> int:
        return max(0, self.assignment.hands - len(self.played_hands))

    @property
    def hand_in_play(self) -> AssignedHand | None:
        return next((hand for hand in self.hands if not hand.game.finished), None)

    @property
    def can_deal(self) -> bool:
        return self.is_open and self.hands_left > 0 and not self.hand_in_play

    @property
    def current(self) -> Sitting | None:
        return next((sitting for sitting in self.sittings if not sitting.is_over), None)

    @property
    def best(self) -> Sitting | None:
        shown = [each for each in self.sittings if each.is_over and not each.is_sealed]
        return max(shown, key=merit, default=None)

    @property
    def has_pass_mark(self) -> bool:
        return self.best is not None and self.best.is_passed

    @property
    def is_passed(self) -> bool:
        return self.has_pass_mark and not self.hands_left

    @property
    def has_certificate(self) -> bool:
        return self.assignment.certificate and (self.is_passed or self.is_read)

    @property
    def awaits_marks(self) -> bool:
        return any(sitting.is_over and sitting.is_sealed for sitting in self.sittings)

    @cached_property
    def length(self) -> int:
        return self.assignment.length

    @property
    def can_start(self) -> bool:
        return self.is_open and self.length > 0 and self.attempts_left > 0 and not self.current

    @property
    def needs_attempt(self) -> bool:
        return self.can_start and not self.has_pass_mark and not self.awaits_marks

    @property
    def is_hand_next(self) -> bool:
        """The hands come after the lessons and the questions."""
        comes_first = self.current or self.next_lesson or self.needs_attempt
        return self.is_open and self.hands_left > 0 and not comes_first

    @property
    def is_to_do(self) -> bool:
        if not self.is_open:
            return False
        if self.hands_left:
            return True
        if self.is_passed and self.assignment.certificate:
            return self.current is not None
        return bool(self.current or self.next_lesson or self.needs_attempt)


def works_of(member: Member, assignments: Sequence[Assignment]) -> list[Work]:
    by_pk = {assignment.pk: assignment for assignment in assignments}
    sittings = defaultdict(list)
    found = member.sittings.filter(assignment__in=assignments).select_related("attempt")
    for sitting in found.order_by("pk"):
        sitting.assignment = by_pk[sitting.assignment_id]
        sittings[sitting.assignment_id].append(sitting)
    extensions = {extension.assignment_id: extension for extension in member.extensions.all()}
    finished = finished_lessons(member.user)
    hands = defaultdict(list)
    if with_hands := [each for each in assignments if each.hands]:
        dealt = member.assigned_hands.filter(assignment__in=with_hands).select_related("game")
        for hand in dealt.order_by("pk"):
            hand.assignment = by_pk[hand.assignment_id]
            hands[hand.assignment_id].append(hand)
    return [
        Work(each, member, sittings[each.pk], extensions.get(each.pk), finished, hands[each.pk])
        for each in assignments
    ]


def is_for_later_week(assignment: Assignment) -> bool:
    """A course sets all its homework at once, but learners see each week's only as it opens."""
    return assignment.origin.startswith(HOMEWORK) and assignment.is_upcoming


def classes_of(user: Any) -> Iterator[tuple[Member, list[Work], list[Work]]]:
    """Each class that a visitor is in, with what is to do (soonest first) and the other work."""
    if not user.is_authenticated:
        return
    members = user.memberships.filter(is_removed=False).select_related("club")
    for member in members.order_by("club__is_archived", "-pk"):
        assignments = member.club.assignments.prefetch_related("items").order_by("pk")
        works = works_of(member, [each for each in assignments if not is_for_later_week(each)])
        to_do = sorted((work for work in works if work.is_to_do), key=soonest)
        yield member, to_do, [work for work in reversed(works) if not work.is_to_do]


def to_do_for(user: Any) -> list[Work]:
    """What is to do in all of a visitor's classes, soonest first."""
    return sorted((work for _, to_do, _ in classes_of(user) for work in to_do), key=soonest)


def soonest(work: Work) -> datetime:
    return work.due or NEVER


def work_of(member: Member, assignment: Assignment) -> Work:
    return works_of(member, [assignment])[0]

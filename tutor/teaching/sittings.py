"""Starting, answering and handing in an attempt, on the server's clock."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from quizzes import grading
from quizzes.kinds.formats import Given
from quizzes.mastery.batches import in_batches
from quizzes.mastery.records import count_new
from quizzes.models import Answer, Attempt
from tutor.clubs.models import Member
from tutor.teaching import papers
from tutor.teaching.lifecycle import emptying
from tutor.teaching.models import Assignment, Sitting
from tutor.teaching.terms import Terms
from tutor.teaching.work import work_of

PURPOSE = "assignment"


def start(member: Member, assignment: Assignment, rng: Random | None = None) -> Sitting | None:
    """The attempt under way, or else a new one if it is allowed."""
    work = work_of(member, assignment)
    if not work.can_start:
        return work.current
    # Before the lock, since dealing takes time.
    dealt = [] if assignment.same_paper else papers.new_hands(assignment, rng or Random())
    with transaction.atomic():
        Member.objects.select_for_update().values("pk").get(pk=member.pk)
        assignment.lock()  # An edit or a void either comes first, or finds this attempt.
        work = work_of(member, assignment)
        questions = dealt + papers.shared_hands(assignment)
        if not work.can_start or not questions:
            return work.current
        finalise(member.sittings.filter(assignment=assignment))
        attempt = Attempt(user_id=member.user_id, purpose=PURPOSE, subject=str(assignment.pk))
        attempt.plan = [question.skill for question in questions]
        sitting = Sitting(assignment=assignment, member=member, attempt=attempt)
        sitting.rules = assignment.rules
        sitting.ends, attempt.sealed_until = Terms.stored(assignment.pk).times(sitting)
        attempt.save()
        sitting.save()
        grading.issue_all(attempt, 1, questions)
    return sitting


def finalise(sittings: QuerySet[Sitting]) -> None:
    """Those that have run out of time stay ended, whatever time is given later."""
    sittings.filter(is_final=False, ends__lte=timezone.now()).update(is_final=True)


def reschedule(assignment: Assignment) -> None:
    """After an edit or an extension: give every attempt the times that now apply to it."""
    for batch in in_batches(assignment.sittings.order_by("pk").values_list("pk", flat=True)):
        _reschedule(assignment, batch)


@transaction.atomic
def _reschedule(assignment: Assignment, sitting_ids: list[int]) -> None:
    chosen = Sitting.objects.filter(pk__in=sitting_ids).select_related("attempt").order_by("pk")
    locked = list(chosen.select_for_update())
    terms = Terms.stored(assignment.pk)
    by_times = defaultdict(list)
    for sitting in locked:
        if (times := terms.times(sitting)) != (sitting.ends, sitting.attempt.sealed_until):
            by_times[times].append(sitting.attempt_id)
    for times, attempts in by_times.items():
        Sitting.objects.filter(attempt__in=attempts).update(ends=times.ends)
        Attempt.objects.filter(pk__in=attempts).update(sealed_until=times.sealed_until)


def lock(sitting: Sitting) -> None:
    """Take turns with other tabs and with the teacher, and see what they have done."""
    sitting.refresh_from_db(
        fields=["ends", "voided", "percent"], from_queryset=Sitting.objects.select_for_update()
    )


def unanswered(sitting: Sitting) -> list[int]:
    """The positions that are still to be answered."""
    answers = sitting.attempt.answers.filter(answered=None).exclude(position__in=sitting.voided)
    return sorted(answers.values_list("position", flat=True))


def percent_of(scores: Iterable[float | None]) -> int | None:
    marks = [score or 0 for score in scores]
    return int(100 * sum(marks) // len(marks)) if marks else None


def update_percent(*sittings: Sitting) -> None:
    """Work out each one's percentage, and save it with its list of void questions."""
    scores: dict[int, dict[int, float | None]] = defaultdict(dict)
    answers = Answer.objects.filter(attempt__in=[sitting.attempt_id for sitting in sittings])
    for attempt, position, score in answers.values_list("attempt", "position", "score"):
        scores[attempt][position] = score
    # Voiding a question changes a whole class, so those with the same values share one UPDATE.
    alike = defaultdict(list)
    for sitting in sittings:
        marks = scores[sitting.attempt_id]
        sitting.percent = percent_of(marks[each] for each in marks if each not in sitting.voided)
        alike[sitting.percent, tuple(sitting.voided)].append(sitting.pk)
    for (percent, voided), sitting_ids in alike.items():
        Sitting.objects.filter(pk__in=sitting_ids).update(percent=percent, voided=list(voided))


@transaction.atomic
def submit(sitting: Sitting, answer: Answer, given: Given) -> bool:
    """Record an answer, unless the time is up. The last one hands the attempt in."""
    lock(sitting)
    if sitting.is_over:
        return False
    sitting.member.refresh_from_db(fields=["user"])  # The teacher may just have made a new card.
    if answer.position not in sitting.voided and grading.record(answer, given, sitting.member.user):
        update_percent(sitting)
        if not unanswered(sitting):
            hand_in(sitting)
    return True


@transaction.atomic
def hand_in(sitting: Sitting) -> None:
    lock(sitting)
    if not sitting.is_over:
        sitting.ends = sitting.attempt.finished = timezone.now()
        sitting.is_final = True
        terms = Terms.stored(sitting.assignment_id)
        sitting.attempt.sealed_until = terms.times(sitting).sealed_until
        sitting.save(update_fields=["ends", "is_final"])
        sitting.attempt.save(update_fields=["sealed_until", "finished"])
        # Left until later, the teacher's skill grid would have a whole class's answers to count.
        count_new([sitting.member.user_id])


@transaction.atomic
def withdraw(assignment: Assignment) -> None:
    """Delete an assignment. Its answers and hands stay with the learners, as their own."""
    emptying.release_attempts(assignment.sittings.all())
    emptying.release_hands(assignment.assigned_hands.all())
    assignment.delete()

"""Starting, answering and handing in an attempt, on the server's clock."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from random import Random

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from quizzes import grading
from quizzes.formats import Given
from quizzes.mastery.records import count_new
from quizzes.models import Answer, Attempt
from tutor.clubs.models import Member
from tutor.teaching import papers
from tutor.teaching.models import NEVER, Assignment, Extension, Feedback, Sitting
from tutor.teaching.work import due_for, work_of

PURPOSE = "assignment"


def start(member: Member, assignment: Assignment, rng: Random | None = None) -> Sitting | None:
    """The attempt under way, or else a new one if it is allowed."""
    work = work_of(member, assignment)
    if not work.can_start:
        return work.current
    questions = papers.paper(assignment, rng or Random())  # before the lock: dealing takes time
    with transaction.atomic():
        Member.objects.select_for_update().values("pk").get(pk=member.pk)
        work = work_of(member, assignment)
        if not work.can_start or not questions:
            return work.current
        attempt = Attempt(user_id=member.user_id, purpose=PURPOSE, subject=str(assignment.pk))
        attempt.plan = [question.skill for question in questions]
        sitting = Sitting(
            assignment=assignment,
            member=member,
            attempt=attempt,
            rules=assignment.rules,
            pass_mark=assignment.pass_mark,
            minutes=assignment.minutes,
        )
        sitting.ends = _deadline(sitting, work.extension)
        attempt.sealed_until = _release(sitting, work.extension)
        attempt.save()
        sitting.save()
        grading.issue_all(attempt, 1, questions)
    return sitting


def _deadline(sitting: Sitting, extension: Extension | None) -> datetime:
    due = due_for(sitting.assignment, extension) or NEVER
    if sitting.minutes is None:
        return due
    minutes = sitting.minutes + (extension.minutes if extension else 0)
    return min(due, sitting.attempt.started + timedelta(minutes=minutes))


def _release(sitting: Sitting, extension: Extension | None) -> datetime | None:
    """When the learner may see the marks; None for at once."""
    assignment = sitting.assignment
    if assignment.feedback == Feedback.AT_ONCE:
        return None
    due = due_for(assignment, extension) if assignment.feedback == Feedback.AFTER_DUE else None
    return max(due or sitting.ends, sitting.ends)


def _save_times(sitting: Sitting, extension: Extension | None) -> None:
    if sitting.is_sealed:  # What has been shown is never hidden again.
        sitting.attempt.sealed_until = _release(sitting, extension)
    sitting.save(update_fields=["ends"])
    sitting.attempt.save(update_fields=["sealed_until", "finished"])


@transaction.atomic
def reschedule(assignment: Assignment) -> None:
    """After its times have changed: move the deadlines and releases that are still to come."""
    now = timezone.now()
    extensions = {extension.member_id: extension for extension in assignment.extensions.all()}
    pending = assignment.sittings.filter(Q(ends__gt=now) | Q(attempt__sealed_until__gt=now))
    for sitting in pending.select_related("attempt").select_for_update().order_by("pk"):
        extension = extensions.get(sitting.member_id)
        if not sitting.is_over:
            sitting.ends = max(now, _deadline(sitting, extension))
        _save_times(sitting, extension)


def lock(sitting: Sitting) -> None:
    """Take turns with other tabs and with the teacher, and see what they have done."""
    sitting.refresh_from_db(
        fields=["ends", "voided", "percent"], from_queryset=Sitting.objects.select_for_update()
    )


def waiting(sitting: Sitting) -> list[int]:
    """The positions that are still to be answered."""
    answers = sitting.attempt.answers.filter(answered=None).exclude(position__in=sitting.voided)
    return sorted(answers.values_list("position", flat=True))


def percent_of(scores: Iterable[float | None]) -> int:
    marks = [score or 0 for score in scores]
    return int(100 * sum(marks) // len(marks)) if marks else 100


def tally(sitting: Sitting) -> None:
    answers = Answer.objects.filter(attempt=sitting.attempt_id).exclude(position__in=sitting.voided)
    sitting.percent = percent_of(answers.values_list("score", flat=True))
    sitting.save(update_fields=["percent", "voided"])


@transaction.atomic
def submit(sitting: Sitting, answer: Answer, given: Given) -> bool:
    """Record an answer, unless the time is up. The last one hands the attempt in."""
    lock(sitting)
    if sitting.is_over:
        return False
    if answer.position not in sitting.voided and grading.record(answer, given, sitting.member.user):
        tally(sitting)
        if not waiting(sitting):
            hand_in(sitting)
    return True


@transaction.atomic
def hand_in(sitting: Sitting) -> None:
    lock(sitting)
    if not sitting.is_over:
        sitting.ends = sitting.attempt.finished = timezone.now()
        _save_times(sitting, sitting.assignment.extensions.filter(member=sitting.member).first())
        count_new([sitting.member.user_id])  # or the teacher's grid must count the whole class


@transaction.atomic
def withdraw(assignment: Assignment) -> None:
    """Delete an assignment. Its answers stay with the learners, as part of their progress."""
    Attempt.objects.filter(sitting__assignment=assignment).update(sealed_until=None)
    assignment.delete()

"""Takes a class's own results from a learner's old login to their new one."""

from typing import Any

from lessons.models import LessonDone
from quizzes.mastery.records import rebuild
from quizzes.models import Answer, Attempt
from quizzes.table.models import PracticeGame
from tutor.accounts.models import User
from tutor.clubs.models import Member


def move_results(member: Member, old: User, new: User, **kwargs: Any) -> None:
    """Receives `quizzes.signals.results_moving`."""
    # The lock waits for any answer that the old login is sending just now.
    attempts = list(member.sittings.select_for_update().values_list("attempt", flat=True))
    Attempt.objects.filter(pk__in=attempts).update(user=new)
    Answer.objects.filter(attempt__in=attempts, user=old).update(user=new)
    PracticeGame.objects.filter(pk__in=member.assigned_hands.values("game")).update(user=new)
    _copy_assigned_reading(member, old, new)
    rebuild([old.pk, new.pk])


def _copy_assigned_reading(member: Member, old: User, new: User) -> None:
    """Copied rather than moved, since a finished lesson is also the old login's own progress."""
    assignments = member.club.assignments.all()
    assigned = {slug for assignment in assignments for slug in assignment.lessons}
    LessonDone.objects.bulk_create(
        LessonDone(user=new, lesson=done.lesson, reached=done.reached)
        for done in LessonDone.objects.filter(user=old, lesson__in=assigned)
    )

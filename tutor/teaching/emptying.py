"""Takes the work out of a class that is being deleted. Answers and hands stay with the learners."""

from typing import Any

from django.db import transaction

from quizzes.mastery.batches import in_batches
from quizzes.models import Attempt
from quizzes.table.models import PracticeGame
from tutor.clubs.models import Club
from tutor.teaching.models import AssignedHand, Assignment, Sitting


def empty_class(club: Club, **kwargs: Any) -> None:
    """Receives `tutor.clubs.deletion.emptying`."""
    for rows, delete in (
        (Sitting.objects.filter(assignment__club=club), _release_attempts),
        (AssignedHand.objects.filter(assignment__club=club), _release_hands),
        (club.assignments.all(), _delete_assignments),
    ):
        for batch in in_batches(rows.values_list("pk", flat=True)):
            delete(batch)


@transaction.atomic
def _release_attempts(sitting_ids: list[int]) -> None:
    Attempt.objects.filter(sitting__in=sitting_ids).update(sealed_until=None)
    Sitting.objects.filter(pk__in=sitting_ids).delete()


@transaction.atomic
def _release_hands(hand_ids: list[int]) -> None:
    hands = AssignedHand.objects.filter(pk__in=hand_ids)
    PracticeGame.objects.filter(pk__in=hands.values("game")).update(next_url="")
    hands.delete()


def _delete_assignments(assignment_ids: list[int]) -> None:
    Assignment.objects.filter(pk__in=assignment_ids).delete()

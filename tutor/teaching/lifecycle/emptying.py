"""Takes the work out of a class that is being deleted. Answers and hands stay with the learners."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from quizzes.mastery.batches import in_batches
from quizzes.models import Attempt
from quizzes.table.models import PracticeGame
from tutor.clubs.models import Club
from tutor.teaching.models import AssignedHand, Sitting


def empty_class(club: Club, **kwargs: Any) -> None:
    """Receives `tutor.clubs.deletion.emptying`."""
    for rows, delete in (
        (Sitting.objects.filter(assignment__club=club), release_attempts),
        (AssignedHand.objects.filter(assignment__club=club), release_hands),
        (club.assignments.all(), QuerySet.delete),
    ):
        for batch in in_batches(rows.values_list("pk", flat=True)):
            delete(rows.filter(pk__in=batch))


@transaction.atomic
def release_attempts(sittings: QuerySet[Any]) -> None:
    """Delete these sittings. Their attempts remain, and withhold nothing."""
    Attempt.objects.filter(sitting__in=sittings).update(sealed_until=None)
    sittings.delete()


@transaction.atomic
def release_hands(hands: QuerySet[Any]) -> None:
    """Delete these assigned hands. Their games remain, with no assignment to lead back to."""
    PracticeGame.objects.filter(pk__in=hands.values("game")).update(next_url="")
    hands.delete()

"""What assignments do when an account or a class changes."""

from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from quizzes.models import Attempt
from tutor.accounts.models import User
from tutor.clubs.access import taught_by
from tutor.clubs.models import Club
from tutor.teaching import papers
from tutor.teaching.models import Assignment, NoticesRead, Sitting


def fold_in_guest(guest: User, account: User, **kwargs: Any) -> None:
    """Where both were in one class, the account's place in it takes the guest's work."""
    for kept in account.memberships.all():
        if other := guest.memberships.filter(club=kept.club_id).first():
            other.sittings.update(member=kept)
            other.assigned_hands.update(member=kept)
            if not NoticesRead.objects.filter(member=kept).exists():
                NoticesRead.objects.filter(member=other).update(member=kept)
            extended = kept.extensions.values("assignment")
            other.extensions.exclude(assignment__in=extended).update(member=kept)
            other.delete()
            if kept.is_removed and not other.is_removed:
                kept.name, kept.is_removed = other.name, False
                kept.save()


def withheld_from(user: User, **kwargs: Any) -> list[QuerySet[Any]]:
    """Even an attempt's list of skills would hint at its answers."""
    now = timezone.now()
    hidden = Sitting.objects.filter(
        Q(ends__gt=now) | Q(attempt__sealed_until__gt=now), member__user=user
    )
    return [hidden, Attempt.objects.filter(sitting__in=hidden)]


def set_by(user: User, **kwargs: Any) -> list[QuerySet[Any]]:
    """A teacher's classes and their assignments, with nothing of any learner's."""
    clubs = taught_by(user)
    return [clubs, Assignment.objects.filter(club__in=clubs)]


def class_saved(instance: Club, update_fields: frozenset[str] | None, **kwargs: Any) -> None:
    if update_fields and "rules" in update_fields:
        papers.follow_rules(instance)

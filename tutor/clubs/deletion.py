"""Deleting a class, and what becomes of someone's classes when they delete their account."""

from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet, Subquery
from django.dispatch import Signal
from django.utils.translation import gettext

from quizzes.mastery.batches import in_batches
from tutor.accounts.models import User
from tutor.clubs import cards
from tutor.clubs.models import Club, Member, Teacher

emptying = Signal()
"""Sent with `club`, in no transaction, when it has been archived and is about to be deleted.

A receiver lets learners keep what is their own, and deletes its many rows in short batches.
"""


def unused_logins(club: Club) -> QuerySet[Member]:
    """Those made from a list of names, that nobody has opened and that hold no progress."""
    return cards.never_signed_in(club).filter(user__attempts=None, user__lessondone=None)


def delete_class(club: Club) -> None:
    """In short steps. If the server stops halfway, the class is archived and can be deleted."""
    club.archive()  # No new work arrives meanwhile.
    emptying.send(Club, club=club)
    for batch in in_batches(club.memberships.values_list("pk", flat=True)):
        _let_go(club, batch)
    club.delete()


@transaction.atomic
def _let_go(club: Club, member_ids: list[int]) -> None:
    members = club.memberships.filter(pk__in=member_ids)
    unused = unused_logins(club).filter(pk__in=member_ids)
    User.objects.filter(pk__in=list(unused.values_list("user", flat=True))).delete()
    # These rows are what keeps one class's login card from opening work done in another.
    seen = members.filter(code_was_seen=True)
    User.objects.filter(pk__in=seen.values("user")).update(code_was_seen=True)
    elsewhere = Member.objects.filter(user__in=members.values("user")).exclude(club=club)
    elsewhere.update(made_here=False)
    members.delete()


def _teaching(user: User) -> QuerySet[Any]:
    """Each with its `heir`, the co-teacher who has served longest, and whether it `is_used`."""
    others = Teacher.objects.filter(club=OuterRef("club")).exclude(user=user).order_by("pk")
    return (
        user.teaching.select_related("club")
        .annotate(heir=Subquery(others.values("user")[:1]))
        .annotate(is_used=Exists(Member.objects.filter(club=OuterRef("club")).exclude(user=user)))
        .order_by("-club")
    )


def hand_over_classes(user: User, **kwargs: Any) -> None:
    """Receives `leaving`. A class outlives its owner if anyone else is in it."""
    for owner in _teaching(user).filter(is_owner=True):
        if owner.heir:
            owner.club.teachers.filter(user=owner.heir).update(is_owner=True)
        elif owner.is_used:
            owner.club.archive()
        else:
            owner.club.delete()


def fates_of_classes(user: User, **kwargs: Any) -> list[tuple[Club, str]]:
    """Receives `asking_to_leave`, and says what `hand_over_classes` would do."""
    teaching = list(_teaching(user))
    heirs = User.objects.in_bulk([each.heir for each in teaching if each.heir])
    fates = [(each.club, _fate(each, heirs.get(each.heir))) for each in teaching]
    as_learner = gettext("You leave this class, and its teachers lose your name and results.")
    memberships = user.memberships.select_related("club").order_by("-club")
    as_former_learner = gettext("You have left this class. Your results in it are deleted.")
    return fates + [
        (each.club, as_former_learner if each.is_removed else as_learner) for each in memberships
    ]


def _fate(teacher: Any, heir: User | None) -> str:
    if not teacher.is_owner:
        return gettext("You stop teaching this class. It stays with its owner.")
    if heir:
        return gettext("%(name)s becomes its owner.") % {"name": heir}
    if teacher.is_used:
        return gettext(
            "It is archived for good: its learners keep their results, but nobody can teach it "
            "again. To keep it going, add a co-teacher first."
        )
    return gettext("It is deleted with its assignments, since nobody else is in it.")

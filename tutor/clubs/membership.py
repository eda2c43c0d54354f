"""Getting into a class, and getting a lost login back."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from tutor.accounts import codes
from tutor.accounts.models import User
from tutor.clubs.models import MAX_MEMBERS, Club, Member
from tutor.clubs.names import name_key

_SECOND_TAP = timedelta(minutes=2)


class Login(NamedTuple):
    member: Member
    code: str


def check_name_is_free(club: Club, name: str, member: Member | None = None) -> None:
    holder = club.members.filter(key=name_key(name)).first()
    if holder and holder != member:
        message = gettext("Someone in this class already has that name. Add an initial.")
        raise ValidationError(message, code="taken")


def check_room(club: Club, newcomers: int) -> None:
    if club.members.count() + newcomers > MAX_MEMBERS:
        message = gettext("A class can have at most %(count)d learners.")
        raise ValidationError(message % {"count": MAX_MEMBERS})


@transaction.atomic
def join(club: Club, user: User | None, name: str, browser: str = "") -> Member:
    """Add someone to a class; with no `user`, the class makes a guest for them."""
    club.lock()
    member = club.memberships.filter(user=user).first() if user else just_joined(club, browser)
    if member and not member.is_removed and (user or member.key == name_key(name)):
        return member
    check_name_is_free(club, name)
    check_room(club, 1)
    if user is None:
        guest = User.objects.create_guest(name)
        member = Member(club=club, user=guest, made_here=True, browser=browser)
    else:
        # Writing the row also keeps a teacher from restoring this login at the same moment.
        User.objects.filter(pk=user.pk).update(name=user.name or name)
        member = member or Member(club=club, user=user)
    member.name, member.is_removed = name, False
    member.save()
    return member


def just_joined(club: Club, browser: str) -> Member | None:
    """Whom this browser has just added without hearing back, as after a double tap.

    `browser` stands for a cookie that is replaced on signing in, so it opens nothing afterwards.
    """
    recent = club.members.filter(browser=browser, joined__gt=timezone.now() - _SECOND_TAP)
    return recent.filter(pk__in=restorable(club)).first() if browser else None


def needs_new_code(member: Member) -> bool:
    """A code that one class's teacher has seen must not open another class."""
    user = member.user
    seen = user.memberships.filter(code_was_seen=True).exclude(pk=member.pk)
    return user.is_guest and (not user.has_personal_code or seen.exists())


def newcomers(club: Club, names: Sequence[str]) -> list[str]:
    """The names that are not in the class yet, not even under a later name."""
    known = {key for keys in club.members.values_list("key", "roster_key") for key in keys}
    return [name for name in names if name_key(name) not in known]


@transaction.atomic
def enrol(club: Club, names: Sequence[str]) -> list[Login]:
    """Make a guest and a login for each new name: for all of them, or for none."""
    club.lock()
    new = newcomers(club, names)
    check_room(club, len(new))
    logins = []
    for user, code in codes.create_guests(new):
        key = name_key(user.name)
        member = Member(club=club, user=user, name=user.name, key=key, roster_key=key)
        member.made_here = member.code_was_seen = True
        logins.append(Login(member, code))
    Member.objects.bulk_create(login.member for login in logins)
    return logins


def restorable(club: Club) -> QuerySet[Member]:
    """Guests that this class made, and that have never been in another class."""
    elsewhere = Member.objects.filter(user=OuterRef("user")).exclude(club=club)
    return club.members.filter(~Exists(elsewhere), made_here=True, user__is_guest=True)


def never_signed_in(club: Club) -> QuerySet[Member]:
    return restorable(club).filter(user__last_seen__lte=F("joined")).exclude(roster_key="")


@transaction.atomic
def restore_logins(club: Club, members: QuerySet[Member]) -> list[Login]:
    """New personal codes for those of `members` that may have one. Their old logins end."""
    list(User.objects.select_for_update().filter(pk__in=members.values("user")).values("pk"))
    allowed = restorable(club).filter(pk__in=members.values("pk"))
    found = list(allowed.select_related("user"))
    allowed.update(code_was_seen=True)
    issued = codes.issue_personal_codes([member.user for member in found], sign_out=True)
    return [Login(*pair) for pair in zip(found, issued, strict=True)]

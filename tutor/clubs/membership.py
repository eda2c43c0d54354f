"""Getting into a class, out of it, and back in."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext

from quizzes.web.names import name_key
from tutor.accounts import codes
from tutor.accounts.models import User
from tutor.clubs.models import MAX_MEMBERS, Club, Member


class Login(NamedTuple):
    member: Member
    code: str


class SortedNames(NamedTuple):
    new: list[str]
    returning: dict[str, Member]  # former members, by the name that was listed
    known: list[str]  # in the class already, perhaps under a later name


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
def join(club: Club, user: User | None, name: str) -> Member:
    """Add someone to a class; with no `user`, the class makes a guest for them."""
    club.lock()
    member = club.memberships.filter(user=user).first() if user else None
    if member and not member.is_removed:
        return member
    check_name_is_free(club, name)
    _check_name_is_not_kept(club, name, member)
    check_room(club, 1)
    if user is None:
        member = Member(club=club, user=User.objects.create_guest(name), made_here=True)
    else:
        # Writing the row also keeps a teacher from restoring this login at the same moment.
        User.objects.filter(pk=user.pk).update(name=user.name or name)
        member = member or Member(club=club, user=user)
    _keep_earlier_name(member, name)
    member.is_removed = False
    member.save()
    return member


def _check_name_is_not_kept(club: Club, name: str, member: Member | None) -> None:
    """A former member who joined again from a new phone would get an empty row, not their own."""
    holders = club.former_members.filter(key=name_key(name))
    if holders and member not in holders:
        message = gettext("Someone who was in this class has that name. Add an initial.")
        raise ValidationError(message, code="taken")


def needs_new_code(club: Club, user: User) -> bool:
    """On joining. A code that one class's teacher has seen must not open another class."""
    seen = user.memberships.filter(code_was_seen=True).exclude(club=club)
    return user.is_guest and (not user.has_personal_code or user.code_was_seen or seen.exists())


@transaction.atomic
def rename(member: Member, name: str) -> None:
    """By a teacher, who then needs no reminder of an earlier name."""
    member.club.lock()
    check_name_is_free(member.club, name, member)
    member.name, member.earlier_name = name, ""
    member.save(update_fields=["name", "key", "earlier_name"])


def follow_own_name(user: User, **kwargs: Any) -> list[str]:
    """Receives `renamed`. Every class that can takes the name; the sentences are on the others."""
    refusals = []
    members = user.memberships.filter(is_removed=False).exclude(name=user.name)
    for member in members.select_related("club") if user.name else ():
        names = {"club": member.club, "name": member.name}
        if member.club.is_archived:
            refusals.append(gettext("%(club)s is archived, so you stay %(name)s there.") % names)
            continue
        try:
            _take_own_name(member, user.name)
        except ValidationError:
            message = gettext(
                "In %(club)s you are still %(name)s, because someone else there has your new name. "
                "Add an initial."
            )
            refusals.append(message % names)
    return refusals


@transaction.atomic
def _take_own_name(member: Member, name: str) -> None:
    member.club.lock()
    if name_key(name) != member.key:
        check_name_is_free(member.club, name, member)
        _check_name_is_not_kept(member.club, name, member)
    _keep_earlier_name(member, name)
    member.save(update_fields=["name", "key", "earlier_name"])


def _keep_earlier_name(member: Member, name: str) -> None:
    """However often a learner changes their name, their teachers see the one that they knew."""
    known_as = member.earlier_name or member.name
    member.name = name
    member.earlier_name = "" if name_key(known_as) == name_key(name) else known_as


def remove(member: Member) -> None:
    member.is_removed = True
    member.save(update_fields=["is_removed"])


@transaction.atomic
def bring_back(member: Member) -> None:
    """A former member returns, with their results and their login."""
    member.club.lock()
    if member.club.members.filter(key=member.key).exclude(pk=member.pk).exists():
        message = gettext("Someone else in the class is called %(name)s. Rename or remove them.")
        raise ValidationError(message % {"name": member})
    check_room(member.club, 1)
    member.is_removed = False
    member.save(update_fields=["is_removed"])


def sort_names(club: Club, names: Sequence[str]) -> SortedNames:
    """What adding each of these names would do."""
    present = {key for keys in club.members.values_list("key", "roster_key") for key in keys}
    renamed = club.members.exclude(earlier_name="")
    present |= set(map(name_key, renamed.values_list("earlier_name", flat=True)))
    # Where two share a name, the first to have joined overwrites the other: theirs are the results.
    newest_first = club.former_members.order_by("-pk")
    former = {key: member for member in newest_first for key in (member.roster_key, member.key)}
    found = SortedNames([], {}, [])
    for name in names:
        key = name_key(name)
        if key in present:
            found.known.append(name)
        elif member := former.get(key):
            found.returning[name] = member
            present |= {member.key, member.roster_key}
        else:
            found.new.append(name)
    return found


@transaction.atomic
def enrol(club: Club, names: Sequence[str], seed: str | None = None) -> list[Login]:
    """Bring former members back, and make a login for each new name: all of them, or none."""
    club.lock()
    new, returning, _ = sort_names(club, names)
    check_room(club, len(new) + len(returning))
    for name, member in returning.items():
        member.name, member.earlier_name, member.is_removed = name, "", False
        member.save(update_fields=["name", "key", "earlier_name", "is_removed"])
    logins = []
    for user, code in codes.create_guests(new, seed):
        key = name_key(user.name)
        member = Member(club=club, user=user, name=user.name, key=key, roster_key=key)
        member.made_here = member.code_was_seen = True
        logins.append(Login(member, code))
    Member.objects.bulk_create(login.member for login in logins)
    return logins

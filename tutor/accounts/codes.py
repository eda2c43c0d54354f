"""Random codes that open an account: a guest's personal code, and an account's recovery code.

They are too long to guess, so a fast hash protects them and issuing 2,000 takes no time.
"""

import hashlib
import unicodedata
from collections.abc import Sequence
from textwrap import wrap

from django.contrib.auth import update_session_auth_hash
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare, get_random_string

from tutor.accounts.models import User

ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # No 0, 1, I, L, O or U, which are misread.
PERSONAL_LENGTH = 12
RECOVERY_LENGTH = 20


def new_code(length: int) -> str:
    return "-".join(wrap(get_random_string(length, ALPHABET), 4))


def plain(typed: str) -> str:
    """A code without the case, spaces, dashes and full-width forms that typing adds."""
    return "".join(
        c for c in unicodedata.normalize("NFKC", typed) if c.isascii() and c.isalnum()
    ).upper()


def digest(code: str) -> str:
    return hashlib.sha256(plain(code).encode()).hexdigest()


def create_guests(names: Sequence[str]) -> list[tuple[User, str]]:
    """A new guest for each name, with their personal code."""
    guests = [User.objects.build_guest(name) for name in names]
    codes = [_give_personal_code(guest) for guest in guests]
    return list(zip(User.objects.bulk_create(guests), codes, strict=True))


def issue_personal_codes(guests: Sequence[User], *, sign_out: bool = False) -> list[str]:
    """New codes, in order. Old ones stop working; `sign_out` also ends the guests' sessions."""
    if not all(guest.is_guest for guest in guests):
        raise ValueError("Only its own password or recovery code opens an account.")
    codes = [_give_personal_code(guest) for guest in guests]
    fields = ["personal_code_hash"]
    if sign_out:
        fields.append("password")
        for guest in guests:
            guest.set_unusable_password()
    User.objects.filter(is_guest=True).bulk_update(guests, fields, batch_size=500)
    return codes


def replace_own_code(request: HttpRequest, guest: User) -> str:
    """A code that only this guest has seen. Every session of theirs but this one ends."""
    (code,) = issue_personal_codes([guest], sign_out=True)
    update_session_auth_hash(request, guest)
    return code


def guest_with_code(code: str) -> User | None:
    return User.objects.filter(personal_code_hash=digest(code), is_guest=True).first()


def issue_recovery_code(account: User) -> str:
    code = new_code(RECOVERY_LENGTH)
    account.recovery_code_hash = digest(code)
    account.save(update_fields=["recovery_code_hash"])
    return code


def account_with_recovery_code(username: str, code: str) -> User | None:
    account = User.objects.filter(username=username).first()
    matches = account and constant_time_compare(account.recovery_code_hash, digest(code))
    return account if matches else None


def _give_personal_code(guest: User) -> str:
    code = new_code(PERSONAL_LENGTH)
    guest.personal_code_hash = digest(code)
    return code

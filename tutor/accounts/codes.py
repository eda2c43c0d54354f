"""Random codes that open an account: a guest's personal code, and an account's recovery code.

They are too long to guess, so a fast hash protects them and issuing 2,000 takes no time.
A view that will show its codes passes a `seed`, from which they can be worked out again.
"""

import hashlib
import secrets
import unicodedata
from collections.abc import Sequence
from textwrap import wrap

from django.utils.crypto import constant_time_compare, salted_hmac

from tutor.accounts.models import User

ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # No 0, 1, I, L, O or U, which are misread.
PERSONAL_LENGTH = 12
RECOVERY_LENGTH = 20


def new_seed() -> str:
    return secrets.token_hex(32)


def codes_from(seed: str | None, length: int, count: int) -> list[str]:
    """The same codes for the same seed, yet no code tells anything of another."""
    seed = seed or new_seed()
    hashes = (salted_hmac(seed, f"{length} {index}", algorithm="sha256") for index in range(count))
    return [_spelled(int.from_bytes(each.digest()), length) for each in hashes]


def _spelled(number: int, length: int) -> str:
    letters = ""
    for _ in range(length):
        number, digit = divmod(number, len(ALPHABET))
        letters += ALPHABET[digit]
    return "-".join(wrap(letters, 4))


def new_code(length: int, seed: str | None = None) -> str:
    return codes_from(seed, length, count=1)[0]


def plain(typed: str) -> str:
    """A code without the case, spaces, dashes and full-width forms that typing adds."""
    return "".join(
        c for c in unicodedata.normalize("NFKC", typed) if c.isascii() and c.isalnum()
    ).upper()


def digest(code: str) -> str:
    return hashlib.sha256(plain(code).encode()).hexdigest()


def create_guests(names: Sequence[str], seed: str | None = None) -> list[tuple[User, str]]:
    """A new guest for each name, with their personal code."""
    guests = [User.objects.build_guest(name) for name in names]
    codes = _give_personal_codes(guests, seed)
    return list(zip(User.objects.bulk_create(guests), codes, strict=True))


def issue_personal_codes(
    guests: Sequence[User], seed: str | None = None, *, sign_out: bool = False
) -> list[str]:
    """New codes, in order. Old ones stop working; `sign_out` also ends the guests' sessions."""
    if not all(guest.is_guest for guest in guests):
        raise ValueError("Only its own password or recovery code opens an account.")
    codes = _give_personal_codes(guests, seed)
    fields = ["personal_code_hash", "code_was_seen"]
    if sign_out:
        fields.append("password")
        for guest in guests:
            guest.set_unusable_password()
    User.objects.filter(is_guest=True).bulk_update(guests, fields, batch_size=500)
    return codes


def own_code(user: User, seed: str) -> str | None:
    """This user's personal or recovery code, if it was made from this seed."""
    code = new_code(PERSONAL_LENGTH if user.is_guest else RECOVERY_LENGTH, seed)
    return code if digest(code) in (user.personal_code_hash, user.recovery_code_hash) else None


def guest_with_code(code: str) -> User | None:
    return User.objects.filter(personal_code_hash=digest(code), is_guest=True).first()


def issue_recovery_code(account: User, seed: str | None = None) -> str:
    code = new_code(RECOVERY_LENGTH, seed)
    account.recovery_code_hash = digest(code)
    account.save(update_fields=["recovery_code_hash"])
    return code


def account_with_recovery_code(username: str, code: str) -> User | None:
    account = User.objects.filter(username=username).first()
    matches = account and constant_time_compare(account.recovery_code_hash, digest(code))
    return account if matches else None


def _give_personal_codes(guests: Sequence[User], seed: str | None) -> list[str]:
    codes = codes_from(seed, PERSONAL_LENGTH, len(guests))
    for guest, code in zip(guests, codes, strict=True):
        guest.personal_code_hash, guest.code_was_seen = digest(code), False
    return codes

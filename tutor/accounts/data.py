"""Everything that belongs to a person, found through the models' own relations."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import CASCADE, ManyToOneRel, Model, QuerySet

from quizzes import signals
from tutor.accounts.models import User
from tutor.accounts.signals import listing_shared, replies_to

_CHOICES = ("name", "rules", "language", "time_zone", "goal", "daily_goal")


def references(model: type[Model]) -> list[ManyToOneRel]:
    """Every foreign key to a model, those of many-to-many tables included."""
    fields = model._meta.get_fields(include_hidden=True)
    return [field for field in fields if isinstance(field, ManyToOneRel)]


def rows_of(reference: ManyToOneRel, parents: QuerySet[Any]) -> QuerySet[Any]:
    model: Any = reference.related_model
    rows: QuerySet[Any] = model._base_manager.filter(**{f"{reference.field.name}__in": parents})
    return rows


@transaction.atomic
def merge(guest: User, account: User) -> None:
    """Give a guest's progress to an account. Where only one row may be, the account's stays."""
    source = User.objects.filter(pk=guest.pk)
    if not source.select_for_update().exists():
        return  # A second tap on "Sign in" got here first.
    signals.merging.send(User, guest=guest, account=account)
    for reference in references(User):
        rows = rows_of(reference, source)
        if not _move(rows, reference, account):
            for pk in rows.values_list("pk", flat=True):
                _move(rows.filter(pk=pk), reference, account)
    blanks = [field for field in _CHOICES if getattr(guest, field) and not getattr(account, field)]
    for field in blanks:
        setattr(account, field, getattr(guest, field))
    account.save(update_fields=blanks)
    source.delete()


def _move(rows: QuerySet[Any], reference: ManyToOneRel, account: User) -> bool:
    with suppress(IntegrityError), transaction.atomic():
        rows.update(**{reference.field.name: account})
        return True
    return False


@transaction.atomic
def erase(user: User) -> None:
    signals.leaving.send(User, user=user)
    User.objects.filter(pk=user.pk).delete()


def export(user: User) -> dict[str, list[dict[str, Any]]]:
    """By table, the rows that would go with this person, and what they set for their classes."""
    replies: list[tuple[Any, Any]] = signals.exporting.send(User, user=user)
    withheld = [rows for _, reply in replies for rows in reply or ()]
    tables: dict[str, dict[Any, dict[str, Any]]] = {}
    owned = _owned(User.objects.filter(pk=user.pk), withheld, path=())
    for rows in [*owned, *replies_to(listing_shared, user)]:
        options = rows.model._meta
        secret = getattr(rows.model, "unexported", ())
        names = [field.attname for field in options.concrete_fields if field.name not in secret]
        for row in rows.order_by("pk").values(*names):
            tables.setdefault(options.label_lower, {})[row[options.pk.attname]] = row
    return {label: list(rows.values()) for label, rows in tables.items()}


def _owned(
    rows: QuerySet[Any], withheld: list[QuerySet[Any]], path: tuple[type[Model], ...]
) -> Iterator[QuerySet[Any]]:
    for hidden in withheld:
        if hidden.model is rows.model:
            rows = rows.exclude(pk__in=hidden.values("pk"))
    yield rows
    # A row with an owner of its own is reached from that owner, never through a class or a room.
    personal = {r.related_model for r in references(User) if r.on_delete is CASCADE}
    path = (*path, rows.model)
    for reference in references(rows.model):
        child = reference.related_model
        follow = rows.model is User or child not in personal
        if follow and reference.on_delete is CASCADE and child not in path:
            yield from _owned(rows_of(reference, rows), withheld, path)

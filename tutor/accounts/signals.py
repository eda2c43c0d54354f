"""How the account pages reach classes, which are in a higher layer."""

from typing import Any

from django.dispatch import Signal

from tutor.accounts.models import User

renamed = Signal()
"""Sent with `user` when they have saved their name. A receiver returns a list of sentences: one
for each place that could not take the name."""

asking_to_leave = Signal()
"""Sent with `user` before they agree to delete their account. A receiver returns a list of pairs:
a thing that they share with others, and a sentence on what would become of it."""

listing_shared = Signal()
"""Sent with `user` when they download their data. A receiver returns a list of querysets: what
they have written that belongs to a class, and so would outlive their account."""


def replies_to(signal: Signal, user: User) -> list[Any]:
    replies: list[tuple[Any, Any]] = signal.send(User, user=user)
    return [each for _receiver, reply in replies for each in reply]

from django.dispatch import Signal

tidy = Signal()
"""Sent about once an hour by a running server, with `now`: each app deletes what has expired.

Several servers may send it at once, so a receiver must be safe to run twice.
"""

merging = Signal()
"""Sent with `guest` and `account`, in a transaction, when a guest signs in to an account.

Afterwards every row that points at the guest is moved to the account. A row that would break a
unique constraint is deleted with the guest, so a receiver should first fold it into the account's.
"""

leaving = Signal()
"""Sent with `user`, in a transaction, just before someone deletes their own account.

A receiver may refuse by raising `ValidationError` with a message for them.
"""

exporting = Signal()
"""Sent with `user` when someone downloads their data.

A receiver may return querysets of rows that they must not see yet, such as marks held back until
a due time. Fields that are never exported are named by a model's `unexported` attribute.
"""

answered = Signal()
"""Sent with `answer`, once, straight after it is stored."""

round_finished = Signal()
"""Sent with `attempt`, once, inside the transaction that stores a practice round's last answer."""

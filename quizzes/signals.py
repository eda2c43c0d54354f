from django.dispatch import Signal

tidy = Signal()
"""Sent about once an hour by a running server, with `now`: each app deletes what has expired.

Several servers may send it at once, so a receiver must be safe to run twice.
"""

"""Arithmetic on the class's own clock, so that seven o'clock stays seven when the clocks change."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

WEEK = timedelta(days=7)


def later_by(moment: datetime, span: timedelta, zone: ZoneInfo) -> datetime:
    return (moment.astimezone(zone) + span).astimezone(UTC)


def between(first: datetime, second: datetime, zone: ZoneInfo) -> timedelta:
    """Python subtracts two times in one zone by their clock faces."""
    return second.astimezone(zone) - first.astimezone(zone)

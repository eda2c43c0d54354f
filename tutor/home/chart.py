"""Accuracy by day, laid out for a small SVG."""

from typing import NamedTuple

from quizzes.mastery.history import Day

LEFT, RIGHT, TOP, BOTTOM = 44, 340, 10, 110


class Point(NamedTuple):
    x: int
    y: int
    percent: int
    day: Day


def points(days: list[Day]) -> list[Point]:
    """Spaced by date, so that a gap in practice shows as a gap."""
    laid = []
    for day in days:
        span = (days[-1].date - days[0].date).days
        along = (day.date - days[0].date).days / span if span else 0.5
        share = day.right / day.asked
        x, y = LEFT + along * (RIGHT - LEFT), BOTTOM - share * (BOTTOM - TOP)
        laid.append(Point(round(x), round(y), round(100 * share), day))
    return laid

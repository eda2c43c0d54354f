"""Accuracy by day, laid out for an SVG as wide as its card, whose text keeps its size."""

from typing import NamedTuple

from quizzes.mastery.history import Day

LEFT, RIGHT = 17, 97  # per cent of the width
TOP, BOTTOM = 10, 110  # pixels


class Point(NamedTuple):
    x: float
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
        laid.append(Point(round(x, 1), round(y), round(100 * share), day))
    return laid

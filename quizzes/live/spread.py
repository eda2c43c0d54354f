"""How the room answered, in a few rows, whatever the answer format."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from quizzes.kinds.base import Problem
from quizzes.kinds.formats import Choice, Given
from quizzes.models import outcome_of

MOST_ROWS = 6


class Row(NamedTuple):
    given: Given  # empty for all the rarer answers together
    votes: int
    outcome: str = ""


def spread(problem: Problem, answers: Iterable[Iterable[str]], revealed: bool) -> list[Row]:
    """Until it is `revealed`, neither the rows nor their order depend on the key."""
    votes = Counter(map(tuple, answers))
    offered = problem.solution.format
    if isinstance(offered, Choice) and len(offered.options) <= MOST_ROWS:
        shown = list(offered.samples())
    else:
        shown = sorted(votes, key=lambda given: (-votes[given], given))
        if len(shown) > MOST_ROWS:
            del shown[MOST_ROWS - 1 :]
    if revealed and not set(shown) & set(problem.solution.key):
        shown.append(max(problem.solution.key, key=lambda given: votes[given]))
    rows = [
        Row(given, votes[given], outcome_of(problem.mark(given)) if revealed else "")
        for given in shown
    ]
    rest = votes.total() - sum(row.votes for row in rows)
    return [*rows, Row((), rest)] if rest else rows


def commonest_mistake(rows: Iterable[Row]) -> Row | None:
    mistakes = [row for row in rows if row.votes and row.outcome in ("partly", "wrong")]
    return max(mistakes, key=lambda row: row.votes, default=None)

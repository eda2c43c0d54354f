"""Who takes a discard that several players claim at once."""

from collections.abc import Iterable

from quizzes.rules.facts import Fact, fact
from quizzes.rules.table.acts import Call, Chii, Ron
from quizzes.rules.table.flow import apply
from quizzes.rules.table.fouls import IllegalError
from quizzes.rules.table.settlement import paid_winners
from quizzes.rules.table.state import Table
from quizzes.rules.tileset import Wind


def takers(table: Table, claims: Iterable[Call | Ron]) -> tuple[tuple[Wind, ...], tuple[Fact, ...]]:
    """Ron comes first, then pon or kan, then chii. An illegal claim is set aside."""
    legal = []
    facts: list[Fact] = []
    for claim in claims:
        try:
            apply(table, claim)
        except IllegalError as error:
            facts += error.facts
        else:
            legal.append(claim)
    rons = [claim.seat for claim in legal if isinstance(claim, Ron)]
    calls = [claim for claim in legal if not isinstance(claim, Ron)]
    if rons:
        winners, why = paid_winners(rons, table.turn, table.rules)
        return winners, (*facts, *[fact("priority.ron")] * bool(calls), *why)
    if not (first := first_call(calls)):
        return (), tuple(facts)
    beats_a_chii = not isinstance(first, Chii) and any(isinstance(each, Chii) for each in calls)
    return (first.seat,), (*facts, *[fact("priority.pon")] * beats_a_chii)


def first_call(calls: Iterable[Call]) -> Call | None:
    """A pon or kan comes before a chii."""
    return min(calls, key=lambda call: isinstance(call, Chii), default=None)

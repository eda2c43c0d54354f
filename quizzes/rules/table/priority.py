"""Who takes a discard that several players claim at once."""

from collections.abc import Iterable

from quizzes.rules.facts import Fact, fact
from quizzes.rules.table.acts import Call, Chii, OpenKan, Pon, Ron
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
    rons, sets, chiis = (
        [claim.seat for claim in legal if isinstance(claim, sort)]
        for sort in (Ron, Pon | OpenKan, Chii)
    )
    if rons:
        winners, why = paid_winners(rons, table.turn, table.rules)
        return winners, (*facts, *[fact("priority.ron")] * bool(sets or chiis), *why)
    return tuple(sets or chiis)[:1], (*facts, *[fact("priority.pon")] * bool(sets and chiis))

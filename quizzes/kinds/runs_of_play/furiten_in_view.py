"""Furiten as the rules desk rules on it: from a hand and its discards, with no run of play."""

from collections.abc import Iterable

from quizzes.kinds.base import Solution, skills_where
from quizzes.kinds.formats import NO, YES, Choice, FollowUp, Verdict, option, yes_or_no
from quizzes.kinds.hands.posing import impossible, stated
from quizzes.kinds.situation import Situation
from quizzes.rules import Fact, Ruleset, Tile, fact, wait_facts, waits
from quizzes.rules.possible import check_closed_for_riichi, check_hand
from quizzes.rules.table import furiten
from quizzes.rules.wins import DECLARED

_SINCE_TURN, _SINCE_RIICHI = "furiten.given.since_turn", "furiten.given.since_riichi"
_REASONS = Choice(
    tuple(option(name, f"option.furiten.{name}") for name in ("discard", "temporary", "riichi"))
)
_FORMAT = Verdict((YES, NO), (FollowUp(YES.token, fact("ask.why"), _REASONS),))


def having_passed(tiles: Iterable[Tile], *, in_riichi: bool) -> tuple[Fact, ...]:
    """A situation's `given`, for a player who has let these discards of others go by."""
    statement = fact(_SINCE_RIICHI if in_riichi else _SINCE_TURN, tiles)
    return (statement,) if statement.tiles else ()


def passed_in(situation: Situation) -> tuple[Tile, ...]:
    statements = stated(situation, _SINCE_TURN, _SINCE_RIICHI)
    return tuple(tile for each in statements for tile in each.tiles)


def solve(situation: Situation, rules: Ruleset) -> Solution:
    hand, river, passed = situation.held, situation.on_table.river, passed_in(situation)
    check_hand(hand, 13, rules, river + passed)
    if not waits(hand, rules):
        raise impossible("furiten_needs_ready")
    if not river:
        raise impossible("furiten_needs_river")
    if situation.status.flags & DECLARED:
        check_closed_for_riichi(hand)
        causes = furiten(hand, river, rules, since_riichi=passed)
    else:
        causes = furiten(hand, river, rules, passed=passed)
    reasons = [each.code.removeprefix("furiten.") for each in causes]
    clear = [fact("furiten.none", (), [river])]
    if passed:
        clear.append(fact("furiten.passed_no_wait", passed))
    return Solution(
        skills=skills_where(
            "furiten",
            other_wait="discard" in reasons and len(waits(hand, rules)) > 1,
            own_discard="discard" in reasons,
            passed_in_riichi="riichi" in reasons,
            temporary="temporary" in reasons,
            clear=not reasons,
        ),
        prompt=fact("ask.furiten.in_view"),
        format=_FORMAT,
        key=tuple((YES.token, reason) for reason in reasons) or yes_or_no(False),
        facts=(wait_facts(hand, rules)[0], *(causes or clear)),
    )

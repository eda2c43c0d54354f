"""A situation's plain facts, as short labels."""

from quizzes.kinds.situation import Arrival, Situation, Status
from quizzes.rules import Fact, Flag, Wind, fact
from quizzes.rules.wins import DECLARED, FIRST_TURN

_FLAGS = tuple(Flag)  # in order, and quicker to go through than the enum
_LOCAL = {Flag.OPEN_RIICHI, Flag.OPEN_RIICHI_FED, Flag.SUPER_IPPATSU, Flag.TSUBAME_GAESHI}


def status_facts(situation: Situation) -> list[Fact]:
    status, facts = situation.status, []
    if status.round:
        facts.append(fact("status.round", wind=status.round))
    if status.seat and not status.scores:  # The scoreboard marks the seat itself.
        dealer = status.seat is Wind.EAST
        facts.append(fact("status.dealer" if dealer else "status.seat", seat=status.seat))
    if status.wall is not None:
        facts.append(fact("status.wall", count=status.wall))
    if status.points is not None:
        facts.append(fact("status.points", points=status.points))
    if status.counters is not None:
        facts.append(fact("status.counters", count=status.counters))
    if status.sticks is not None:
        facts.append(fact("status.sticks", count=status.sticks))
    if status.riichi_seat:
        dealer = status.riichi_seat is Wind.EAST
        code = "status.dealer_in_riichi" if dealer else "status.in_riichi"
        facts.append(fact(code, seat=status.riichi_seat))
    if situation.arrival in (Arrival.TSUMO, Arrival.RON) and not status.flags & DECLARED:
        facts.append(fact("status.no_riichi"))
    return facts + [_flag_fact(flag) for flag in _FLAGS if flag in status.flags]


def score_labels(status: Status) -> list[tuple[Fact, Fact, bool]]:
    """Each seat's name, its points, and whether it is the reader's."""
    return [
        (
            fact("status.own_score" if seat is status.seat else "option.seat", seat=seat),
            fact("option.number", number=points),
            seat is status.seat,
        )
        for seat, points in zip(Wind, status.scores, strict=False)
    ]


def _flag_fact(flag: Flag) -> Fact:
    if flag in FIRST_TURN:
        return fact("status.first_turn", yaku=flag)
    return fact("status.local_yaku" if flag in _LOCAL else f"status.{flag}", yaku=flag)

"""Rewords facts for the learner: "you" for their seat, and "would" for a foul that was refused."""

from collections.abc import Iterable
from dataclasses import replace

from quizzes.rules import Fact, Wind
from quizzes.table.moves import RefusedMove
from quizzes.wording.say import catalog


def _reworded(fact: Fact, prefix: str) -> Fact:
    code = f"{prefix}.{fact.code}"
    return replace(fact, code=code) if code in catalog() else fact


def to_learner(fact: Fact, seat: Wind) -> Fact:
    """Its `you.` sentence if it has one; otherwise their seat is named as "South (you)"."""
    if fact.values.get("seat", seat) == seat:
        fact = _reworded(fact, "you")
    return replace(fact, values=fact.values | {"reader": seat})


def all_to_learner(facts: Iterable[Fact], seat: Wind) -> tuple[Fact, ...]:
    return tuple(to_learner(each, seat) for each in facts)


def why_refused(refused: RefusedMove) -> tuple[Fact, ...]:
    if refused.by_coach:
        return tuple(_reworded(each, "would") for each in refused.facts)
    return refused.facts

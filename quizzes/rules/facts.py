"""Facts: the reasons behind a ruling, free of any language."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from quizzes.rules.tileset import Tile


class Basis(StrEnum):
    """What an answer rests on. The screen always says which."""

    RULING = "ruling"  # it follows from the rules
    COUNT = "count"  # it follows from the tiles in view
    ADVICE = "advice"  # it follows from a rule of thumb
    VIEW = "view"  # a teacher chose it


@dataclass(frozen=True, slots=True)
class Fact:
    """One statement: a permanent code, the tiles concerned and plain values.

    `groups` is a hand laid out as sets, for facts that are best shown by regrouping it.
    """

    code: str
    tiles: tuple[Tile, ...] = ()
    groups: tuple[tuple[Tile, ...], ...] = ()
    values: dict[str, int | str] = field(default_factory=dict, hash=False)


def fact(
    code: str,
    tiles: Iterable[Tile] = (),
    groups: Iterable[Iterable[Tile]] = (),
    **values: int | str,
) -> Fact:
    return Fact(code, tuple(tiles), tuple(map(tuple, groups)), values)


class ImpossibleError(ValueError):
    """The input cannot occur in a game. `fact` names the cause."""

    def __init__(self, message: str, cause: Fact) -> None:
        super().__init__(message, cause)
        self.fact = cause

    def __str__(self) -> str:
        return str(self.args[0])

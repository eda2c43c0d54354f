"""Dora of each sort: which tiles of a winning hand count, and for which indicator."""

from typing import NamedTuple

from quizzes.rules.tileset import FACES, RED_FIVES, Tile, dora_from
from quizzes.rules.wins import DECLARED, Win

# By indicator. A set's own test is several times quicker than a comparison written out.
_IS_DORA = {
    indicator: {face for face in FACES if face.kind is dora_from(indicator)}.__contains__
    for indicator in FACES
}
_IS_RED = set(RED_FIVES).__contains__


class DoraLine(NamedTuple):
    name: str  # dora, kan_dora, ura_dora, kan_ura_dora or aka_dora
    indicator: Tile | None
    tiles: tuple[Tile, ...]  # a han each; an indicator may match none


def dora_lines(held: tuple[Tile, ...], win: Win) -> tuple[DoraLine, ...]:
    """A line for each indicator that counts for this player, and one for any red fives."""
    rows = [("dora", "kan_dora", win.dora)]
    if win.ura and win.flags & DECLARED:
        rows.append(("ura_dora", "kan_ura_dora", win.ura))
    lines = []
    for name, later_name, indicators in rows:
        for indicator in indicators:
            lines.append(DoraLine(name, indicator, tuple(filter(_IS_DORA[indicator], held))))
            name = later_name
    if reds := tuple(filter(_IS_RED, held)):
        lines.append(DoraLine("aka_dora", None, reds))
    return tuple(lines)

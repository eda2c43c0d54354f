"""Dora of each sort: which tiles of a winning hand count, and for which indicator."""

from typing import NamedTuple

from quizzes.rules.tileset import Tile, dora_from
from quizzes.rules.wins import DECLARED, Win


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
        for number, indicator in enumerate(indicators):
            kind = dora_from(indicator)
            matched = tuple([tile for tile in held if tile.kind is kind])
            lines.append(DoraLine(later_name if number else name, indicator, matched))
    if reds := [tile for tile in held if tile.red]:
        lines.append(DoraLine("aka_dora", None, tuple(reds)))
    return tuple(lines)

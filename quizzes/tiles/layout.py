"""How tiles lie on the table, for pages and pictures alike."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from quizzes.rules import hands, notation
from quizzes.rules.hands import Hand, Meld
from quizzes.rules.tileset import Tile

RIVER_ROW = 6
# In tile widths, as in tiles.css.
TILE_HEIGHT = 1.36
GAP = 0.4

Tiles = str | Tile | Iterable[Tile | str]


@dataclass(frozen=True, slots=True)
class RiverTile:
    tile: Tile
    turned: bool = False  # lying sideways, for riichi
    called: bool = False  # taken for a meld; it still counts for furiten
    lit: bool = False


Discards = str | Iterable[RiverTile | Tile]


class Placed(NamedTuple):
    tile: Tile | None  # None is face down
    turned: bool = False

    @property
    def width(self) -> float:
        return TILE_HEIGHT if self.turned else 1


def as_tile(value: Tile | str) -> Tile:
    return notation.tile(value) if isinstance(value, str) else value


def as_tiles(value: Tiles | None) -> tuple[Tile, ...]:
    if isinstance(value, str):
        return notation.tiles(value)
    if isinstance(value, Tile):
        return (value,)
    return tuple(as_tile(each) for each in value or ())


def as_hand(value: Hand | Tiles) -> Hand:
    if isinstance(value, Hand):
        return value
    return hands.hand(value) if isinstance(value, str) else Hand(as_tiles(value))


def as_river(discards: Discards) -> list[RiverTile]:
    some = notation.tiles(discards) if isinstance(discards, str) else discards
    return [RiverTile(each) if isinstance(each, Tile) else each for each in some]


def lay_meld(meld: Meld) -> list[Placed]:
    """An open meld has one tile turned; a concealed kan has its outer two face down."""
    if meld.is_open:
        return [Placed(tile, turned=place == 0) for place, tile in enumerate(meld.tiles)]
    # A red five sorts first, so it is always among the two shown.
    return [Placed(None), Placed(meld.tiles[0]), Placed(meld.tiles[1]), Placed(None)]


def river_rows(river: Sequence[RiverTile]) -> list[Sequence[RiverTile]]:
    return [river[start : start + RIVER_ROW] for start in range(0, len(river), RIVER_ROW)]


def lit_places(shown: Sequence[Tile | None], lit: Iterable[Tile]) -> set[int]:
    """One place for each of `lit`, from the left. A plain five may fall back on a red one."""
    places: set[int] = set()
    for wanted in sorted(lit):  # red fives choose first
        free = [
            (tile is not wanted, place)
            for place, tile in enumerate(shown)
            if tile is not None and wanted in (tile, tile.kind) and place not in places
        ]
        if free:
            places.add(min(free)[1])
    return places

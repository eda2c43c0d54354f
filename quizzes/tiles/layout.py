"""How tiles lie on the table, for pages and pictures alike."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby
from operator import attrgetter
from typing import NamedTuple

from quizzes.rules import hands, notation
from quizzes.rules.hands import Hand, Meld, MeldKind
from quizzes.rules.table import Discarded
from quizzes.rules.tileset import Tile

RIVER_ROW = 6
RIGHT, ACROSS, LEFT = 1, 2, 3  # how many seats after one's own, in turn order
# In tile widths, as in tiles.css.
TILE_HEIGHT = 1.36
GAP = 0.4
PHONE_ROW = 8  # tiles of a readable size that fit across the narrowest phone

Tiles = str | Tile | Iterable[Tile | str]


@dataclass(frozen=True, slots=True)
class RiverTile:
    tile: Tile
    turned: bool = False  # lying sideways, for riichi
    called: bool = False  # taken for a meld; it still counts for furiten
    lit: bool = False


Discards = str | Iterable[RiverTile | Discarded | Tile]


class Placed(NamedTuple):
    tile: Tile | None  # None is face down
    turned: bool = False

    @property
    def width(self) -> float:
        return TILE_HEIGHT if self.turned else 1


class Call(NamedTuple):
    """The discard that a meld was made with."""

    tile: Tile
    source: int  # RIGHT, ACROSS or LEFT of the caller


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
    """In notation, a word that ends in `*` is turned, and one that ends in `-` was called."""
    if not isinstance(discards, str):
        return [_as_river_tile(each) for each in discards]
    return [
        RiverTile(tile, turned="*" in word, called="-" in word)
        for word in discards.split()
        for tile in notation.tiles(word.rstrip("*-"))
    ]


def write_river(discards: Discards) -> str:
    marks = groupby(as_river(discards), _marks)
    return " ".join(notation.write(each.tile for each in run) + mark for mark, run in marks)


def _marks(discard: RiverTile) -> str:
    return ("*" if discard.turned else "") + ("-" if discard.called else "")


def _as_river_tile(discard: RiverTile | Discarded | Tile) -> RiverTile:
    if isinstance(discard, Discarded):
        return RiverTile(discard.tile, discard.turned, discard.called)
    return RiverTile(discard) if isinstance(discard, Tile) else discard


def unbroken_lengths(concealed: Sequence[Tile]) -> list[int]:
    """The lengths of the parts of a sorted hand, between which it may break into rows.

    Each suit is one part. A suit too long for a phone's row is two, cut where its shapes suffer
    least: at a gap in its numbers if there is one, and otherwise between two different tiles.
    """

    def suitability(cut: int) -> tuple[int, int]:
        gap = concealed[cut].rank - concealed[cut - 1].rank
        return min(gap, 2), -abs(cut - (len(concealed) + 1) // 2)

    lengths: list[int] = []
    for _suit, tiles in groupby(concealed, attrgetter("suit")):
        start, length = sum(lengths), len(list(tiles))
        if length <= PHONE_ROW:
            lengths.append(length)
        else:
            # Any of these cuts leaves two rows that fit, with the drawn tile on the second.
            first = max(PHONE_ROW - 2, start + 1)
            cut = max(range(first, first + 3), key=suitability)
            lengths += [cut - start, start + length - cut]
    return lengths


def lay_meld(meld: Meld, call: Call | None = None) -> list[Placed]:
    """An open meld has one tile turned; a concealed kan has its outer two face down."""
    if meld.is_open:
        called, source = call or Call(meld.tiles[0], LEFT)
        laid = [Placed(tile) for tile in meld.tiles]
        laid.remove(Placed(called))
        laid.insert({LEFT: 0, ACROSS: 1, RIGHT: len(laid)}[source], Placed(called, turned=True))
        return laid
    # A red five sorts first, so it is always among the two shown.
    return [Placed(None), Placed(meld.tiles[0]), Placed(meld.tiles[1]), Placed(None)]


def trace_calls(
    melds: Sequence[Sequence[Meld]], rivers: Sequence[Sequence[RiverTile]]
) -> list[list[Call | None]]:
    """Match each seat's melds with the called tiles in the rivers, since a meld has no source."""
    taken = [[each.tile for each in river if each.called] for river in rivers]
    calls: list[list[Call | None]] = [[None] * len(own) for own in melds]
    made = [(seat, n, meld) for seat, own in enumerate(melds) for n, meld in enumerate(own)]
    # Once the pons and kans have theirs, what is left in a river went to chii, in order.
    for seat, number, meld in sorted(made, key=lambda each: each[2].kind is MeldKind.CHI):
        sources = (LEFT,) if meld.kind is MeldKind.CHI else (RIGHT, ACROSS, LEFT)
        piles = {source: taken[(seat + source) % len(taken)] for source in sources}
        fitting = (Call(t, source) for source in sources for t in piles[source] if t in meld.tiles)
        if call := next(fitting, None):
            piles[call.source].remove(call.tile)
            calls[seat][number] = call
    return calls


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


def lit_melds(held: Hand, lit: Iterable[Tile]) -> tuple[Sequence[int], list[Tile]]:
    """The melds to light up whole, and the tiles of `lit` that are left for the concealed part.

    A concealed tile may look the same as a melded one, so `lit` alone can be ambiguous. If it is
    exactly the called tiles, it means the calls. Otherwise as few melds are lit as possible.
    """
    wanted, concealed, places = Counter(lit), Counter(held.tiles), range(len(held.melds))

    def tiles_of(chosen: Sequence[int]) -> Counter[Tile]:
        return Counter(tile for place in chosen for tile in held.melds[place].tiles)

    calls = [place for place in places if held.melds[place].is_open]
    if tiles_of(calls) == wanted:
        return calls, []
    for chosen in (each for size in range(len(places) + 1) for each in combinations(places, size)):
        if (melded := tiles_of(chosen)) <= wanted and wanted - melded <= concealed:
            return chosen, list((wanted - melded).elements())
    return (), list(wanted.elements())

"""The parts that a complete hand is read as."""

from dataclasses import dataclass
from enum import StrEnum

from quizzes.rules.hands import Meld, MeldKind
from quizzes.rules.tileset import KINDS, Tile


class Form(StrEnum):
    SEQUENCE = "sequence"
    TRIPLET = "triplet"
    KAN = "kan"
    PAIR = "pair"
    SINGLE = "single"  # in thirteen orphans


@dataclass(frozen=True, slots=True, eq=False)
class Group:
    """There is one instance of each group. Its tiles are kinds: no five in it is red."""

    form: Form
    tiles: tuple[Tile, ...]
    first: Tile
    is_open: bool
    kinds: int  # a bit for each kind in the group
    # Scoring asks these of every group, and looking up an enum's member is slow.
    is_sequence: bool
    is_alike: bool  # a triplet or a kan

    def __repr__(self) -> str:
        return "".join(str(tile.rank) for tile in self.tiles) + self.first.suit


def mask(tiles: tuple[Tile, ...]) -> int:
    return sum({1 << tile.index for tile in tiles})


def _every(form: Form, steps: tuple[int, ...], is_open: bool = False) -> dict[int, Group]:
    """The groups of one form, by the index of their first tile."""
    firsts = [k for k in KINDS if not steps[-1] or (not k.is_honour and k.rank <= 7)]
    laid = [tuple(KINDS[first.index + step] for step in steps) for first in firsts]
    sort = form is Form.SEQUENCE, form in (Form.TRIPLET, Form.KAN)
    return {each[0].index: Group(form, each, each[0], is_open, mask(each), *sort) for each in laid}


SEQUENCES = _every(Form.SEQUENCE, (0, 1, 2))
TRIPLETS = _every(Form.TRIPLET, (0, 0, 0))
OPEN_TRIPLETS = _every(Form.TRIPLET, (0, 0, 0), is_open=True)
PAIRS = _every(Form.PAIR, (0, 0))
SINGLES = _every(Form.SINGLE, (0,))
_MELDED = {
    MeldKind.CHI: _every(Form.SEQUENCE, (0, 1, 2), is_open=True),
    MeldKind.PON: OPEN_TRIPLETS,
    MeldKind.KAN: _every(Form.KAN, (0, 0, 0, 0), is_open=True),
    MeldKind.ANKAN: _every(Form.KAN, (0, 0, 0, 0)),
}


def group_of(meld: Meld) -> Group:
    return _MELDED[meld.kind][meld.tiles[0].index]

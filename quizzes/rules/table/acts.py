"""Everything that can happen at the table. A seat is its wind, so East is always the dealer."""

from dataclasses import dataclass
from enum import StrEnum

from quizzes.rules.tileset import Tile, Wind


class Lay(StrEnum):
    DUE = "due"  # turned if it should be, and upright if not
    TURNED = "turned"
    UPRIGHT = "upright"


@dataclass(frozen=True, slots=True)
class Draw:
    """From the wall, or after a kan from the dead wall. The tile is None if it is unknown."""

    seat: Wind
    tile: Tile | None = None


@dataclass(frozen=True, slots=True)
class Discard:
    seat: Wind
    tile: Tile
    lay: Lay = Lay.DUE


@dataclass(frozen=True, slots=True)
class Riichi:
    """The spoken word."""

    seat: Wind
    shown: bool = False  # open riichi


@dataclass(frozen=True, slots=True)
class Stick:
    """It may be left out: the stick is then taken as placed when the tile has passed."""

    seat: Wind


@dataclass(frozen=True, slots=True)
class ForgetStick:
    seat: Wind


@dataclass(frozen=True, slots=True)
class Withdraw:
    seat: Wind


@dataclass(frozen=True, slots=True)
class Chii:
    seat: Wind
    tile: Tile
    held: tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class Pon:
    seat: Wind
    tile: Tile
    held: tuple[Tile, ...] = ()  # needed only to choose a red five


@dataclass(frozen=True, slots=True)
class OpenKan:
    seat: Wind
    tile: Tile


@dataclass(frozen=True, slots=True)
class ConcealedKan:
    seat: Wind
    tile: Tile


@dataclass(frozen=True, slots=True)
class AddedKan:
    seat: Wind
    tile: Tile


@dataclass(frozen=True, slots=True)
class Indicator:
    """A kan's dora indicator is turned over."""

    tile: Tile


@dataclass(frozen=True, slots=True)
class Ron:
    """`han` and `fu` state the worth of a hand whose tiles are unknown."""

    seat: Wind
    ura: tuple[Tile, ...] = ()
    han: int = 0
    fu: int = 30


@dataclass(frozen=True, slots=True)
class Tsumo:
    seat: Wind
    ura: tuple[Tile, ...] = ()
    han: int = 0
    fu: int = 30


@dataclass(frozen=True, slots=True)
class NineTerminals:
    seat: Wind


@dataclass(frozen=True, slots=True)
class End:
    """Nobody wins on the discard, and play cannot go on. `ready` names unknown hands that are."""

    ready: tuple[Wind, ...] = ()


Call = Chii | Pon | OpenKan
Claim = Ron | Tsumo
Event = (
    Draw | Discard | Riichi | Stick | ForgetStick | Withdraw | Call | ConcealedKan | AddedKan
    | Indicator | Claim | NineTerminals | End
)  # fmt: skip

"""What an act is made of: moves, each with a picture that has places to tap."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.safestring import SafeString

from quizzes.kinds.formats import Given
from quizzes.rules import Tile, Wind
from quizzes.rules.wall import STACK_HEIGHT, Stack


@dataclass(frozen=True, kw_only=True)
class Overhead:
    """The table from above, with the learner at its foot."""

    viewer: Wind
    has_wall: bool = True
    dice: tuple[int, ...] = ()
    dead: Collection[Stack] = ()
    gone: Collection[Stack] = ()
    holders: Collection[Wind] = ()  # each has taken one block
    discard: tuple[Wind, Tile] | None = None

    @property
    def seats(self) -> list[Wind]:
        """In turn order from the viewer: bottom, right, top, left."""
        winds = list(Wind)
        first = winds.index(self.viewer)
        return winds[first:] + winds[:first]


class Piece(NamedTuple):
    """A tile, a stack or a block of the wall, seen from the side."""

    token: str
    name: str
    size: int  # tiles
    state: str = ""  # "gone", "dead" or "after-gap"; several are separated by spaces
    face: Tile | None = None


class Layout(NamedTuple):
    """One way to put tiles on the table."""

    token: str
    drawn: SafeString
    is_wide: bool = False  # too wide for two to a row


@dataclass(frozen=True, kw_only=True)
class Picture:
    overhead: Overhead | None = None
    pieces: tuple[Piece, ...] = ()  # from right to left, as they are counted
    layouts: tuple[Layout, ...] = ()
    sticks: tuple[int, ...] = ()
    caption: str = ""

    @property
    def tiles_across(self) -> int:
        """The width of `pieces`. A gap counts as a tile."""
        gaps = sum("after-gap" in each.state for each in self.pieces)
        return sum(each.size for each in self.pieces) // STACK_HEIGHT + gaps


@dataclass(frozen=True)
class Move:
    name: str  # its heading in the lesson: the title asks, and the text helps after a miss
    picture: Picture
    taps: str  # the part of the picture to tap: "seats", "pieces", "layouts" or "sticks"
    key: Given

    @property
    def offered(self) -> list[str]:
        return {
            "seats": [str(wind) for wind in Wind],
            "pieces": [each.token for each in self.picture.pieces if "gone" not in each.state],
            "layouts": [each.token for each in self.picture.layouts],
            "sticks": [str(place) for place in range(len(self.picture.sticks))],
        }[self.taps]

    def points(self, given: Given) -> int:
        return sum(self.picture.sticks[int(place)] for place in given)

    def accepts(self, given: Given) -> bool:
        """Any sticks will do if they come to the right amount."""
        if self.taps == "sticks":
            return self.points(given) == self.points(self.key)
        return given == self.key


class Act(NamedTuple):
    moves: list[Move]
    result: Picture

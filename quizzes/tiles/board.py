"""The drawn table: what one player can see, and its markup. It has no place for a hidden tile."""

from __future__ import annotations

from dataclasses import dataclass

from django.utils.html import conditional_escape, escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from quizzes.rules.hands import Meld
from quizzes.rules.tileset import Tile, Wind
from quizzes.tiles import markup
from quizzes.tiles.layout import RiverTile
from quizzes.tiles.markup import span
from quizzes.tiles.names import wind_name

__all__ = ["Board", "RiverTile", "Seat", "board"]

PLACES = ("bottom", "right", "top", "left")  # in turn order, from the viewer


@dataclass(frozen=True, slots=True)
class Seat:
    wind: Wind
    score: int | None = None
    river: tuple[RiverTile, ...] = ()
    melds: tuple[Meld, ...] = ()
    stick: bool = False  # a riichi stick lies in front of this seat
    to_play: bool = False
    says: str = ""  # a speech bubble, already translated


@dataclass(frozen=True, slots=True)
class Board:
    seats: tuple[Seat, ...]  # four, in turn order, starting with the viewer
    round_wind: Wind = Wind.EAST
    round_number: int | None = None
    counters: int = 0
    sticks: int = 0  # left from earlier hands; this hand's lie at their seats
    wall: int | None = None
    dora: tuple[Tile, ...] = ()  # indicators
    ura: tuple[Tile, ...] = ()
    seated: bool = True  # whether the bottom seat is the reader's own


def board(shown: Board) -> SafeString:
    seats = [
        _seat(seat, place, is_reader=shown.seated and place == PLACES[0])
        for seat, place in zip(shown.seats, PLACES, strict=True)
    ]
    return span("board", span("board-felt", _centre(shown), *seats))


def _seat(seat: Seat, place: str, is_reader: bool) -> str:
    name = wind_name(seat.wind)
    if is_reader:
        name = _("%(wind)s (you)") % {"wind": name}
    plate = f"<b>{escape(name)}</b>"
    if seat.to_play:
        plate = f'<i class="board-turn" role="img" aria-label="{escape(_("To play"))}"></i>{plate}'
    if seat.score is not None:
        plate += f" <span>{seat.score:,}</span>"
    return span(
        f"board-seat at-{place}",
        span("board-plate", plate),
        span("board-says", conditional_escape(seat.says)) if seat.says else "",
        markup.stick() if seat.stick else "",
        markup.river(seat.river),
        markup.melds(seat.melds) if seat.melds else "",
        name=name,
    )


def _centre(shown: Board) -> str:
    values = {"wind": wind_name(shown.round_wind), "number": shown.round_number}
    title = _("%(wind)s %(number)s") if shown.round_number else _("%(wind)s round")
    wall = _("Wall: %(count)s") % {"count": shown.wall}
    piles = [
        span("board-pile", stick, f"×{count:d}")
        for stick, count in ((markup.counter(), shown.counters), (markup.stick(), shown.sticks))
        if count
    ]
    return span(
        "board-centre",
        f"<b>{escape(title % values)}</b>",
        "" if shown.wall is None else f"<span>{escape(wall)}</span>",
        span("board-piles", *piles) if piles else "",
        markup.indicators(shown.dora, shown.ura) if shown.dora else "",
    )

"""The drawn table: what one player can see, and its markup. It holds no concealed tiles."""

from __future__ import annotations

from dataclasses import dataclass, replace

from django.utils.html import conditional_escape, escape, format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from quizzes.display.per_language import cache_per_language
from quizzes.rules import fact
from quizzes.rules import table as play
from quizzes.rules.hands import Meld
from quizzes.rules.tileset import Tile, Wind
from quizzes.tiles import markup
from quizzes.tiles.layout import Call, RiverTile, as_river, trace_calls
from quizzes.tiles.markup import span
from quizzes.wording.say import say_plainly
from quizzes.wording.tile_names import seat_name, wind_name

__all__ = ["Board", "RiverTile", "Seat", "board", "board_of"]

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


def board_of(
    table: play.Table, viewer: Wind | None, event: play.Event | None = None, settled: bool = False
) -> Board:
    """The table from the viewer's seat, or with None as an onlooker behind East.

    `event` is the one just played, whose call is shown. Scores and sticks stay as they were
    before any payment, which may be a question's answer, unless `settled` is asked for.
    """
    nearest = viewer or Wind.EAST
    seats = [_seat_of(table, wind, event) for wind in (nearest, *play.others(nearest))]
    sticks = table.sticks
    if settled and (result := table.result):
        seats = [replace(seat, score=result.scores[seat.wind], stick=False) for seat in seats]
        sticks = result.sticks
    return Board(
        tuple(seats),
        round_wind=table.round,
        round_number=table.hand_number,
        counters=table.counters,
        sticks=sticks,
        wall=table.wall,
        dora=table.dora,
        seated=viewer is not None,
    )


def _seat_of(table: play.Table, wind: Wind, event: play.Event | None) -> Seat:
    player, has_turn = table.player(wind), table.turn is wind
    river = as_river(player.river)
    if has_turn and table.phase is play.Phase.DISCARDED:
        river[-1] = replace(river[-1], lit=True)
    return Seat(
        wind,
        score=player.points,
        river=tuple(river),
        melds=player.hand.melds,
        stick=player.stick,
        to_play=has_turn and table.result is None,
        says=_spoken(event) if getattr(event, "seat", None) is wind else "",
    )


def _spoken(event: play.Event | None) -> str:
    match event:
        case play.Riichi():
            return _("Riichi")
        case play.Chii():
            return _("Chii")
        case play.Pon():
            return _("Pon")
        case play.OpenKan() | play.ConcealedKan() | play.AddedKan():
            return _("Kan")
        case play.Ron():
            return _("Ron")
        case play.Tsumo():
            return _("Tsumo")
    return ""


def board(shown: Board) -> SafeString:
    traced = trace_calls([s.melds for s in shown.seats], [as_river(s.river) for s in shown.seats])
    seats = [
        _seat(seat, place, calls, is_reader=shown.seated and place == PLACES[0])
        for seat, place, calls in zip(shown.seats, PLACES, traced, strict=True)
    ]
    return span("board", span("board-felt", _centre(shown), *seats))


def _seat(seat: Seat, place: str, calls: list[Call | None], is_reader: bool) -> str:
    name = seat_name(seat.wind)
    if is_reader:
        name = _("%(wind)s (you)") % {"wind": name}
    plate = f"<b>{escape(name)}</b>"
    if seat.to_play:
        label = _("To play")  # Inside an f-string, it would not reach the catalogs.
        plate = f'<i class="board-turn" role="img" aria-label="{escape(label)}"></i>{plate}'
    if seat.score is not None:
        plate += f" <span>{seat.score:,}</span>"
    return span(
        f"board-seat to-play at-{place}" if seat.to_play else f"board-seat at-{place}",
        span("board-plate", plate),
        span("board-says", conditional_escape(seat.says)) if seat.says else "",
        markup.stick() if seat.stick else "",
        markup.river(seat.river),
        markup.melds(seat.melds, calls=calls) if seat.melds else "",
        name=name,
    )


def _centre(shown: Board) -> str:
    return span(
        "board-centre",
        _state_of_play(shown.round_wind, shown.round_number, shown.wall),
        _carried_over(shown.counters, shown.sticks),
        markup.indicators(shown.dora, shown.ura) if shown.dora else "",
    )


@cache_per_language(512)
def _state_of_play(wind: Wind, number: int | None, wall: int | None) -> str:
    title = _("%(wind)s %(number)s") if number else _("%(wind)s round")
    heading = format_html("<b>{}</b>", title % {"wind": wind_name(wind), "number": number})
    if wall is None:
        return heading
    return heading + format_html("<span>{}</span>", _("Wall: %(count)s") % {"count": wall})


@cache_per_language(64)
def _carried_over(counters: int, sticks: int) -> str:
    counts = (("status.counters", counters), ("status.sticks", sticks))
    labels = [(say_plainly(fact(code, count=count)),) for code, count in counts if count]
    return format_html_join("", "<span>{}</span>", labels)

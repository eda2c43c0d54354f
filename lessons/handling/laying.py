"""Laying out a meld or a winning hand: the learner picks from several ways to do it."""

from collections.abc import Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from lessons.handling.pictures import Act, Layout, Move, Overhead, Picture
from lessons.handling.setup import Setup
from quizzes.rules import Meld, MeldKind, Ruleset, hand
from quizzes.tiles import markup
from quizzes.tiles.layout import ACROSS, LEFT, RIGHT, Call, Placed, lay_meld


def _choosing(layouts: Sequence[Layout], right: Layout, table: Overhead | None = None) -> Act:
    picture = Picture(overhead=table, layouts=tuple(layouts))
    move = Move("layout", picture, "layouts", (right.token,))
    return Act([move], Picture(layouts=(right,)))


def _row(placed: Sequence[Placed], added: bool = False) -> Layout:
    token = "".join(f"{tile or 'x'}{'-' if turned else ''}" for tile, turned in placed)
    return Layout(token + ("+" if added else ""), markup.as_placed(placed, added))


def _call(setup: Setup) -> tuple[Call, Overhead]:
    if setup.other is None or setup.other is setup.seat:
        raise ValueError("a call needs another player's discard")
    (called,) = setup.tile
    table = Overhead(viewer=setup.seat, has_wall=False, discard=(setup.other, called))
    return Call(called, table.seats.index(setup.other)), table


def meld(setup: Setup, rules: Ruleset) -> Act:
    (made,) = hand(setup.hand).melds
    if not made.is_open:
        right = _row(lay_meld(made))
        as_called = _row(lay_meld(Meld(MeldKind.KAN, made.tiles)))
        return _choosing([_row([Placed(None)] * len(made.tiles)), right, as_called], right)
    call, table = _call(setup)
    ways = [Call(call.tile, source) for source in (RIGHT, ACROSS, LEFT)]
    if made.kind is MeldKind.CHI:
        if call.source != LEFT:
            raise ValueError("chii is only from the left")
        ways.append(Call(next(tile for tile in made.tiles if tile != call.tile), LEFT))
    return _choosing([_row(lay_meld(made, way)) for way in ways], _row(lay_meld(made, call)), table)


def added_kan(setup: Setup, rules: Ruleset) -> Act:
    (pon,) = hand(setup.hand).melds
    call, table = _call(setup)
    right = _row(lay_meld(pon, call), added=True)
    four = (*pon.tiles, call.tile)
    others = [lay_meld(Meld(kind, four), call) for kind in (MeldKind.KAN, MeldKind.ANKAN)]
    return _choosing([*map(_row, others), right], right, table)


def _whole_hand(token: str, drawn: SafeString) -> Layout:
    return Layout(token, drawn, is_wide=True)


def win(setup: Setup, rules: Ruleset) -> Act:
    held, (winner,) = hand(setup.hand), setup.tile
    mixed = _whole_hand("mixed", markup.hand(held.add(winner)))
    backs = [Placed(None)] * len(held.tiles)
    if setup.tsumo:
        right = _whole_hand("apart", markup.hand(held, winner, label=_("Tsumo")))
        hidden = _whole_hand("hidden", markup.as_placed([*backs, Placed(winner)]))
        return _choosing([mixed, right, hidden], right)
    right = _whole_hand("alone", markup.hand(held))
    hidden = _whole_hand("hidden", markup.as_placed(backs))
    return _choosing([hidden, mixed, right], right, _call(setup)[1])

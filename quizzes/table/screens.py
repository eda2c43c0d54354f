"""What the browser is shown of a hand in play. Only what the learner could see leaves here."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext_lazy as _

from quizzes.display.board import Board, board_of
from quizzes.play.review.fouls import foul_facts
from quizzes.rules import Fact, Tile, fact
from quizzes.rules import table as t
from quizzes.table.game import SeatedHand
from quizzes.table.moves import Act
from quizzes.table.voice import all_to_learner, why_refused
from quizzes.tiles.layout import RIVER_ROW

_SPOKEN = (t.Riichi, t.Chii, t.Pon, t.OpenKan, t.ConcealedKan, t.AddedKan, t.Ron, t.Tsumo)
_REAL_ACTS = (Act.RIICHI, Act.TURN, Act.STICK, Act.KAN, Act.CHII, Act.PON, Act.RON, Act.TSUMO)
LABELS = {
    Act.RIICHI: _("Riichi"),
    Act.TURN: _("Turn tile"),
    Act.STICK: _("Place stick"),
    Act.KAN: _("Kan"),
    Act.CHII: _("Chii"),
    Act.PON: _("Pon"),
    Act.RON: _("Ron"),
    Act.TSUMO: _("Tsumo"),
    Act.ABORT: _("Abort the hand"),
}


def board_for(hand: SeatedHand, table: t.Table, settled: bool = False) -> Board:
    """The tile and the stick lie as the learner left them, which may not be as they should."""
    seat = hand.seat
    player = table.player(seat)
    if hand.pending:
        last = player.river[-1]._replace(turned=hand.turned)
        player = player._replace(river=(*player.river[:-1], last))
    if hand.owes_stick:
        player = player.with_stick(False)
    spoken = [each for each in new_events(hand) if isinstance(each, _SPOKEN)]
    return board_of(table.seated(seat, player), seat, spoken[-1] if spoken else None, settled)


def _is_crowded(board: Board) -> bool:
    """A fourth row of discards, or a second row of melds, makes a board taller."""
    return any(
        len(seat.river) > 3 * RIVER_ROW or sum(len(meld.tiles) for meld in seat.melds) > RIVER_ROW
        for seat in board.seats
    )


def new_events(hand: SeatedHand) -> list[t.Event]:
    return [*hand.events[hand.news_start :], *hand.pending]


def _news(hand: SeatedHand) -> tuple[list[Fact], list[Fact]]:
    """What the last move led to, in words; and any foul in it that the table could see."""
    tables = t.replay(hand.table_before_news, new_events(hand), fouls=True)
    own: list[Fact] = []
    others: list[Fact] = []
    for before, event in zip(tables, new_events(hand), strict=False):
        if getattr(event, "seat", None) is hand.seat:
            own.append(_own_fact(before, event))
        elif not isinstance(event, t.Draw):
            own = []  # Once another player has acted, the learner's own acts are old news.
            others.append(t.event_fact(before, event))
    visible = [
        each for each in t.new_fouls(tables[0], tables[-1]) if each.foul not in t.HIDDEN_FOULS
    ]
    foul = [each for offence in visible for each in foul_facts(offence, tables[-1])]
    return others + own[-2:], foul


def _own_fact(before: t.Table, event: t.Event) -> Fact:
    match event:
        case t.Draw(tile=Tile() as tile):
            return fact("own.draw", [tile])
        case t.Discard(tile=tile, lay=lay):  # This must not hint that the tile should be turned.
            return fact("own.discard_turned" if lay is t.Lay.TURNED else "own.discard", [tile])
        case t.Riichi():
            return fact("own.riichi")
        case t.Stick():
            return fact("own.stick")
    return t.event_fact(before, event)


def playing(hand: SeatedHand) -> dict[str, Any]:
    table, seat = hand.seen(), hand.seat
    player = table.player(seat)
    drawn = table.tile if table.turn is seat and table.phase is t.Phase.DRAWN else None
    news, foul = _news(hand)
    refused = hand.refused_moves[-1] if hand.last_move_refused else None
    options = hand.options(hand.choosing) if hand.choosing in (Act.CHII, Act.KAN) else []
    board = board_for(hand, table)
    return {
        "board": board,
        "is_crowded": _is_crowded(board),
        "held": (player.hand if drawn is None else player.hand.remove(drawn)).tiles,
        "drawn": drawn,
        "news": all_to_learner(news, seat),
        "foul": all_to_learner(foul, seat),
        "refused": refused and replace(refused, facts=all_to_learner(why_refused(refused), seat)),
        "dead": player.dead,
        "turned": hand.turned,
        "may_abort": table.rules.abortive_draws and table.in_first_turn(seat) and drawn is not None,
        "may_withdraw": bool(player.riichi) and not player.in_riichi,
        "choosing": hand.choosing,
        "options": [_set_of(each) for each in options],
        "ending_turn": bool(hand.pending),
        "on_offer": hand.on_offer,
        "acts": _REAL_ACTS,
        "labels": LABELS,
    }


def _set_of(option: t.Event) -> list[Tile]:
    assert isinstance(option, t.Chii | t.ConcealedKan | t.AddedKan)
    return sorted([option.tile, *option.held]) if isinstance(option, t.Chii) else [option.tile] * 4

"""What guided play adds to the screen: the acts on offer, and what the learner might overlook."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext

from quizzes.display.board import Seat
from quizzes.rules import Fact, fact, may_riichi
from quizzes.rules import table as t
from quizzes.table import screens
from quizzes.table.guided import GuidedHand
from quizzes.table.hints import hint_for
from quizzes.table.moves import Act
from quizzes.table.voice import all_to_learner


def playing(hand: GuidedHand, with_hint: bool = False) -> dict[str, Any]:
    shown = screens.playing(hand)
    board, player = shown["board"], hand.table.player(hand.seat)
    declaring = hand.choosing is Act.RIICHI
    discards = hand.riichi_discards() if declaring else hand.discards()
    return shown | {
        "board": replace(board, seats=tuple(_pointed_out(seat, hand) for seat in board.seats)),
        "news": all_to_learner(_what_the_others_did(hand), hand.seat),
        "acts": hand.acts(),
        "discards": [] if hand.choosing and not declaring else discards,
        "declaring": declaring,
        "riichi_waits": _riichi_waits(hand) if declaring else (),
        "barred_win": all_to_learner(_barred_win(hand), hand.seat),
        "banned": [kind for kind in hand.table.banned if player.hand.count(kind)],
        "may_win": hand.may_win,
        "locked": hand.locked,
        "waits": player.waits,
        "tile": hand.table.tile,
        "calls": hand.calls,
        "hint": hint_for(hand) if with_hint and not hand.choosing else None,
    }


def _news_with_tables(hand: GuidedHand) -> list[tuple[t.Table, t.Event]]:
    """Each event since the learner's last move, with the table before it."""
    events = screens.new_events(hand)
    return list(zip(t.replay(hand.table_before_news, events), events, strict=False))


def _what_the_others_did(hand: GuidedHand) -> list[Fact]:
    """The learner's own calls are told too, but not a discard that they have just chosen."""
    return [
        t.event_fact(before, event)
        for before, event in _news_with_tables(hand)
        if not isinstance(event, t.Draw)
        and not (isinstance(event, t.Discard | t.Riichi) and event.seat is hand.seat)
    ]


def _pointed_out(seat: Seat, hand: GuidedHand) -> Seat:
    """A riichi stays in words, and the others' new discards are lit unless one is on offer."""
    if hand.table.player(seat.wind).riichi and not seat.says:
        seat = replace(seat, says=gettext("Riichi"))
    if hand.on_offer or seat.wind is hand.seat:
        return seat
    old = len(hand.table_before_news.player(seat.wind).river)
    new = [replace(each, lit=not each.called) for each in seat.river[old:]]
    return replace(seat, river=(*seat.river[:old], *new))


def _riichi_waits(hand: GuidedHand) -> list[Fact]:
    table, player = hand.table, hand.table.player(hand.seat)
    ruling = may_riichi(player.hand, table.wall, player.points, table.rules, player.discards)
    return [each for each in ruling.facts if each.code in ("riichi.discard", "riichi.furiten")]


def _barred_win(hand: GuidedHand) -> tuple[Fact, ...]:
    """Why no win was offered on a tile that completed the hand."""
    _told_already, *tables = t.replay(hand.table_before_news, screens.new_events(hand))
    for table in reversed(tables):
        ruling = t.may_win(table, hand.seat) if _completes_the_hand(table, hand) else None
        if ruling and ruling.score and not ruling.allowed:
            return (fact("guided.barred_win", [ruling.score.win.tile]), *ruling.facts)
    return ()


def _completes_the_hand(table: t.Table, hand: GuidedHand) -> bool:
    return table.tile is not None and table.tile.kind in table.player(hand.seat).waits

"""Each of the learner's decisions in a hand, right or wrong, with the lesson that teaches it."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from quizzes.play import bots
from quizzes.play.review import Finding
from quizzes.play.review.fouls import foul_facts
from quizzes.rules import Basis, Fact, KanRuling, Wind, fact, kan_after_riichi, ready_discards
from quizzes.rules import table as t
from quizzes.table.game import STICK_IS_DOWN, SeatedHand
from quizzes.table.moves import RefusedMove
from quizzes.table.voice import all_to_learner, to_learner, why_refused

RIGHT, PARTLY, WRONG, NOTE = "right", "partly", "wrong", "info"

# By the first or the last part of a fact's code, such as `foul.late_call` or `furiten.discard`.
_LESSONS = {
    "silent_riichi": "declaration-order",
    "tile_not_turned": "declaration-order",
    "late_call": "declaration-order",
    "withdrawn": "declaration-order",
    "turn_again": "declaration-order",
    "turned_twice": "declaration-order",
    "stick_forgotten": "stick-placement",
    "stick_early": "stick-placement",
    "stick_without_riichi": "stick-placement",
    "open_hand": "riichi-conditions",
    "noten_riichi": "riichi-conditions",
    "riichi": "riichi-conditions",
    "hand_changed": "locked-hand",
    "swap_call": "turns-and-calls",
    "invalid_kan": "ankan-after-riichi",
    "kan": "ankan-after-riichi",
    "score": "first-yaku",
    "furiten": "furiten",
    "ron": "furiten",
    "tsumo": "furiten",
}


class Decision(NamedTuple):
    verdict: str
    what: Fact
    why: tuple[Fact, ...]
    lesson: str


def _lesson(facts: tuple[Fact, ...]) -> str:
    names = (name for each in facts for name in each.code.split("."))
    return next((_LESSONS[name] for name in names if name in _LESSONS), "draws-and-penalties")


def decisions(game: SeatedHand) -> list[Decision]:
    seat, events = game.seat, game.events
    tables = t.replay(game.start, events, fouls=True)
    refused_moves = _refused_moves(game)
    found: list[Decision] = []
    for number, ((before, after), event) in enumerate(zip(pairwise(tables), events, strict=True)):
        found += [_refused(each) for each in refused_moves if each.at == number]
        if _passes(before, event, seat, events):
            found += _passed(before, seat)
        if getattr(event, "seat", None) is not seat:
            continue
        if fouls := t.new_fouls(before, after):
            found += _fouled(fouls, tables[-1])
        elif _is_noten_riichi(before, seat):
            found += _in_noten_riichi(before, event)
        else:
            found += _judged(before, event, after, seat)
    return _to_learner(found, seat)


def slips(game: SeatedHand, findings: Iterable[Finding], han_count: str = "") -> list[Decision]:
    """The mistakes that left no event: moves that were stopped, and a wrong count of the han."""
    ruled_on = [each.at for each in findings if each.basis is Basis.RULING]
    stopped = [each for each in _refused_moves(game) if not _was_overruled(game, each, ruled_on)]
    found = [_refused(each) for each in stopped]
    if han_count in (WRONG, PARTLY):
        found.append(Decision(han_count, fact("review.miscounted"), (), "counting-han"))
    return _to_learner(found, game.seat)


def _was_overruled(game: SeatedHand, refused: RefusedMove, ruled_on: Iterable[int]) -> bool:
    """What the coach warned of was then done before the next draw, and so is a finding."""
    since = (game.events[refused.at : at] for at in ruled_on if at >= refused.at)
    return refused.by_coach and any(
        not any(isinstance(event, t.Draw) for event in events) for events in since
    )


def _to_learner(found: Iterable[Decision], seat: Wind) -> list[Decision]:
    return [
        each._replace(what=to_learner(each.what, seat), why=all_to_learner(each.why, seat))
        for each in found
    ]


def _refused_moves(game: SeatedHand) -> list[RefusedMove]:
    """Trying to place the stick a second time does no harm, so it is not listed."""
    return [each for each in game.refused_moves if each.facts != (STICK_IS_DOWN,)]


def _fouled(fouls: Iterable[t.Offence], final: t.Table) -> Iterator[Decision]:
    for offence in fouls:
        if offence in final.fouls:  # A silent riichi may since have become a late call.
            what, *why = foul_facts(offence, final)
            yield Decision(WRONG, what, tuple(why), _lesson(offence.facts))


def _is_noten_riichi(table: t.Table, seat: Wind) -> bool:
    declared = table.player(seat).riichi is not None
    return declared and any(each.foul is t.Foul.NOTEN_RIICHI for each in table.fouls)


def _in_noten_riichi(before: t.Table, event: t.Event) -> Iterator[Decision]:
    """Nothing that follows from a noten riichi is right, however neatly it is done."""
    why = (fact("table.not_ready_in_riichi"),)
    if isinstance(event, t.Discard):
        yield Decision(NOTE, fact("table.discarded", [event.tile]), (), "riichi-conditions")
    elif isinstance(event, t.ConcealedKan):
        yield Decision(NOTE, t.event_fact(before, event), why, "riichi-conditions")


def _refused(refused: RefusedMove) -> Decision:
    why = why_refused(refused)
    if refused.by_coach:
        return Decision(PARTLY, fact("table.coach_stepped_in"), why, _lesson(refused.facts))
    return Decision(WRONG, fact("table.refused"), why, _lesson(refused.facts))


def _passes(before: t.Table, event: t.Event, seat: Wind, events: list[t.Event]) -> bool:
    """Whether this event is the one that takes another player's tile out of reach."""
    if before.turn is seat or before.phase not in (t.Phase.DISCARDED, t.Phase.KAN) or before.result:
        return False
    if isinstance(event, t.Ron):
        return not any(isinstance(each, t.Ron) and each.seat is seat for each in events)
    return not isinstance(event, t.Stick | t.ForgetStick)


def _passed(table: t.Table, seat: Wind) -> Iterator[Decision]:
    tile = table.tile
    if tile is None or tile.kind not in table.player(seat).waits:
        return
    ruling = t.may_win(table, seat)
    if ruling.allowed:
        cost = "table.furiten_for_good" if table.player(seat).riichi else "table.furiten_for_now"
        yield Decision(WRONG, fact("table.passed_win", [tile]), (fact(cost),), "furiten")
    else:
        yield Decision(RIGHT, fact("table.held_back", [tile]), ruling.facts, _lesson(ruling.facts))


def _judged(before: t.Table, event: t.Event, after: t.Table, seat: Wind) -> Iterator[Decision]:
    player = before.player(seat)
    match event:
        case t.Riichi():
            yield Decision(RIGHT, fact("table.spoke"), after.notes, "declaration-order")
        case t.Stick():
            yield Decision(RIGHT, fact("table.placed_stick"), (), "stick-placement")
        case t.Discard():
            yield from _discarded(before, event, after, seat)
        case t.ConcealedKan() if player.in_riichi:
            what = fact("table.made_kan", [event.tile])
            yield Decision(RIGHT, what, _kan_ruling(before, event).facts, "ankan-after-riichi")
        case t.Chii() | t.Pon() | t.OpenKan() | t.ConcealedKan() | t.AddedKan():
            yield Decision(NOTE, t.event_fact(before, event), (), "first-yaku")
        case t.Ron() | t.Tsumo() if any(each.seat is seat for each in after.claims):
            what = fact("table.won", [] if before.tile is None else [before.tile])
            if player.in_riichi:
                yield Decision(RIGHT, what, (t.ippatsu_of(before, seat)[1],), "ippatsu")
            else:
                yield Decision(RIGHT, what, (), "first-yaku")


def _kan_ruling(table: t.Table, kan: t.ConcealedKan | t.AddedKan) -> KanRuling:
    assert table.tile is not None
    held = table.player(kan.seat).hand.remove(table.tile)
    return kan_after_riichi(
        held, table.tile, table.rules, kan=kan.tile, wall=table.wall, kans_made=table.kans
    )


def _discarded(before: t.Table, event: t.Discard, after: t.Table, seat: Wind) -> Iterator[Decision]:
    player, now, tile = before.player(seat), after.player(seat), [event.tile]
    if before.tile is not None and t.may_win(before, seat).allowed:
        yield Decision(WRONG, fact("table.passed_win", [before.tile]), (), "furiten")
        return
    is_ready = now.waits and not now.dead
    waiting = (fact("wait.ready", now.waits), *t.furiten_of(after, seat)) if is_ready else ()
    if player.in_riichi:
        kans = [kan for kan in bots.own_kans(before, seat) if kan.tile is event.tile.kind]
        for ruling in [_kan_ruling(before, kan) for kan in kans]:
            code = "table.left_good_kan" if ruling.allowed else "table.left_bad_kan"
            yield Decision(RIGHT, fact(code, tile), ruling.facts, "ankan-after-riichi")
        if player.must_turn:
            yield Decision(RIGHT, fact("table.turned_again", tile), (), "declaration-order")
        elif not kans:
            yield Decision(RIGHT, fact("table.kept_locked", tile), (), "locked-hand")
    elif player.riichi:
        yield Decision(RIGHT, fact("table.turned", tile), waiting, "declaration-order")
    elif now.waits or player.dead or not (ready := ready_discards(player.hand, before.rules)):
        yield Decision(NOTE, fact("table.discarded", tile), waiting, "riichi-conditions")
    else:
        better = tuple(fact("riichi.discard", [kind], [waits]) for kind, waits in ready.items())
        yield Decision(NOTE, fact("table.missed_ready", tile), better, "riichi-conditions")

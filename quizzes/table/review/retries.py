"""A mistake as a question, on the very position. No Django.

A kind is asked only if it marks the player's choice wrong and the review's right, so that the
question and the review never disagree.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from quizzes.kinds.base import Problem
from quizzes.kinds.dealing import pose
from quizzes.kinds.formats import NO
from quizzes.kinds.situation import Arrival, Situation, Status, TableTiles
from quizzes.play import advice, runs
from quizzes.play.review import Fault, Finding
from quizzes.play.view import seen_from
from quizzes.rules import Basis, ImpossibleError, Tile, Wind
from quizzes.rules import table as t

# The acts that riichi forbids, by their tokens in the question on a locked hand.
_LOCKED_OUT: dict[type, str] = {t.Discard: "other", t.Chii: "chii", t.Pon: "pon"}


class Candidate(NamedTuple):
    kind: str
    situation: Situation
    agrees: Callable[[Problem], bool]


def question_on(
    finding: Finding, seat: Wind, tables: Sequence[t.Table], events: Sequence[t.Event]
) -> Problem | None:
    """`tables` and `events` are those of the whole hand."""
    for kind, situation, agrees in _candidates(finding, seat, tables, events):
        with suppress(ImpossibleError):
            if agrees(problem := pose(kind, situation, finding.table.rules)):
                return _with_model_answer(problem, finding.better_tile)
    return None


def _with_model_answer(problem: Problem, better: Tile | None) -> Problem:
    """Of several right discards, the one to show as the answer is the one that the review named."""
    if better is None:
        return problem
    key = sorted(problem.solution.key, key=lambda answer: answer != (str(better.kind),))
    return replace(problem, solution=replace(problem.solution, key=tuple(key)))


def _candidates(
    finding: Finding, seat: Wind, tables: Sequence[t.Table], events: Sequence[t.Event]
) -> Iterator[Candidate]:
    table, played = finding.table, finding.played
    shown = _situation(table, seat)
    if finding.skill == "procedure.locked-hand" and type(played) in _LOCKED_OUT:
        run = _last_go_round(finding.at, seat, tables, events)
        yield Candidate(
            "procedure", Situation(ask="locked", play=run), _lacks(_LOCKED_OUT[type(played)])
        )
    elif table.turn is not seat:
        if finding.fault is Fault.NO_YAKU:
            yield Candidate("call", _on_offer(shown, table), _starts_with("pass"))
        elif finding.fault is Fault.MISSED_WIN or isinstance(played, t.Ron):
            answers = ["ron"] if finding.fault is Fault.MISSED_WIN else ["tsumo", "neither"]
            run = _last_go_round(finding.at, seat, tables, events)
            yield Candidate("furiten", Situation(play=run), _starts_with(*answers))
    elif finding.fault is Fault.FOUL:
        yield from _on_a_foul(finding, seat)
    elif finding.fault is Fault.MISSED_WIN:
        yield Candidate("waits", Situation(hand=shown.held), _holds(str(shown.extra.kind)))
    elif finding.fault is Fault.MISSED_RIICHI:
        yield Candidate("judgement", shown, _starts_with(advice.Choice.RIICHI))
    elif finding.better_tile is not None:
        yield from _on_a_discard(finding, seat, shown)


def _on_a_discard(finding: Finding, seat: Wind, shown: Situation) -> Iterator[Candidate]:
    assert isinstance(finding.played, t.Discard)
    assert finding.better_tile is not None
    mine, better = (str(finding.played.tile.kind),), (str(finding.better_tile.kind),)
    banned = {(str(kind),) for kind in finding.table.banned}

    def prefers_the_better(problem: Problem) -> bool:
        key = problem.solution.key
        return better in key and not problem.mark(mine) and banned.isdisjoint(key)

    threats = advice.sight_of(finding.table, seat).threats
    if finding.fault is Fault.DANGER:
        # A question shows one riichi, so with two it would leave out part of the danger.
        if len(threats) == 1:
            yield Candidate(
                "danger", _against(threats[0], shown, finding.table), prefers_the_better
            )
        return
    if finding.basis is Basis.ADVICE and len(threats) == 1:
        facing = _against(threats[0], shown, finding.table)
        yield Candidate("judgement", facing, _starts_with(advice.Choice.PUSH))
    for ask in ("", "value", "deeper"):
        yield Candidate("discard", replace(shown, ask=ask), prefers_the_better)


def _on_a_foul(finding: Finding, seat: Wind) -> Iterator[Candidate]:
    """Those that come of misjudging the tiles. A slip of the hand makes no question."""
    if isinstance(finding.played, t.ConcealedKan):
        shown = replace(_bare(finding.table, seat), subject=finding.played.tile)
        yield Candidate("kan", shown, _starts_with(NO.token))
    elif finding.skill.startswith("riichi."):
        table = finding.table
        shown = _bare(table, seat).with_status(points=table.player(seat).points)
        tile = str(finding.played.tile.kind) if isinstance(finding.played, t.Discard) else None

        def forbids_it(problem: Problem) -> bool:
            verdict, *discards = problem.solution.key[0]
            return verdict == NO.token or (tile is not None and tile not in discards)

        yield Candidate("riichi", shown, forbids_it)


def _starts_with(*tokens: str) -> Callable[[Problem], bool]:
    return lambda problem: all(answer[0] in tokens for answer in problem.solution.key)


def _holds(token: str) -> Callable[[Problem], bool]:
    return lambda problem: token in problem.solution.key[0]


def _lacks(token: str) -> Callable[[Problem], bool]:
    return lambda problem: token in problem.solution.format.tokens and not _holds(token)(problem)


def _bare(table: t.Table, seat: Wind) -> Situation:
    hand, drawn = runs.hand_and_draw(table, seat)
    status = Status(seat=seat, round=table.round, wall=table.wall)
    return Situation(hand=hand, tile=drawn, status=status)


def _situation(table: t.Table, seat: Wind) -> Situation:
    """Every tile in the seat's view, each in one place."""
    river = table.player(seat).discards
    elsewhere = Counter(advice.in_view(table, seat)) - Counter(table.dora + river)
    on_table = TableTiles(dora=table.dora, river=river, elsewhere=_in_order(elsewhere))
    return replace(_bare(table, seat), on_table=on_table)


def _in_order(tiles: Counter[Tile]) -> tuple[Tile, ...]:
    return tuple(sorted(tiles.elements()))


def _on_offer(shown: Situation, table: t.Table) -> Situation:
    assert table.tile is not None
    elsewhere = Counter(shown.on_table.elsewhere) - Counter([table.tile])
    offered = replace(shown, tile=table.tile, arrival=Arrival.DISCARDED, discarder=table.turn)
    return offered.with_table_tiles(elsewhere=_in_order(elsewhere))


def _against(threat: advice.Threat, shown: Situation, table: t.Table) -> Situation:
    """With the discards of the player in riichi, and those made since, set apart."""
    rival, river = table.player(threat.seat), list(shown.on_table.river)
    elsewhere = Counter(shown.on_table.elsewhere) - Counter(rival.discards)
    passed = Counter(rival.since_riichi)
    for tile in (passed & Counter(river)).elements():
        if elsewhere[tile] < passed[tile]:  # The player discarded it themselves.
            river.reverse()
            river.remove(tile)
            river.reverse()
            elsewhere[tile] += 1
    passed &= elsewhere
    on_table = replace(
        shown.on_table,
        river=tuple(river),
        riichi_river=rival.river,
        passed=_in_order(passed),
        elsewhere=_in_order(elsewhere - passed),
    )
    return replace(shown.with_status(riichi_seat=threat.seat), on_table=on_table)


def _last_go_round(
    at: int, seat: Wind, tables: Sequence[t.Table], events: Sequence[t.Event]
) -> str:
    """As a run of play, from the seat's last draw, with the other hands hidden."""
    draws = [n for n in range(at) if isinstance(each := events[n], t.Draw) and each.seat is seat]
    first, start = 0, tables[0]
    if draws:
        # The table before the draw is unsettled: a riichi or a passed tile has yet to count.
        first, drawn = draws[-1], tables[draws[-1] + 1]
        player = drawn.player(seat)._replace(hand=runs.hand_and_draw(drawn, seat)[0])
        start = drawn.seated(seat, player)._replace(wall=drawn.wall + 1)
    run = [
        t.Draw(each.seat) if isinstance(each, t.Draw) and each.seat is not seat else each
        for each in events[first:at]
        if not isinstance(each, t.Ron)
    ]
    return runs.write(seen_from(start, seat), run, seat)

"""A problem as it is printed. Paper cannot step through a run of play, so it shows the end."""

from dataclasses import replace
from typing import NamedTuple

from quizzes.display.board import Board, Seat, board_of
from quizzes.display.status import status_facts
from quizzes.kinds.base import Problem
from quizzes.kinds.situation import Situation, Status
from quizzes.play import runs
from quizzes.rules import Fact, Hand, Ruleset, Tile, Wind
from quizzes.tiles.layout import Call, as_river, trace_calls


class PrintedRun(NamedTuple):
    steps: list[tuple[Fact, ...]]
    board: Board
    status: list[Fact]  # the wall, counters and sticks
    seats: list[tuple[Seat, list[Call | None]]]  # from East, with the calls that made their melds
    holder: Wind | None  # of `hand`
    reader: Wind | None  # None for a referee or an onlooker
    hand: Hand | None
    drawn: Tile | None


class Item(NamedTuple):
    problem: Problem
    run: PrintedRun | None
    situation: Situation  # without the run


def item_of(problem: Problem) -> Item:
    play = problem.situation.play
    run = _printed_run(play, problem.rules) if play else None
    return Item(problem, run, replace(problem.situation, play=""))


def _printed_run(play: str, rules: Ruleset) -> PrintedRun:
    run = runs.read(play, rules)
    steps = run.steps
    # The result may be the question's answer.
    table = (steps[-1].table if steps else run.start)._replace(result=None)
    board = board_of(table, None)
    calls = trace_calls([s.melds for s in board.seats], [as_river(s.river) for s in board.seats])
    holder = run.viewer if run.viewer and table.player(run.viewer).known else None
    hand, drawn = runs.hand_and_draw(table, holder) if holder else (None, None)
    status = Status(
        wall=table.wall,
        counters=table.counters or None,
        sticks=table.sticks or None,
    )
    return PrintedRun(
        steps=[step.told for step in steps],
        board=board,
        status=status_facts(Situation(status=status)),
        seats=list(zip(board.seats, calls, strict=True)),
        holder=holder,
        reader=None if run.watching else run.viewer,
        hand=hand,
        drawn=drawn,
    )

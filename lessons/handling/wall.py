"""Building the wall, breaking it, dealing from it and turning up its indicators."""

from dataclasses import replace

from django.utils.translation import gettext as _

from lessons.handling.pictures import Act, Layout, Move, Overhead, Picture, Piece
from lessons.handling.setup import Setup
from quizzes.rules import Ruleset, Wind, wall
from quizzes.tiles import markup
from quizzes.wording.tile_names import tile_name

STACKS_IN_VIEW = 8  # as many as a finger can tell apart on a small phone
BLOCKS_TO_TAKE = 3


def _stack_name(number: int) -> str:
    return _("Stack %(number)s from the right") % {"number": number}


def _side(length: int, height: int) -> Layout:
    name = _("%(length)s long and %(height)s high") % {"length": length, "height": height}
    return Layout(f"{length}x{height}", markup.wall_side(length, height, name), is_wide=True)


def build(setup: Setup, rules: Ruleset) -> Act:
    right = _side(wall.SIDE_LENGTH, wall.STACK_HEIGHT)
    offered = (_side(wall.SIDE_LENGTH, 1), _side(13, wall.STACK_HEIGHT), right, _side(11, 3))
    return Act(
        [Move("side", Picture(layouts=offered), "layouts", (right.token,))],
        Picture(overhead=Overhead(viewer=setup.seat)),
    )


def break_open(setup: Setup, rules: Ruleset) -> Act:
    roll = sum(setup.dice)
    last, table = wall.last_counted(roll), Overhead(viewer=setup.seat, dice=setup.dice)
    stacks = [
        Piece(str(number), _stack_name(number), wall.STACK_HEIGHT)
        for number in range(1, max(STACKS_IN_VIEW, roll + 1) + 1)
    ]
    side = Picture(overhead=table, pieces=tuple(stacks), caption=_("The right end of that side"))
    dead = wall.dead_wall(roll)
    for stack in dead:
        if stack.side is last.side:
            stacks[stack.number - 1] = stacks[stack.number - 1]._replace(state="dead")
    stacks[roll] = stacks[roll]._replace(state="after-gap")
    return Act(
        [
            Move("player", Picture(overhead=table), "seats", (str(last.side),)),
            Move("stack", side, "pieces", (str(last.number),)),
        ],
        replace(side, overhead=replace(table, dead=dead), pieces=tuple(stacks)),
    )


def _dealing(setup: Setup, taken: int) -> Picture:
    """Both sides of the gap, in blocks. Those up to 0 are in the dead wall."""
    roll, pieces = sum(setup.dice), []
    for number in range(-1, BLOCKS_TO_TAKE + 2):
        if number < 1:
            name = _("Block %(number)s to the right of the gap") % {"number": 1 - number}
            state = "dead"
        else:
            name = _("Block %(number)s to the left of the gap") % {"number": number}
            state = ("gone " if number <= taken else "") + ("after-gap" if number == 1 else "")
        pieces.append(Piece(str(number), name, wall.BLOCK_STACKS * wall.STACK_HEIGHT, state))
    table = Overhead(
        viewer=setup.seat,
        dice=setup.dice,
        dead=wall.dead_wall(roll),
        gone=[stack for number in range(1, taken + 1) for stack in wall.block(roll, number)],
        holders=[wall.counted_seat(number) for number in range(1, taken + 1)],
    )
    return Picture(overhead=table, pieces=tuple(pieces))


def deal(setup: Setup, rules: Ruleset) -> Act:
    moves = []
    for number in range(1, BLOCKS_TO_TAKE + 1):
        picture = _dealing(setup, number - 1)
        moves.append(Move("player", picture, "seats", (str(wall.counted_seat(number)),)))
        moves.append(Move("block", picture, "pieces", (str(number),)))
    return Act(moves, _dealing(setup, BLOCKS_TO_TAKE))


def _single_tiles(stacks: int) -> list[Piece]:
    """In the order of drawing: the top of each stack, then the tile under it."""
    names = (_("%(stack)s, top tile"), _("%(stack)s, bottom tile"))
    return [
        Piece(f"{number}.{level}", name % {"stack": _stack_name(number)}, 1)
        for number in range(1, stacks + 1)
        for level, name in enumerate(names)
    ]


def last_tiles(setup: Setup, rules: Ruleset) -> Act:
    pieces, moves = _single_tiles(5), []
    caption = _("The deal goes on from the right")
    dealers = [place for place, wind in enumerate(wall.LAST_TAKERS) if wind is Wind.EAST]
    places = (*dealers, wall.LAST_TAKERS.index(Wind.SOUTH))
    for name, place in zip(("thirteenth", "fourteenth", "south"), places, strict=True):
        picture = Picture(pieces=tuple(pieces), caption=caption)
        moves.append(Move(name, picture, "pieces", (pieces[place].token,)))
        pieces[place] = pieces[place]._replace(state="gone")
    return Act(moves, Picture(pieces=tuple(pieces), caption=caption))


def ura(setup: Setup, rules: Ruleset) -> Act:
    """The break is at the dead wall's left end, so the indicator is counted from there."""
    pieces = _single_tiles(wall.DEAD_STACKS)
    top = (wall.DEAD_STACKS - wall.INDICATOR_STACK) * wall.STACK_HEIGHT
    pictures = []
    for place, face in enumerate(setup.tile, top):
        name = f"{pieces[place].name}: {tile_name(face)}"
        pieces[place] = pieces[place]._replace(face=face, name=name)
        pictures.append(Picture(pieces=tuple(pieces), caption=_("Dead wall")))
    before, after = pictures
    return Act([Move("tile", before, "pieces", (pieces[top + 1].token,))], after)

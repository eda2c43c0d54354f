"""A remark on the tiles: the position as it was, and the player's choice beside the better one."""

from itertools import islice
from typing import NamedTuple

from django.utils.translation import gettext, pgettext

from quizzes.play import runs
from quizzes.play.review import Fault, Finding
from quizzes.rules import Acceptance, Fact, Meld, Tile, Wind, fact
from quizzes.rules import table as t
from quizzes.tiles.layout import unbroken_lengths

PLAYED, BETTER = "played", "better"


class Choice(NamedTuple):
    words: str
    tile: Tile | None = None
    leaves: Acceptance | None = None  # after a discard, if the count is what tells two apart


class HeldTile(NamedTuple):
    tile: Tile
    mark: str = ""  # PLAYED or BETTER
    is_drawn: bool = False


class Position(NamedTuple):
    status: list[Fact]
    dora: tuple[Tile, ...]
    rivers: dict[Wind, tuple[t.Discarded, ...]]  # those that the remark may turn on
    passed: list[Tile]  # since a riichi, and so safe against it
    held: list[list[HeldTile]]
    melds: tuple[Meld, ...]
    on_offer: Tile | None


def held_tiles(table: t.Table, seat: Wind, finding: Finding | None = None) -> list[list[HeldTile]]:
    """The concealed tiles, in the parts between which a row may break."""
    hand, drawn = runs.hand_and_draw(table, seat)
    held = [HeldTile(tile) for tile in hand.tiles]
    if drawn is not None:
        held.append(HeldTile(drawn, is_drawn=True))
    for tile, mark in _marks(finding).items() if finding else ():
        # Of several copies, the last is marked, which is the drawn one if any is.
        if places := [place for place, each in enumerate(held) if each.tile is tile]:
            held[places[-1]] = held[places[-1]]._replace(mark=mark)
    left = iter(held)
    *first, _last = unbroken_lengths(hand.tiles)
    return [*(list(islice(left, length)) for length in first), list(left)]


def _marks(finding: Finding) -> dict[Tile, str]:
    marks = {}
    # In a faulty declaration it is the way of discarding that was wrong, and not the tile.
    blames_the_tile = finding.skill != "procedure.declaration-order"
    if blames_the_tile and isinstance(finding.played, t.Discard | t.ConcealedKan | t.AddedKan):
        marks[finding.played.tile] = PLAYED
    better = finding.table.tile if _is_missed_tsumo(finding) else finding.better_tile
    if better is not None:
        marks[better] = BETTER
    return marks


def _is_missed_tsumo(finding: Finding) -> bool:
    return any(isinstance(each, t.Tsumo) for each in finding.better)


def position_of(finding: Finding, seat: Wind) -> Position:
    table = finding.table
    in_riichi = [other for other in t.others(seat) if table.player(other).riichi]
    status = [
        fact("status.round", wind=table.round),
        fact("status.dealer" if seat is Wind.EAST else "status.seat", seat=seat),
        fact("status.wall", count=table.wall),
        *(fact("status.in_riichi", seat=other) for other in in_riichi),
    ]
    if table.player(seat).in_riichi:
        status.append(fact("status.riichi"))
    rivers = [seat, *in_riichi] if finding.fault is not Fault.DANGER else in_riichi
    is_on_offer = table.turn is not seat and table.phase in (t.Phase.DISCARDED, t.Phase.KAN)
    return Position(
        status=status,
        dora=table.dora,
        rivers={each: river for each in rivers if (river := table.player(each).river)},
        passed=_passed(table, in_riichi) if finding.fault is Fault.DANGER else [],
        held=held_tiles(table, seat, finding),
        melds=table.player(seat).hand.melds,
        on_offer=table.tile if is_on_offer else None,
    )


def _passed(table: t.Table, in_riichi: list[Wind]) -> list[Tile]:
    """With several, those since the last of them."""
    since = min((table.player(seat).since_riichi for seat in in_riichi), key=len, default=())
    return sorted({tile.kind for tile in since})


def choices_in(finding: Finding) -> tuple[Choice, Choice] | None:
    """What was played, and what was better. None for a foul, whose facts say what was due."""
    if finding.fault in (Fault.FOUL, Fault.OWN_RULES):
        return None
    played = _choice(finding.played, finding.table)
    better = _choice(finding.better[0] if finding.better else None, finding.table)
    if finding.fault is Fault.MISSED_RIICHI:
        played = played._replace(words=gettext("Stay silent"))
        better = better._replace(tile=finding.better_tile)
    if finding.compared:
        mine, theirs = finding.compared
        return played._replace(leaves=mine.acceptance), better._replace(leaves=theirs.acceptance)
    return played, better


def _choice(act: t.Event | None, table: t.Table) -> Choice:
    match act:
        case t.Discard(tile=tile):
            return Choice(pgettext("an act", "Discard"), tile)
        case t.Riichi():
            return Choice(gettext("Riichi"))
        case t.Ron():
            return Choice(gettext("Ron"), table.tile)
        case t.Tsumo():
            return Choice(gettext("Tsumo"), table.tile)
        case t.Chii(tile=tile):
            return Choice(gettext("Chii"), tile)
        case t.Pon(tile=tile):
            return Choice(gettext("Pon"), tile)
        case t.OpenKan(tile=tile) | t.ConcealedKan(tile=tile) | t.AddedKan(tile=tile):
            return Choice(gettext("Kan"), tile)
    return Choice(pgettext("let a discard go by", "Pass"))

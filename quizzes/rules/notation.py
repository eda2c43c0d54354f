"""Tiles as text: `123m456p789s1z`, with `0` for a red five."""

import re
from collections.abc import Iterable
from itertools import groupby

from quizzes.rules.facts import ImpossibleError, fact
from quizzes.rules.tileset import BY_NAME, Tile

MAX_LENGTH = 500
_BLOCK = re.compile(r"([0-9]+)([mpsz]?)|(\S)")


def tiles(text: str) -> tuple[Tile, ...]:
    """The tiles that `text` names, in the order written."""
    if len(text) > MAX_LENGTH:
        message = f"tile notation is limited to {MAX_LENGTH} characters"
        raise ImpossibleError(message, fact("impossible.too_long", limit=MAX_LENGTH))
    found: list[Tile] = []
    for ranks, suit, stray in _BLOCK.findall(text):
        if stray:
            message = f"{stray!r} is not tile notation: write digits, then m, p, s or z"
            raise ImpossibleError(message, fact("impossible.notation", text=stray))
        if not suit:
            message = f"{ranks} needs a suit letter after it: m, p, s or z"
            raise ImpossibleError(message, fact("impossible.no_suit", text=ranks))
        for rank in ranks:
            if rank + suit not in BY_NAME:
                message = f"there is no tile {rank}{suit}: honours are 1z to 7z"
                raise ImpossibleError(message, fact("impossible.no_such_tile", text=rank + suit))
            found.append(BY_NAME[rank + suit])
    return tuple(found)


def tile(text: str) -> Tile:
    found = tiles(text)
    if len(found) != 1:
        message = f"expected one tile, not {len(found)}"
        raise ImpossibleError(message, fact("impossible.one_tile", count=len(found)))
    return found[0]


def write(some: Iterable[Tile]) -> str:
    """The inverse of `tiles`; the order is kept."""
    return "".join(
        "".join(["0" if each.red else str(each.rank) for each in block]) + suit
        for suit, block in groupby(some, lambda each: each.suit)
    )

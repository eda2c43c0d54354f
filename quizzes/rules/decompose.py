"""The one decomposer: every way to split concealed tiles into sets and a pair.

Tiles come as packed counts (see `Tile.unit`). Suits do not interact, so each is solved alone and
cached by its nine counts.
"""

from functools import lru_cache
from itertools import product

from quizzes.rules.groups import PAIRS, SEQUENCES, SINGLES, TRIPLETS, Group
from quizzes.rules.tileset import KINDS, ORPHANS, Tile

Split = tuple[Group, ...]

_CACHED = 1 << 16
_SUIT = (1 << 36) - 1
_HONOURS = 1 << 36  # marks a suit that has no sequences
_ONES = sum(kind.unit for kind in KINDS)
_ORPHANS = sum(kind.unit for kind in ORPHANS)
_NOT_ORPHANS = 15 * (_ONES - _ORPHANS)
_FIRSTS = (0, 9, 18, 27)  # the index of each suit's first kind
_FORMS = (PAIRS, TRIPLETS, SEQUENCES)


def _size(counts: int) -> int:
    # The sum of a number's hexadecimal digits is that number modulo 15.
    return (counts & _SUIT) % 15


@lru_cache(maxsize=_CACHED)
def _solve(suit: int) -> tuple[tuple[tuple[int, int], ...], ...]:
    """Each split of one suit, as (form, place) pairs. It has a pair if its size calls for one."""
    if not suit & _SUIT:
        return ((),)
    place = ((suit & -suit).bit_length() - 1) // 4
    shift = 4 * place
    count = suit >> shift & 15
    room = 0
    if place < 7 and not suit & _HONOURS:
        room = min(suit >> shift + 4 & 15, suit >> shift + 8 & 15)
    splits: list[tuple[tuple[int, int], ...]] = []
    # The lowest tile's copies go to a pair, a triplet or both; all the others start sequences.
    for pairs in (0, 1) if _size(suit) % 3 == 2 else (0,):
        for triplets in (1, 0):
            runs = count - 2 * pairs - 3 * triplets
            if 0 <= runs <= room:
                head = ((0, place),) * pairs + ((1, place),) * triplets + ((2, place),) * runs
                rest = _solve(suit - (count + 0x110 * runs << shift))
                splits += [head + tail for tail in rest]
    return tuple(splits)


@lru_cache(maxsize=_CACHED)
def _suit_splits(suit: int, first: int) -> tuple[Split, ...]:
    return tuple(
        [tuple([_FORMS[form][first + place] for form, place in split]) for split in _solve(suit)]
    )


@lru_cache(maxsize=_CACHED)
def _suit_waits(suit: int) -> tuple[int, ...]:
    """The places at which one more tile completes this suit."""
    # A set adds a multiple of three to the sum of places, so without a pair that sum fixes which
    # third of the places can work.
    places = range(7 if suit & _HONOURS else 9)
    if not suit & _HONOURS and _size(suit) % 3 == 2:
        total = _size(suit & 0x0F00F00F0) + 2 * _size(suit & 0xF00F00F00)
        places = places[-total % 3 :: 3]
    near = suit & _SUIT
    near |= near << 4 | near >> 4
    return tuple([p for p in places if near >> 4 * p & 15 and _solve(suit + (1 << 4 * p))])


def _suits(counts: int) -> tuple[int, int, int, int]:
    return counts & _SUIT, counts >> 36 & _SUIT, counts >> 72 & _SUIT, counts >> 108 | _HONOURS


def splits(counts: int) -> list[Split]:
    """Every split of a complete hand's concealed tiles; none if they are not complete."""
    suits = _suits(counts)
    found = [m + p + s + z for m, p, s, z in product(*map(_suit_splits, suits, _FIRSTS))]
    # Each suit was solved alone, so between them they may hold no pair, or several.
    if found and sum([_size(suit) % 3 for suit in suits]) != 2:
        found = []
    if _is_seven_pairs(counts):
        found.append(tuple(PAIRS[k.index] for k in _kinds_in(counts)))
    elif _is_thirteen_orphans(counts):
        found.append(
            tuple((PAIRS if counts & 2 * k.unit else SINGLES)[k.index] for k in _kinds_in(counts))
        )
    return found


def completing(counts: int) -> list[Tile]:
    """The kinds that would complete these concealed tiles, whether or not a copy is left."""
    found: list[Tile] = []
    pair_suits = []
    short_suits = []
    for number, suit in enumerate(_suits(counts)):
        spare = (suit & _SUIT) % 15 % 3
        if spare == 1 or not _solve(suit):
            short_suits.append((number, suit))
        elif spare:
            pair_suits.append((number, suit))
    # Either one suit is short and at most one other holds the pair, or two suits hold a pair
    # and either may grow.
    if len(short_suits) == 1 and len(pair_suits) == (_size(short_suits[0][1]) % 3 == 2):
        growing = short_suits
    else:
        growing = pair_suits if not short_suits and len(pair_suits) == 2 else []
    for number, suit in growing:
        found += [KINDS[9 * number + place] for place in _suit_waits(suit)]
    singles = counts & _ONES
    if singles.bit_count() == 1 and _is_seven_pairs(counts + singles):
        found = sorted({*found, KINDS[singles.bit_length() // 4]})
    elif not counts & _NOT_ORPHANS:
        found += [kind for kind in ORPHANS if _is_thirteen_orphans(counts + kind.unit)]
    return found


def _is_seven_pairs(counts: int) -> bool:
    return not counts & ~(2 * _ONES) and counts.bit_count() == 7


def _is_thirteen_orphans(counts: int) -> bool:
    spare = counts - _ORPHANS
    return spare > 0 and spare.bit_count() == 1 and bool(spare & _ORPHANS)


def _kinds_in(counts: int) -> list[Tile]:
    return [kind for kind in KINDS if counts & 15 * kind.unit]

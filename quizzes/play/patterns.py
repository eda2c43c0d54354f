"""Recipes for complete hands that are likely to have a given yaku. The rules have the last word."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import NamedTuple

from quizzes.play.hands import (
    ALL_PAIRS,
    ALL_SEQUENCES,
    ALL_TRIPLETS,
    USUAL_SETS,
    Block,
    complete_hand,
)
from quizzes.play.stock import Stock
from quizzes.rules import Hand, Tile, tiles
from quizzes.rules.tileset import DRAGONS, KINDS, ORPHANS, WINDS


class Recipe(NamedTuple):
    blocks: Sequence[Block] = ()
    sets: Sequence[Block] = USUAL_SETS
    pairs: Sequence[Block] = ALL_PAIRS


def _from(keep: Callable[[Block], bool]) -> Recipe:
    return Recipe((), list(filter(keep, USUAL_SETS)), list(filter(keep, ALL_PAIRS)))


def _triplets(kinds: Iterable[Tile]) -> list[Block]:
    return [(kind,) * 3 for kind in kinds]


def _each_suit(ranks: str) -> Recipe:
    return Recipe([tiles(ranks + suit) for suit in "mps"])


def _straight(rng: Random) -> Recipe:
    suit = rng.choice("mps")
    return Recipe([tiles(ranks + suit) for ranks in ("123", "456", "789")])


def _little_dragons(rng: Random) -> Recipe:
    pair, *others = rng.sample(DRAGONS, 3)
    return Recipe([(pair, pair), *_triplets(others)])


def _flushes(honours: str) -> list[Recipe]:
    def flush(suits: str) -> Recipe:
        return _from(lambda block: block[0].suit in suits)

    return [flush(suit + honours) for suit in "mps"]


_SIMPLES = _from(lambda block: all(tile.is_simple for tile in block))
_OUTSIDE = _from(lambda block: not all(tile.is_simple for tile in block))
_TERMINAL = _from(lambda block: any(tile.is_terminal for tile in block))
_ORPHANS = _from(lambda block: not any(tile.is_simple for tile in block))
_HALF_FLUSHES, _FULL_FLUSHES = _flushes("z"), _flushes("")

RECIPES: dict[str, Callable[[Random], Recipe]] = {
    "plain": lambda rng: Recipe(),
    "valueless": lambda rng: Recipe(_triplets([rng.choice(ORPHANS[:6])])),
    "pinfu": lambda rng: Recipe((), ALL_SEQUENCES, ALL_PAIRS[:27]),
    "tanyao": lambda rng: _SIMPLES,
    "dragon": lambda rng: Recipe(_triplets([rng.choice(DRAGONS)])),
    "wind": lambda rng: Recipe(_triplets([rng.choice(WINDS[:2] + WINDS)])),
    "iipeikou": lambda rng: Recipe([rng.choice(ALL_SEQUENCES)] * 2),
    "chiitoitsu": lambda rng: Recipe(rng.sample(ALL_PAIRS, 7)),
    "sanshoku": lambda rng: _each_suit("123456789"[rng.randrange(7) :][:3]),
    "ittsu": _straight,
    "chanta": lambda rng: _OUTSIDE,
    "toitoi": lambda rng: Recipe((), ALL_TRIPLETS),
    "sanankou": lambda rng: Recipe(_triplets(rng.sample(KINDS, 3)), ALL_SEQUENCES),
    "sanshoku_doukou": lambda rng: _each_suit(rng.choice("123456789") * 3),
    "shousangen": _little_dragons,
    "honroutou": lambda rng: _ORPHANS,
    "honitsu": lambda rng: rng.choice(_HALF_FLUSHES),
    "junchan": lambda rng: _TERMINAL,
    "ryanpeikou": lambda rng: Recipe(rng.sample(ALL_SEQUENCES, 2) * 2),
    "chinitsu": lambda rng: rng.choice(_FULL_FLUSHES),
}


def patterned_hand(
    stock: Stock, name: str, *, calls: int = 0, open_kans: int = 0, concealed_kans: int = 0
) -> Hand:
    blocks, sets, pairs = RECIPES[name](stock.rng)
    return complete_hand(
        stock,
        blocks,
        sets=sets,
        pairs=pairs,
        calls=calls,
        open_kans=open_kans,
        concealed_kans=concealed_kans,
    )

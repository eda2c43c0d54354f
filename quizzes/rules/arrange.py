"""Sort an unfinished hand into sets and part-sets, as a player would to see how far off it is."""

from functools import lru_cache
from itertools import groupby

from quizzes.rules.hands import Hand
from quizzes.rules.tileset import Tile

Blocks = tuple[tuple[Tile, ...], ...]

# The steps from a block's first tile to its others, and how much the block is worth having.
_BLOCKS = (((0, 0), 9), ((1, 2), 9), ((0,), 4), ((1,), 4), ((2,), 3), ((), 0))


@lru_cache(maxsize=4096)
def _best(suit: tuple[Tile, ...]) -> tuple[int, Blocks]:
    if not suit:
        return 0, ()
    options = []
    for steps, worth in _BLOCKS:
        block, rest = [suit[0]], list(suit[1:])
        for step in steps:
            found = next((tile for tile in rest if tile.index == suit[0].index + step), None)
            if found is None or (step and found.is_honour):
                break
            rest.remove(found)
            block.append(found)
        else:
            rest_worth, blocks = _best(tuple(rest))
            options.append((worth + rest_worth, (tuple(block), *blocks)))
    return max(options, key=lambda option: option[0])


def arrange(hand: Hand) -> Blocks:
    suits = groupby(hand.tiles, lambda tile: tile.suit)
    concealed = [block for _, suit in suits for block in _best(tuple(suit))[1]]
    return (*concealed, *(meld.tiles for meld in hand.melds))

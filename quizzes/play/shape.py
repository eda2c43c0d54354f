"""A rough measure of how near some tiles are to a complete hand. It is taste, not a rule."""

from functools import lru_cache

from quizzes.rules import Hand, Tile

SET = 100
_PAIR, _HEAD, _TWO_SIDED, _CLOSED, _EDGE = 32, 58, 42, 30, 24
_SINGLE = (2, 4, 7, 7, 7, 7, 7, 4, 2)
_SUIT = (1 << 36) - 1


@lru_cache(maxsize=1 << 17)
def _suit_worth(counts: int, honours: bool) -> tuple[int, int]:
    """The best split of one suit, and the best in which a pair may be the hand's own."""
    if not counts:
        return 0, 0
    place = ((counts & -counts).bit_length() - 1) // 4
    here = counts >> 4 * place
    same, second, third = here & 15, here & 0xF0, here & 0xF00
    blocks = [(1, 0 if honours else _SINGLE[place])]
    blocks += [(2, _PAIR)] * (same >= 2) + [(3, SET)] * (same >= 3)
    if second and not honours:
        blocks.append((0x11, _EDGE if place in (0, 7) else _TWO_SIDED))
    if third and not honours:
        blocks.append((0x111, SET) if second else (0x101, _CLOSED))
    plain = headed = 0
    for block, points in blocks:
        rest, rest_headed = _suit_worth(counts - (block << 4 * place), honours)
        plain = max(plain, points + rest)
        headed = max(headed, points + rest_headed, _HEAD + rest if block == 2 else 0)
    return plain, headed


def worth(counts: int) -> int:
    """Of tiles packed as `Hand.counts`."""
    total = head = 0
    for shift in (0, 36, 72, 108):
        plain, headed = _suit_worth(counts >> shift & _SUIT, shift == 108)
        total += plain
        head = max(head, headed - plain)
    return total + head


def least_useful(hand: Hand, choices: list[Tile]) -> Tile:
    return max(choices, key=lambda tile: (worth(hand.counts - tile.unit), not tile.red))

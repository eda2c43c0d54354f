"""The yaku and yakuman: a table of name, closed han, open han and test."""

from collections.abc import Callable
from typing import NamedTuple

from quizzes.rules.groups import Form, Group, mask
from quizzes.rules.hands import Hand
from quizzes.rules.notation import tiles
from quizzes.rules.reading import Reading, WaitShape
from quizzes.rules.tileset import DRAGONS, ORPHANS, WINDS
from quizzes.rules.wins import Flag, Win

# Sets of kinds, a bit each.
_WINDS, _DRAGONS, _ORPHANS = mask(WINDS), mask(DRAGONS), mask(ORPHANS)
_HONOURS = _WINDS | _DRAGONS
_TERMINALS = _ORPHANS - _HONOURS
_GREEN = mask(tiles("23468s6z"))
_WHITE, _GREEN_DRAGON, _RED = (mask((dragon,)) for dragon in DRAGONS)
_SUITS = tuple(0x1FF << 9 * suit for suit in range(3))
_STRAIGHT = mask(tiles("147m"))
_EACH_SUIT = mask(tiles("1m1p1s"))
_GATES = tuple(sum(tile.unit for tile in tiles("1112345678999" + suit)) for suit in "mps")
_WIND_BITS = {"ESWN"[number]: mask((wind,)) for number, wind in enumerate(WINDS)}


class Pattern:
    """A reading boiled down to sets of kinds, so that each yaku is a short test."""

    def __init__(self, hand: Hand, win: Win, reading: Reading) -> None:
        kinds = runs = triplets = pairs = concealed = kans = twins = unmatched = 0
        outside = True
        by_ron = None if win.tsumo else reading.winning
        for group in reading.groups:
            kinds |= group.kinds
            if not group.kinds & _ORPHANS:
                outside = False
            if group.is_sequence:
                first = group.kinds & -group.kinds
                twins += unmatched & first != 0
                unmatched ^= first
                runs |= first
            elif group.is_alike:
                triplets |= group.kinds
                kans += len(group.tiles) - 3
                if not group.is_open and group is not by_ron:
                    concealed |= group.kinds
            elif len(group.tiles) == 2:
                pairs |= group.kinds
        self.hand, self.win, self.reading, self.closed = hand, win, reading, hand.is_closed
        self.kinds, self.triplets, self.concealed, self.pairs = kinds, triplets, concealed, pairs
        self.runs = runs  # their first tiles
        self.kans, self.outside = kans, outside
        self.twins = twins  # pairs of identical sequences
        self.seat, self.round = _WIND_BITS[win.seat], _WIND_BITS[win.round]
        numbers = kinds & ~_HONOURS
        self.one_suit = numbers != 0 and not numbers & ~_SUITS[(numbers.bit_length() - 1) // 9]


Test = Callable[[Pattern], object]


class Yaku(NamedTuple):
    name: str
    closed_han: int
    open_han: int  # 0: closed hands only
    holds: Test
    # Which groups make the yaku; None if it is the whole hand, or how the hand was won.
    made_by: Callable[[Pattern, Group], object] | None = None
    triplets: int = 0  # the fewest that it needs; scoring does not test a hand with fewer


def _in_all_suits(kinds: int) -> int:
    """The kinds, in every suit, of the ranks that `kinds` has in all three."""
    return (kinds & kinds >> 9 & kinds >> 18 & 0x1FF) * _EACH_SUIT


def _straight(runs: int) -> int:
    for straight in (_STRAIGHT, _STRAIGHT << 9, _STRAIGHT << 18):
        if runs & straight == straight:
            return straight
    return 0


def _starts(group: Group, firsts: int) -> bool:
    return group.is_sequence and bool(firsts >> group.first.index & 1)


def _is_set_of(group: Group, kinds: int) -> bool:
    return group.is_alike and bool(group.kinds & kinds)


def _is_twin(pattern: Pattern, group: Group) -> bool:
    return pattern.reading.groups.count(group) > 1


def is_pinfu(p: Pattern) -> bool:
    return (
        not p.triplets
        and not p.pairs & (_DRAGONS | p.seat | p.round)
        and p.reading.shape is WaitShape.TWO_SIDED
    )


def _value_triplet(name: str, kind: int) -> Yaku:
    return Yaku(name, 1, 1, lambda p: p.triplets & kind, lambda p, g: g.kinds & kind, triplets=1)


# fmt: off
YAKU = (
    Yaku("menzen_tsumo", 1, 0, lambda p: p.win.tsumo),
    Yaku("pinfu", 1, 0, is_pinfu),
    Yaku("iipeikou", 1, 0, lambda p: p.twins == 1, _is_twin),
    Yaku("tanyao", 1, 1, lambda p: not p.kinds & _ORPHANS),
    _value_triplet("haku", _WHITE),
    _value_triplet("hatsu", _GREEN_DRAGON),
    _value_triplet("chun", _RED),
    Yaku("seat_wind", 1, 1, lambda p: p.triplets & p.seat,
         lambda p, g: g.kinds & p.seat, triplets=1),
    Yaku("round_wind", 1, 1, lambda p: p.triplets & p.round,
         lambda p, g: g.kinds & p.round, triplets=1),
    Yaku("chiitoitsu", 2, 0, lambda p: p.pairs.bit_count() == 7),
    Yaku("sanshoku", 2, 1, lambda p: _in_all_suits(p.runs),
         lambda p, g: _starts(g, _in_all_suits(p.runs))),
    Yaku("ittsu", 2, 1, lambda p: _straight(p.runs), lambda p, g: _starts(g, _straight(p.runs))),
    Yaku("chanta", 2, 1, lambda p: p.outside and p.runs and p.kinds & _HONOURS),
    Yaku("toitoi", 2, 2, lambda p: p.triplets.bit_count() == 4,
         lambda p, g: _is_set_of(g, p.triplets), triplets=4),
    Yaku("sanankou", 2, 2, lambda p: p.concealed.bit_count() == 3,
         lambda p, g: _is_set_of(g, p.concealed), triplets=3),
    Yaku("sanshoku_doukou", 2, 2, lambda p: _in_all_suits(p.triplets),
         lambda p, g: _is_set_of(g, _in_all_suits(p.triplets)), triplets=3),
    Yaku("sankantsu", 2, 2, lambda p: p.kans == 3, lambda p, g: g.form is Form.KAN, triplets=3),
    Yaku("shousangen", 2, 2, lambda p: p.triplets and p.kinds & _DRAGONS == _DRAGONS,
         lambda p, g: g.kinds & _DRAGONS, triplets=2),
    Yaku("honroutou", 2, 2, lambda p: not p.kinds & ~_ORPHANS),
    Yaku("honitsu", 3, 2, lambda p: p.one_suit and p.kinds & _HONOURS),
    Yaku("junchan", 3, 2, lambda p: p.outside and p.runs and not p.kinds & _HONOURS),
    Yaku("ryanpeikou", 3, 0, lambda p: p.twins == 2, _is_twin),
    Yaku("chinitsu", 6, 5, lambda p: p.one_suit and not p.kinds & _HONOURS),
)
# fmt: on

# The han of each way of winning, in the order that they are called out.
OCCASIONS = {
    "riichi": 1,
    "double_riichi": 2,
    "open_riichi": 2,
    "double_open_riichi": 3,
    "ippatsu": 1,
    "super_ippatsu": 2,
    "rinshan": 1,
    "chankan": 1,
    "haitei": 1,
    "houtei": 1,
    "tsubame_gaeshi": 1,
}
RENHOU_HAN = 5


def occasions(flags: frozenset[Flag]) -> list[str]:
    names: set[str] = set(flags)
    if Flag.OPEN_RIICHI in flags:
        names -= {"riichi", "double_riichi"}
        if Flag.DOUBLE_RIICHI in flags:
            names ^= {"open_riichi", "double_open_riichi"}
    if Flag.SUPER_IPPATSU in flags:
        names.remove("ippatsu")
    return [name for name in OCCASIONS if name in names]


class Yakuman(NamedTuple):
    name: str
    holds: Test
    doubles: Test = lambda p: False  # where the rules have doubles
    triplets: int = 0


def _is_nine_gates(p: Pattern) -> bool:
    if p.kinds not in _SUITS or p.hand.melds:
        return False
    spare = p.hand.counts + p.win.tile.unit - _GATES[_SUITS.index(p.kinds)]
    return spare > 0 and spare.bit_count() == 1 and spare.bit_length() % 4 == 1


def _waits_on_pair(p: Pattern) -> bool:
    return p.reading.shape is WaitShape.PAIR


YAKUMAN = (
    Yakuman("tenhou", lambda p: "tenhou" in p.win.flags),
    Yakuman("chiihou", lambda p: "chiihou" in p.win.flags),
    Yakuman("open_riichi_fed", lambda p: "open_riichi_fed" in p.win.flags),
    Yakuman("kokushi", lambda p: p.kinds == _ORPHANS, _waits_on_pair),
    Yakuman("suuankou", lambda p: p.concealed.bit_count() == 4, _waits_on_pair, triplets=4),
    Yakuman("daisangen", lambda p: p.triplets & _DRAGONS == _DRAGONS, triplets=3),
    Yakuman(
        "shousuushii",
        lambda p: (p.triplets & _WINDS).bit_count() == 3 and p.pairs & _WINDS,
        triplets=3,
    ),
    Yakuman("daisuushii", lambda p: p.triplets == _WINDS, lambda p: True, triplets=4),
    Yakuman("tsuuiisou", lambda p: not p.kinds & ~_HONOURS),
    Yakuman("chinroutou", lambda p: not p.kinds & ~_TERMINALS, triplets=4),
    Yakuman("ryuuiisou", lambda p: not p.kinds & ~_GREEN),
    Yakuman("chuuren", _is_nine_gates, lambda p: p.hand.counts in _GATES),
    Yakuman("suukantsu", lambda p: p.kans == 4, triplets=4),
)

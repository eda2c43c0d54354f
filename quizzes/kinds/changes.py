"""Small changes to a situation, from which a near twin is picked."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from quizzes.kinds.situation import Situation
from quizzes.play.hands import nearby
from quizzes.play.stock import Stock
from quizzes.rules import Fact, Ruleset, fact
from quizzes.rules.tileset import KINDS

Change = tuple[Situation, Fact]


def one_tile_changed(situation: Situation, rules: Ruleset) -> Iterator[Change]:
    """Each concealed tile swapped for another that is left, the nearest swaps first."""
    hand = situation.held
    stock = Stock(Random(0), rules, situation.visible)
    swaps = [(old, new) for old in dict.fromkeys(hand.tiles) for new in KINDS if stock.left(new)]
    swaps.sort(key=lambda swap: (swap[1] not in nearby(swap[0]), abs(swap[0] - swap[1])))
    for old, new in swaps:
        if new is not old.kind:
            changed = replace(situation, hand=hand.remove(old).add(new))
            yield changed, fact("twin.tile", [old], [[new]])


def wall_changed(situation: Situation, wall: int) -> Change:
    return replace(situation, wall=wall), fact("twin.wall", count=wall)

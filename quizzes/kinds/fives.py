"""Tiles that were written down for one set, as a set with or without red fives would have them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from quizzes.kinds.situation import Situation, TableTiles
from quizzes.rules import Fact, Hand, Meld, Ruleset, Tile, fact
from quizzes.rules.tileset import COPIES, RED_FIVES

_RED_OF = {red.kind: red for red in RED_FIVES}


class Fives:
    """Give it each tile in view once. `notes` says what it changed."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.notes: list[Fact] = []
        self._plain: Counter[Tile] = Counter()

    def fit(self, tile: Tile) -> Tile:
        if tile.red and not self.rules.red_fives:
            self.notes.append(fact("desk.red_as_plain", [tile]))
            return tile.kind
        if self.rules.red_fives and tile in _RED_OF:
            self._plain[tile] += 1
            if self._plain[tile] == COPIES:
                self.notes.append(fact("desk.plain_as_red", [tile]))
                return _RED_OF[tile]
        return tile

    def fit_all(self, some: Iterable[Tile]) -> tuple[Tile, ...]:
        return tuple(map(self.fit, some))

    def fit_hand(self, hand: Hand) -> Hand:
        melds = tuple(Meld(meld.kind, self.fit_all(meld.tiles)) for meld in hand.melds)
        return Hand(self.fit_all(hand.tiles), melds)

    def fit_situation(self, shown: Situation) -> Situation:
        """For one with no run of play. The hand goes first, so that it changes least."""
        on_table = shown.on_table
        return replace(
            shown,
            hand=self.fit_hand(shown.held),
            tile=shown.tile and self.fit(shown.tile),
            on_table=TableTiles(
                dora=self.fit_all(on_table.dora),
                ura=self.fit_all(on_table.ura),
                river=self.fit_all(on_table.river),
                riichi_river=tuple(
                    each._replace(tile=self.fit(each.tile)) for each in on_table.riichi_river
                ),
                passed=self.fit_all(on_table.passed),
                elsewhere=self.fit_all(on_table.elsewhere),
            ),
            given=tuple(replace(each, tiles=self.fit_all(each.tiles)) for each in shown.given),
        )

"""Guided play: only legal acts are offered, and play stops only for a decision."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from quizzes.play import bots
from quizzes.rules import Fact, Tile, ready_discards, shanten
from quizzes.rules import table as t
from quizzes.rules.tileset import DRAGONS
from quizzes.table.game import SeatedHand
from quizzes.table.moves import Act, Move

_CALLS = (Act.KAN, Act.CHII, Act.PON)


class Calls(StrEnum):
    """Which chances to call a discard stop play. A win always does."""

    USEFUL = "useful"
    ALL = "all"
    NONE = "none"


@dataclass(kw_only=True)
class GuidedHand(SeatedHand):
    """A riichi is one move, with its discard: the word, the turned tile and the stick follow."""

    calls: Calls = Calls.USEFUL

    @property
    def owes_stick(self) -> bool:
        return False

    @property
    def may_win(self) -> bool:
        return bots.wins(self.table, self.seat)

    @property
    def locked(self) -> bool:
        """Whether riichi leaves nothing to decide in this turn."""
        return self.table.player(self.seat).in_riichi and not self.on_offer and not self.acts()

    def discards(self) -> list[Tile]:
        """The tiles that the learner may discard now."""
        table, player = self.table, self.table.player(self.seat)
        if self.on_offer:
            return []
        if player.in_riichi and table.tile is not None:
            return [table.tile]
        return [tile for tile in player.hand.tiles if tile.kind not in table.banned]

    def riichi_discards(self) -> list[Tile]:
        if not t.is_legal(self.table, t.Riichi(self.seat)):
            return []
        ready = ready_discards(self.table.player(self.seat).hand, self.table.rules)
        return [tile for tile in self.discards() if tile.kind in ready]

    def options(self, act: Act) -> list[t.Event]:
        if self.table.phase is t.Phase.KAN:
            return []
        return [each for each in super().options(act) if t.is_legal(self.table, each)]

    def acts(self) -> list[Act]:
        """What the learner may do now, besides discarding and going on."""
        if self.on_offer:
            calls = [act for act in _CALLS if self.options(act)]
            return [*calls, Act.RON] if self.may_win else calls
        allowed = {
            Act.ABORT: t.is_legal(self.table, t.NineTerminals(self.seat)),
            Act.KAN: bool(self.options(Act.KAN)),
            Act.RIICHI: bool(self.riichi_discards()),
            Act.TSUMO: self.may_win,
        }
        return [act for act, is_allowed in allowed.items() if is_allowed]

    def allows(self, move: Move) -> bool:
        if self.table.result:
            return False
        match move.act:
            case Act.DISCARD:
                return move.tile in self.discards()
            case Act.RIICHI if move.tile is not None:
                return move.tile in self.riichi_discards()
            case Act.GO_ON:
                return self.on_offer or self.locked
            case Act.NO_CALLS:
                return self.on_offer
            case Act.CANCEL:
                return True
        return move.act in self.acts()

    def _objection_to(self, move: Move, trial: SeatedHand) -> tuple[Fact, ...]:
        """Letting a win go always takes a second tap."""
        passes = move.act not in (Act.RON, Act.TSUMO, Act.CANCEL) and not trial.choosing
        return self._against_passing() if passes else ()

    def _make(self, move: Move) -> None:
        match move.act:
            case Act.RIICHI if move.tile is None:
                self.choosing = Act.RIICHI
            case Act.RIICHI:
                self._discard_and_play_on(move.tile, declaring=True)
            case Act.DISCARD:
                self._discard_and_play_on(move.tile)
            case Act.GO_ON if not self.on_offer:
                self._discard_and_play_on(self.table.tile)
            case Act.NO_CALLS:
                self.calls = Calls.NONE
                self._play_on()
            case _:
                super()._make(move)

    def _discard_and_play_on(self, tile: Tile | None, declaring: bool = False) -> None:
        assert tile is not None
        if declaring:
            self.do(t.Riichi(self.seat))
        self.do(t.Discard(self.seat, tile))
        self._play_on()

    def _pauses_for_offer(self) -> bool:
        if self.table.result or self.may_win:
            return True
        if self.calls is Calls.NONE:
            return False
        calls = (call for act in _CALLS for call in self.options(act))
        return any(self.calls is Calls.ALL or self._is_useful(call) for call in calls)

    def _is_useful(self, call: t.Event) -> bool:
        """It makes a set of value honours, or it brings the hand nearer to ready."""
        table, hand = self.table, self.table.player(self.seat).hand
        if table.tile in (*DRAGONS, self.seat.tile, table.round.tile):
            return True
        called = t.apply(table, call).player(self.seat).hand
        return shanten(called, table.rules) < shanten(hand, table.rules)

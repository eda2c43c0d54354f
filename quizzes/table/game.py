"""A learner's seat at a table of computer players: separate acts, in any order, none prompted.

The table pauses after every discard and kan, whether or not the learner could claim it, so a pause
gives nothing away.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, Self

from quizzes.play import bots
from quizzes.play.players import Level
from quizzes.rules import Fact, Tile, Wind, fact
from quizzes.rules import table as t
from quizzes.table.deals import Deal
from quizzes.table.moves import Act, Move, RefusedMove
from quizzes.table.steering import SteeredHand

MAX_REFUSED_MOVES = 40
STICK_IS_DOWN = fact("table.stick_is_down")
_TO_DISCARD = (t.Phase.DRAWN, t.Phase.CALLED)
_PASS_UP_A_WIN = (Act.DISCARD, Act.GO_ON, Act.CHII, Act.PON, Act.KAN)


@dataclass(kw_only=True)
class SeatedHand(SteeredHand):
    """A hand at the practice table, with the half-finished acts that `Table` knows nothing of."""

    start: t.Table
    coached: bool = False

    # The learner's discard and the acts after it. Until play goes on, the tile can be turned.
    pending: tuple[t.Event, ...] = ()
    turned: bool = False  # The tile that is being discarded lies sideways.
    stick_down: bool = False
    ura_turned: bool = False
    choosing: Act | None = None  # a chii or kan, while the learner picks one of several

    # The news is what the screen tells of: the events since the last move that did anything.
    news_start: int = 0  # an index into `events`
    table_before_news: t.Table

    refused_moves: list[RefusedMove] = field(default_factory=list)
    last_move_refused: bool = False

    @classmethod
    def begin(cls, deal: Deal, opponents: Level = Level.GENTLE, **options: Any) -> Self:
        """The hand, played up to the learner's first chance to act."""
        hand = cls(
            table=deal.table,
            wall=list(deal.wall),
            levels=dict.fromkeys(t.others(deal.seat), opponents),
            last_hand=deal.last_hand,
            start=deal.table,
            seat=deal.seat,
            table_before_news=deal.table,
            cues=deal.cues,
            **options,
        )
        hand._play_on()
        return hand

    @property
    def on_offer(self) -> bool:
        """Whether another player's tile is there to be claimed."""
        table = self.table
        return table.turn is not self.seat and table.phase in (t.Phase.DISCARDED, t.Phase.KAN)

    @property
    def owes_stick(self) -> bool:
        return self.table.player(self.seat).in_riichi and not self.stick_down

    @property
    def win(self) -> t.Winner | None:
        winners = self.table.result.winners if self.table.result else ()
        return next((each for each in winners if each.seat is self.seat), None)

    def seen(self) -> t.Table:
        """The table after the pending acts, as if a tile that must be turned had been."""
        return t.replay(self.table, self.pending, fouls=True)[-1]

    def options(self, act: Act) -> list[t.Event]:
        table, seat = self.seen(), self.seat
        if act is Act.KAN and not self.on_offer:
            return list(bots.own_kans(table, seat))
        if table.phase is not t.Phase.DISCARDED or not self.on_offer or table.tile is None:
            raise t.IllegalError(fact("illegal.not_on_offer"))
        if act is Act.CHII:
            return list(bots.chiis(table, seat))
        return [t.Pon(seat, table.tile) if act is Act.PON else t.OpenKan(seat, table.tile)]

    def allows(self, move: Move) -> bool:
        """Whether the screen has a button for the move. It may still be a foul, or be refused."""
        is_guided = move.act in (Act.NO_CALLS, Act.CANCEL) or (
            move.act is Act.RIICHI and move.tile is not None
        )
        return not is_guided

    def after(self, move: Move) -> Self:
        """The hand after a move. A refused move is noted, and leaves the table as it was."""
        if self.table.result:
            return replace(self, ura_turned=self.ura_turned or move.act is Act.URA)
        trial = replace(self, wall=list(self.wall), events=list(self.events))
        trial.choosing, trial.last_move_refused = None, False
        try:
            trial._make(move)
            objection = () if move.insist else self._objection_to(move, trial)
        except t.IllegalError as error:
            return self._refusing(move, error.facts, by_coach=False)
        if objection:
            return self._refusing(move, objection, by_coach=True)
        if (trial.events, trial.pending) != (self.events, self.pending):
            trial.table_before_news, trial.news_start = self.table, len(self.events)
        return trial

    def _refusing(self, move: Move, facts: tuple[Fact, ...], *, by_coach: bool) -> Self:
        refused = RefusedMove(len(self.events), move, facts, by_coach)
        others = [each for each in self.refused_moves if each != refused]
        # A tile that may not be turned is set straight, so that it can be discarded.
        set_straight = move.act is Act.DISCARD and not by_coach and not self.pending
        return replace(
            self,
            refused_moves=[*others, refused][-MAX_REFUSED_MOVES:],
            last_move_refused=True,
            choosing=None,
            turned=self.turned and not set_straight,
        )

    def _objection_to(self, move: Move, trial: SeatedHand) -> tuple[Fact, ...]:
        """What the coach says against the move that led to `trial`, if anything."""
        if not self.coached:
            return ()
        before = self.seen()
        for offence in trial.seen().fouls:
            if offence not in before.fouls:
                what, *why = offence.facts
                return (replace(what, code=f"coach.{offence.foul}"), *why)
        if move.act is Act.STICK and self.pending and not self.turned:
            sanction = t.penalty_for(t.Foul.STICK_EARLY, before.rules)
            return (fact("coach.stick_early"), *sanction.facts)
        passes = move.act in _PASS_UP_A_WIN or (move.act is Act.RIICHI and not self.on_offer)
        return self._against_passing() if passes else ()

    def _against_passing(self) -> tuple[Fact, ...]:
        """Nothing, unless the learner could win now."""
        table = self.seen()
        if table.tile is None or not t.may_win(table, self.seat).allowed:
            return ()
        return (fact("coach.ron" if self.on_offer else "coach.tsumo", [table.tile]),)

    def _make(self, move: Move) -> None:
        seat = self.seat
        if self.owes_stick and move.act not in (Act.STICK, Act.TURN):
            self.do(t.ForgetStick(seat))
            self.stick_down = True
        match move.act:
            case Act.DISCARD if move.tile is not None:
                self._discard(move.tile)
            case Act.TURN:
                self._turn()
            case Act.STICK if self.stick_down:
                raise t.IllegalError(STICK_IS_DOWN)
            case Act.STICK:
                self._add(t.Stick(seat))
                self.stick_down = True
            case Act.RIICHI:
                self._add(t.Riichi(seat))
            case Act.WITHDRAW:
                self._withdraw()
            case Act.TSUMO:
                self._add(t.Tsumo(seat))
            case Act.RON:
                if self.on_offer:
                    self.rons(self._rivals())
                self._add(t.Ron(seat))
            case Act.CHII | Act.PON | Act.KAN:
                self._meld(move)
            case Act.ABORT:
                self._add(t.NineTerminals(seat))
            case Act.GO_ON:
                self._go_on()
        if self.pending and self.seen().result:  # `seen` raises if a pending act is illegal.
            self._commit_pending()

    def _rivals(self) -> list[Wind]:
        return [seat for seat in t.others(self.table.turn) if seat is not self.seat]

    def _add(self, event: t.Event) -> None:
        if self.pending:
            self.pending += (event,)
        else:
            self.do(event)

    def _withdraw(self) -> None:
        """A tile that is down but not turned becomes a plain discard, and so no second foul."""
        event = t.Withdraw(self.seat)
        if self.turned or not self.table.player(self.seat).riichi:
            self._add(event)
            return
        self.do(event)
        self.pending, self.stick_down = self.pending[:1], False

    def _discard(self, tile: Tile) -> None:
        if self.table.indicator_late and self.table.turn is self.seat:
            self.do(t.Indicator(self.wall[-1]))
        self.pending += (t.Discard(self.seat, tile, t.Lay.TURNED if self.turned else t.Lay.DUE),)

    def _turn(self) -> None:
        if self.on_offer:
            raise t.IllegalError(fact("illegal.out_of_turn", seat=self.seat))
        if not self.pending:
            self.turned = not self.turned
        elif not self.turned:
            discard, *later = self.pending
            assert isinstance(discard, t.Discard)
            # A stick that is down already was placed before the tile was turned.
            if (stick := t.Stick(self.seat)) in later:
                later.remove(stick)
                self.do(stick)
            self.turned, self.pending = True, (replace(discard, lay=t.Lay.TURNED), *later)

    def _meld(self, move: Move) -> None:
        options = self.options(move.act)
        if not options:
            raise t.IllegalError(fact(f"table.no_{move.act}"))
        if len(options) > 1 and move.option not in range(len(options)):
            self.choosing = move.act
            return
        event = options[0] if len(options) == 1 else options[move.option or 0]
        t.commit(self.seen(), event)  # Raises if it is illegal, before any other player acts.
        if isinstance(event, t.Call):  # any ron comes first
            self.rons(self._rivals())
            if self.table.result:
                return
            event = self.call_by(self._rivals(), event) or event
        self.do(event)
        if self.table.turn is not self.seat or self.table.phase is not t.Phase.CALLED:
            self._play_on()

    def _commit_pending(self) -> None:
        for event in self.pending:
            if isinstance(event, t.Discard):
                self.do(event if self.turned else replace(event, lay=t.Lay.UPRIGHT))
            elif isinstance(event, t.Riichi) or not self.table.player(self.seat).dead:
                self.do(event)  # an unturned tile may have left no riichi to add a stick to
        self.pending, self.turned = (), False
        self.stick_down = self.stick_down and self.table.player(self.seat).stick

    def _go_on(self) -> None:
        if not self.pending and not self.on_offer:
            raise t.IllegalError(fact("illegal.must_discard", seat=self.seat))
        self._commit_pending()
        self._play_on()

    def _play_on(self) -> None:
        while not self.table.result:
            self.step(human=self.seat)
            must_discard = self.table.turn is self.seat and self.table.phase in _TO_DISCARD
            if must_discard or (self.on_offer and self._pauses_for_offer()):
                return

    def _pauses_for_offer(self) -> bool:
        return True

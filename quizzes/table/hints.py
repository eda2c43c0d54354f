"""A hint in guided play: the strong player's choice, which is advice, and the count behind it."""

from typing import NamedTuple

from quizzes.play import players
from quizzes.play.view import in_view
from quizzes.rules import Fact, Tile, draw_acceptance, fact
from quizzes.rules import table as t
from quizzes.rules.useful import Acceptance
from quizzes.table.guided import GuidedHand
from quizzes.table.moves import Act
from quizzes.table.voice import all_to_learner

_ACTS = {
    t.Discard: Act.DISCARD,
    t.Riichi: Act.RIICHI,
    t.Chii: Act.CHII,
    t.Pon: Act.PON,
    t.OpenKan: Act.KAN,
    t.ConcealedKan: Act.KAN,
    t.AddedKan: Act.KAN,
    t.Ron: Act.RON,
    t.Tsumo: Act.TSUMO,
    t.NineTerminals: Act.ABORT,
}


class Hint(NamedTuple):
    act: Act
    what: Fact
    why: tuple[Fact, ...]
    lit: tuple[Tile, ...]  # in the learner's hand
    discard: Tile | None = None
    leaves: Acceptance | None = None  # after that discard


def hint_for(hand: GuidedHand) -> Hint:
    table, seat = hand.table, hand.seat
    event, facts, then = players.hint(table, seat, hand.last_hand)
    why = all_to_learner(facts, seat)
    if event is None:
        return Hint(Act.GO_ON, fact("guided.hint.pass"), why, ())
    act = _ACTS[type(event)]
    discard = event if isinstance(event, t.Discard) else then
    if discard is None or act is Act.KAN:
        tile = getattr(event, "tile", table.tile)
        lit = table.player(seat).hand.of_kind(tile) if act is Act.KAN and tile else ()
        return Hint(act, fact(f"guided.hint.{act}", lit[:1]), why, lit)
    held = event.held if isinstance(event, t.Chii | t.Pon) else ()
    what = fact(f"guided.hint.{act}", [discard.tile], [held] if held else [])
    before_discard = table if event is discard else t.apply(table, event)
    leaves = _acceptance_after(before_discard, discard)
    return Hint(act, what, why, held or (discard.tile,), discard.tile, leaves)


def _acceptance_after(table: t.Table, discard: t.Discard) -> Acceptance:
    kept = table.player(discard.seat).hand.remove(discard.tile)
    return draw_acceptance(kept, table.rules, (*in_view(table, discard.seat), discard.tile))

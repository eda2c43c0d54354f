"""Guided play offers what is legal and nothing else, and stops only for a decision."""

from random import Random

import pytest

from quizzes.play.players import Level
from quizzes.rules import PRESETS, tiles
from quizzes.rules import table as t
from quizzes.rules.game import new_game
from quizzes.table import guidance, storage
from quizzes.table.deals import fair_deal, steered_deal
from quizzes.table.forms import MOVES
from quizzes.table.guided import Calls, GuidedHand
from quizzes.table.hints import hint_for
from quizzes.table.moves import Act, Move
from quizzes.wording.say import say_plainly
from tests.quizzes.play.conservation import RULESETS, faults
from tests.quizzes.table.seated import after, seated

# South may pon 4z, which is no value honour, and may chii 5p, which would bring the hand nearer.
LOOSE = "19m 3467p 111s 59s 44z"


def guided(**options):
    return seated(way=GuidedHand, **options)


def said(facts):
    return " ".join(map(say_plainly, facts))


def test_one_tap_plays_a_go_round_and_tells_what_the_others_did():
    hand = after(guided(), "discard:9m")
    shown = guidance.playing(hand)
    assert str(shown["drawn"]) == "4m"
    assert said(shown["news"]) == "West discards 1z. North discards 2z. East discards 3z."
    lit = [[each.lit for each in seat.river] for seat in shown["board"].seats]
    assert lit == [[False], [True], [True], [True]]


def test_riichi_shows_its_discards_and_can_be_thought_better_of():
    hand = after(guided(), "riichi")
    shown = guidance.playing(hand)
    assert shown["discards"] == list(tiles("9m"))
    assert said(shown["riichi_waits"]) == "Discard 9m to wait on 69s."
    assert not hand.allows(MOVES["riichi:2m"])
    assert after(hand, "cancel").events == guided().events


def test_a_riichi_is_declared_whole_and_then_plays_itself():
    hand = after(guided(), "riichi:9m")
    player = hand.table.player(hand.seat)
    assert (player.in_riichi, player.stick, player.river[0].turned) == (True, True, True)
    assert hand.locked
    assert not hand.allows(MOVES["discard:1m"])
    assert after(hand, "go").table.player(hand.seat).discards == tiles("9m 4m")


@pytest.mark.parametrize("calls", Calls)
@pytest.mark.parametrize(
    ("draws", "passing", "winning"),
    [
        ("9m 9s", "go", "ron"),
        ("9m 9s", "no-calls", "ron"),
        ("9m 1z 2z 3z 6s", "discard:6s", "tsumo"),
    ],
)
def test_a_win_is_passed_only_on_purpose(calls, draws, passing, winning):
    offered = after(guided(draws=draws, calls=calls), "riichi:9m")
    assert offered.acts() == [winning]
    assert not offered.locked
    asked = after(offered, f"{passing} {passing}")
    assert asked.events == offered.events
    assert after(asked, winning).win
    passed = asked.after(Move(MOVES[passing].act, MOVES[passing].tile, insist=True))
    assert t.furiten_of(passed.table, passed.seat)


@pytest.mark.parametrize(
    ("calls", "draws", "asked"),
    [
        (Calls.USEFUL, "9m 1z 2z 5p 2m", [Act.CHII]),
        (Calls.USEFUL, "9m 1s 2z 3z 2m", []),
        (Calls.ALL, "9m 1s 2z 3z 2m", [Act.KAN, Act.PON]),
        (Calls.ALL, "9m 5p 2z 3z 2m", []),  # not from the left
        (Calls.NONE, "9m 1z 2z 5p 2m", []),
    ],
)
def test_which_calls_are_asked_about(calls, draws, asked):
    hand = after(guided(hand=LOOSE, draws=draws, calls=calls), "discard:9m")
    assert (hand.on_offer, hand.acts()) == (bool(asked), asked)


def test_a_swap_call_is_not_offered():
    hand = guided(hand="19m 3456p 111s 59s 44z", draws="9m 1z 2z 3p", calls=Calls.ALL)
    hand = after(hand, "discard:9m chii")
    assert set(hand.table.player(hand.seat).hand.tiles) - set(hand.discards()) == set(tiles("36p"))


def test_a_tile_that_completes_the_hand_and_cannot_win_is_explained():
    hand = after(guided(draws="9m 9s 2z 3z 4m"), "discard:9m")
    explained = said(guidance.playing(hand)["barred_win"])
    assert explained.startswith("9s completes your hand, but you may not win on it.")
    assert "yaku" in explained
    assert not guidance.playing(after(hand, "discard:4m"))["barred_win"]


def test_a_hint_counts_the_tiles_that_are_left():
    hint = hint_for(after(guided(draws="9m 6s 2z 3z 4z", calls=Calls.NONE), "discard:9m"))
    assert (hint.leaves.shanten, hint.lit) == (0, (hint.discard,))
    first = hint_for(guided())
    assert say_plainly(first.what) == "Declare riichi, discarding 9m."
    assert first.leaves.copies == dict.fromkeys(tiles("69s"), 4)


def test_nine_terminals_are_offered_only_where_they_abort():
    for rules in PRESETS.values():
        table = t.position("S hand 19m 19p 19s 1234z 234m; turn S", rules)
        hand = GuidedHand(
            table=table,
            wall=list(tiles("5m")),
            start=table,
            seat=table.turn,
            table_before_news=table,
        )
        hand.step()
        assert (Act.ABORT in hand.acts()) == rules.abortive_draws


@pytest.mark.parametrize("seed", range(30))
def test_whatever_is_offered_is_no_foul_and_every_hint_is_on_offer(seed):
    rng, rules = Random(seed), RULESETS[seed % len(RULESETS)]
    deal = steered_deal(rng, rules) if seed % 2 else fair_deal(rng, new_game(rules), seed % 4)
    hand = GuidedHand.begin(deal, rng.choice(list(Level)), calls=Calls.ALL)
    while not hand.table.result:
        shown = guidance.playing(hand, with_hint=rng.random() < 0.3)
        said([*shown["news"], *shown["barred_win"], *shown["riichi_waits"]])
        if hint := shown["hint"]:
            said([hint.what, *hint.why])
            tile = hint.discard if hint.act in (Act.DISCARD, Act.RIICHI) else None
            assert hand.allows(Move(hint.act, tile))
        offered = [move for move in MOVES.values() if move.option is None and hand.allows(move)]
        acts = [move for move in offered if move.act in hand.acts()]
        move = rng.choice(acts if acts and rng.random() < 0.8 else offered)
        hand = hand.after(Move(move.act, move.tile, option=0, insist=True))
        assert not hand.last_move_refused
    assert not faults(deal.table, hand)
    assert storage.load(storage.dump(hand), rules) == hand

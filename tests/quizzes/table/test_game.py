from random import Random

import pytest

from quizzes.rules import EMA_2025, WRC_2025
from quizzes.rules import table as t
from quizzes.rules.table import Foul
from quizzes.table.deals import Plot, steered_deal
from quizzes.table.game import SeatedHand
from quizzes.table.moves import Act, Move
from quizzes.wording.say import say_plainly
from tests.quizzes.play.conservation import RULESETS, faults
from tests.quizzes.table.seated import ROUND, after, careful_move, seated


def played(plot, seed):
    deal = steered_deal(Random(seed), RULESETS[seed % len(RULESETS)], plot)
    game = SeatedHand.begin(deal)
    while not game.table.result:
        game = game.after(careful_move(game))
        assert not game.last_move_refused
    assert not faults(deal.table, game)
    return game


def moment(game, plot):
    seat = game.seat
    tables = t.replay(game.start, game.events)
    flags = game.win.score.win.flags if game.win else set()
    mine = [(table, table.player(seat)) for table in tables]
    fourth = [
        t.is_legal(table, t.ConcealedKan(seat, table.tile))
        for table, me in mine
        if me.in_riichi and table.turn is seat and table.phase is t.Phase.DRAWN
        if me.hand.count(table.tile) == 4
    ]
    return {
        Plot.PLAIN: game.win,
        Plot.CALLED: any(each.turned and each.called for each in mine[-1][1].river),
        Plot.GOOD_KAN: True in fourth,
        Plot.BAD_KAN: False in fourth,
        Plot.ROBBED_KAN: {"chankan", "ippatsu"} <= flags,
        Plot.FURITEN: any(
            table.turn is not seat and table.tile in me.waits and t.furiten_of(table, seat)
            for table, me in mine
        ),
        Plot.OPEN_HAND: any(me.waits and not me.hand.is_closed for _, me in mine),
    }[plot]


@pytest.mark.parametrize("plot", Plot)
def test_a_careful_learner_never_fouls_and_usually_meets_the_moment(plot):
    met = sum(bool(moment(played(plot, seed), plot)) for seed in range(30))
    assert met >= 15


def fouls(game):
    return [each.foul for each in game.seen().fouls]


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("riichi turn discard:9m stick go go", []),
        ("turn riichi discard:9m stick go go", []),
        ("riichi discard:9m turn stick go go", []),
        ("riichi discard:9m turn go stick go", []),
        ("riichi discard:9m turn go go", [Foul.STICK_FORGOTTEN]),
        ("riichi stick turn discard:9m go go", [Foul.STICK_EARLY]),
        ("riichi discard:9m stick turn go go", [Foul.STICK_EARLY]),
        ("riichi discard:9m stick go go", [Foul.TILE_NOT_TURNED]),
        ("turn discard:9m go", [Foul.SILENT_RIICHI]),
        ("discard:9m turn riichi go", [Foul.LATE_CALL]),
        ("discard:9m riichi turn go", [Foul.LATE_CALL]),
        ("riichi withdraw", [Foul.WITHDRAWN]),
        ("riichi turn discard:2m stick", [Foul.NOTEN_RIICHI]),
        (f"riichi turn discard:9m stick {ROUND} discard:1m", [Foul.HAND_CHANGED]),
        ("tsumo", [Foul.INVALID_WIN]),
        ("discard:9m go ron", [Foul.INVALID_WIN]),
    ],
)
def test_acts_in_any_order(moves, expected):
    game = after(seated(), moves)
    assert (fouls(game), game.refused_moves) == (expected, [])
    coached = after(seated(coached=True), moves)
    assert fouls(coached) == []
    advice = [
        say_plainly(refused.facts[0]) for refused in coached.refused_moves if refused.by_coach
    ]
    assert bool(advice) == bool(expected)


def test_the_table_answers_by_its_ruleset():
    moves = "riichi discard:9m stick go"
    assert after(seated(EMA_2025), moves).table.player(seated().seat).dead
    assert after(seated(WRC_2025), moves).table.player(seated().seat).in_riichi


def test_the_learner_may_overrule_the_coach():
    game = after(seated(coached=True), "tsumo")
    assert not game.table.result
    assert game.after(Move(Act.TSUMO, insist=True)).table.result.ending is t.Ending.CHOMBO


def test_the_coach_stops_a_passed_win():
    game = after(seated(draws="9m 9s", coached=True), "riichi turn discard:9m stick go go")
    assert game.refused_moves[-1].facts[0].code == "coach.ron"
    assert after(game, "ron").win


def test_the_table_pauses_alike_whether_or_not_the_tile_wins():
    for draws in ("9m 9s", "9m 1z"):
        game = after(seated(draws=draws), "riichi turn discard:9m stick go")
        assert game.on_offer
        assert not game.table.result


def test_a_choice_of_sequences_is_put_to_the_learner():
    game = after(seated(draws="9m 1z 2z 5p", hand="123m 3467p 111s 9s 44z"), "discard:9m go go go")
    asked = after(game, "chii")
    assert len(asked.options(asked.choosing)) == 3
    assert str(after(asked, "chii:2").table.player(asked.seat).hand).endswith("chi:567p")

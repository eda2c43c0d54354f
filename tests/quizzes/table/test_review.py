"""What the learner is told at the table, and in the review afterwards."""

import re
from dataclasses import replace
from random import Random

import pytest

from quizzes.rules import EMA_2025, PRESETS, WRC_2025
from quizzes.table import results, screens
from quizzes.table.deals import steered_deal
from quizzes.table.game import SeatedHand
from quizzes.table.models import PracticeGame, PracticeHand
from quizzes.table.moves import Act, Move
from quizzes.table.timeline import RIGHT, WRONG, decisions
from quizzes.wording.say import say_plainly
from quizzes.wording.tile_names import wind_name
from tests.quizzes.table.seated import ROUND, after, careful_move, seated


def text(facts):
    return " ".join(map(say_plainly, facts))


def settlement(game):
    hand = PracticeHand(game=PracticeGame())
    hand.play = game
    return results.after_hand(hand)["settlement"]


def notice(game):
    shown = screens.playing(game)
    return text(shown["refused"].facts if shown["refused"] else shown["foul"])


def review(game, verdict=None):
    found = [each for each in decisions(game) if verdict in (None, each.verdict)]
    return [text([each.what, *each.why]) for each in found]


@pytest.mark.parametrize("rules", [EMA_2025, WRC_2025], ids=lambda rules: rules.slug)
@pytest.mark.parametrize(
    "moves",
    [
        "riichi withdraw discard:9m",
        "riichi discard:9m withdraw",
        "riichi discard:9m stick withdraw",
        "riichi discard:9m turn stick withdraw",
    ],
)
def test_a_withdrawn_riichi_is_that_one_foul(rules, moves):
    game = after(seated(rules), f"{moves} go")
    (mistake,) = review(game, WRONG)
    assert mistake.startswith("You withdrew a riichi")
    assert "stands" not in notice(game) + mistake
    assert (game.table.player(game.seat).dead, game.table.declared) == (True, ())


def test_a_riichi_is_not_said_to_stand_once_the_hand_is_dead():
    game = after(seated(WRC_2025), "turn discard:9m")
    assert "the riichi stands" in notice(game)
    game = after(game, "withdraw")
    assert "stands" not in notice(game) + str(review(after(game, "go")))


@pytest.mark.parametrize("early", ["riichi stick discard:9m turn", "riichi discard:9m stick turn"])
def test_placing_an_early_stick_again_is_no_second_mistake(early):
    game = after(seated(), f"{early} stick")
    assert notice(game) == "Your stick is already on the table."
    assert len(review(after(game, "go"), WRONG)) == 1


def test_nothing_after_a_noten_riichi_is_marked_right():
    game = seated(hand="123m 678p 111s 79s 34z", draws="9m 1z 2z 3z 1s")
    game = after(game, f"riichi discard:9m turn stick {ROUND} kan")
    assert review(game, RIGHT) == []
    assert "kan of 1s" in review(game)[-1]


@pytest.mark.parametrize("rules", [EMA_2025, WRC_2025], ids=lambda rules: rules.slug)
@pytest.mark.parametrize(
    "moves",
    [
        "turn discard:9m",
        "riichi stick",
        "riichi withdraw",
        "riichi discard:1m",
        "tsumo",
        f"riichi discard:9m turn stick {ROUND} discard:1m",
    ],
)
def test_the_coach_says_what_would_happen(rules, moves):
    game = after(seated(rules, coached=True), moves)
    said = notice(game)
    assert game.refused_moves[-1].by_coach
    assert "would" in said
    assert not re.search("hand is dead|penalty is|It is (a chombo|put right)|had to", said)


def test_a_furiten_ron_names_the_tile():
    game = after(seated(draws="6s 9s"), "discard:6s go ron")
    said = text(settlement(game))
    assert said.startswith("You called a win on 9s that is not valid. Furiten: you wait on 69s")


def all_that_is_said(rng, rules):
    """By a learner who presses the wrong thing now and then."""
    game = SeatedHand.begin(steered_deal(rng, rules), coached=rng.random() < 0.3)
    while not game.table.result:
        slip = Move(rng.choice(list(Act)), rng.choice(game.seen().player(game.seat).hand.tiles))
        careful = rng.random() < 0.85
        game = game.after(careful_move(game) if careful else slip)
        if game.last_move_refused and game.refused_moves[-1].by_coach:
            yield game.seat, notice(game)
            game = game.after(replace(game.refused_moves[-1].move, insist=True))
        if not game.table.result:
            yield game.seat, notice(game) + text(screens.playing(game)["news"])
    yield game.seat, text(settlement(game)) + str(review(game))


@pytest.mark.parametrize("seed", range(20))
def test_the_learner_is_never_spoken_of_as_a_stranger(seed):
    for seat, said in all_that_is_said(Random(seed), list(PRESETS.values())[seed % 3]):
        assert not re.search(rf"{wind_name(seat)}(?! \(you\))|\(you\)’s|(its|this) player", said), (
            said
        )

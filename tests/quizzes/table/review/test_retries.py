"""A mistake as a question must be the very position, and agree with the review."""

from collections import Counter

import pytest

from lessons.catalog import step_for_skill
from quizzes.play import advice, review
from quizzes.rules import EMA_2025, TENHOU
from quizzes.rules import table as t
from quizzes.table.review.retries import question_on
from tests.quizzes.play.review import bad_players
from tests.quizzes.table.seated import ROUND, after, seated

DECLARE = "riichi turn discard:9m stick"


def questions(start, events, seat):
    tables = t.replay(start, events, fouls=True)
    for finding in review.review_hand(start, events, seat).findings:
        yield finding, question_on(finding, seat, tables, events)


@pytest.mark.parametrize(
    ("player", "kind"),
    [
        (bad_players.BreaksTheHand, "discard"),
        (bad_players.NeverFolds, "danger"),
        (bad_players.NeverDeclares, "judgement"),
    ],
)
def test_a_question_shows_every_tile_in_view_once_and_agrees(player, kind):
    kinds = set()
    for seed in range(8):
        hand = player.play(seed, (EMA_2025, TENHOU)[seed % 2])
        for finding, problem in questions(*hand, bad_players.SEAT):
            assert step_for_skill(finding.skill)
            if not problem or problem.situation.play:
                continue
            kinds.add(problem.kind)
            sight = advice.sight_of(finding.table, bad_players.SEAT)
            assert Counter(problem.situation.visible) == Counter(sight.hand.all_tiles + sight.seen)
            if problem.kind in ("discard", "danger"):
                assert problem.mark([str(finding.better_tile.kind)]) == 1
                assert problem.solution.key[0] == (str(finding.better_tile.kind),)
                assert problem.mark([str(finding.played.tile.kind)]) == 0
    assert kind in kinds


@pytest.mark.parametrize(
    ("draws", "moves", "kind", "answer"),
    [
        ("9m 6s", f"{DECLARE} go go go", "furiten", ("ron",)),
        (
            "9m 6s 1z 2z 3z 9s",
            f"{DECLARE} {ROUND} discard:3z go ron",
            "furiten",
            ("tsumo", "riichi"),
        ),
        ("6s", "discard:6s go", "waits", ("6s", "9s")),
        ("9m 1z 2z 3z 4m", f"{DECLARE} {ROUND} discard:1m go", "procedure", ("drawn",)),
        ("6s 9s", "discard:6s go ron", "furiten", ("tsumo", "discard")),
        ("9m", "riichi turn discard:1m stick go", "riichi", ("yes", "9m")),
    ],
)
def test_a_ruling_is_asked_again(draws, moves, kind, answer):
    hand = after(seated(draws=draws), moves)
    *_, (_, problem) = questions(hand.start, hand.events, hand.seat)
    assert problem.kind == kind
    assert answer in problem.solution.key


def test_a_faulty_declaration_makes_no_question():
    hand = after(seated(), "turn discard:9m stick go")
    assert [problem for _, problem in questions(hand.start, hand.events, hand.seat)] == [None]

from collections import Counter

import pytest

from quizzes.play import bots
from quizzes.rules import EMA_2025
from quizzes.rules import table as t
from tests.quizzes.play.conservation import faults, self_played


@pytest.fixture(scope="module")
def played():
    return [self_played(seed) for seed in range(300)]


def test_tiles_and_points_are_conserved_and_nobody_fouls(played):
    assert [found for pair in played if (found := faults(*pair))] == []


def test_the_players_call_declare_and_win(played):
    acts = Counter(type(event) for _, game in played for event in game.events)
    assert all(acts[sort] for sort in (t.Chii, t.Pon, t.ConcealedKan, t.AddedKan, t.End))
    assert acts[t.Riichi] > 150
    assert acts[t.Ron] + acts[t.Tsumo] > 180


def test_a_hand_survives_being_written_down(played):
    for start, game in played[:50]:
        again = t.position(t.write_position(start), start.rules)
        run = t.events(t.write_events(game.events))
        assert list(run) == game.events
        assert t.replay(again, run)[-1].result == game.table.result


def next_act(position, draw):
    table = t.apply(t.position(f"turn S; wall 40; {position}", EMA_2025), t.event(draw))
    return t.write_event(bots.play(table))


def test_a_lone_honour_goes_before_a_useful_tile():
    assert next_act("S hand 2356m 4479p 1346s 4z", "S draw 8s") == "S discard 4z"


def test_a_hand_far_from_ready_folds_against_a_riichi():
    position = "S hand 2356m 4479p 1346s 4z; E river 5m*; E riichi"
    assert next_act(position, "S draw 8s") == "S discard 5m"

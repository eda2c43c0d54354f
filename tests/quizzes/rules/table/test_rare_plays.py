import pytest

from quizzes.rules import TENHOU
from tests.quizzes.rules.table.plays import ML, WRC, codes, deltas, play, refusal, unconfirmed

TWO_LIABLE = (
    "W draw; W discard 7z; S kan 7z; S draw 2p; S discard 2p; W draw; W discard 3p; "
    "N draw; N discard 1m; S kan 1m; S draw 9p; S tsumo"
)


def test_making_a_kan_of_ones_own_winning_draw_is_furiten():
    start = "wall 40; turn S; S hand 1111222333444m; S riichi; S river 9s*"
    run = "S draw 4m; S ankan 4m; S draw 7s; S discard 7s; W draw; W discard 2m; S ron"
    assert "furiten.riichi" in codes(refusal(start, run, TENHOU).facts)


def test_two_liable_players_each_pay_for_their_own_yakuman():
    start = "wall 40; turn W; S hand 777z 111m 9p kan:5555z kan:6666z"
    assert deltas(play(start, TWO_LIABLE, ML)) == [0, 64000, -32000, -32000]
    assert "liability.whole_hand" in codes(play(start, TWO_LIABLE, WRC).result.facts)


def test_a_noten_riichi_that_rests_on_an_unconfirmed_rule_says_so():
    start = "wall 40; turn S; S hand 13m 456789p 11s ankan:2222m"
    (offence,) = play(start, "S draw 7z; S riichi; S discard 7z", WRC, fouls=True).fouls
    assert unconfirmed(offence.reasons) == ["melded_fifth_copy_ready"]


@pytest.mark.parametrize("rons", ["S ron; W ron", "W ron; S ron"])
def test_a_valid_ron_stands_whether_an_invalid_one_is_called_before_or_after(rons):
    start = (
        "wall 40; turn E; S hand 234m 567p 23s 555z 77z; S river 4s; W hand 234m 567p 23s 666z 99m"
    )
    table = play(start, f"E draw; E discard 1s; {rons}", fouls=True)
    assert deltas(table) == [-1300, 0, 1300, 0]


def test_a_hand_that_cannot_be_seen_is_still_furiten_on_a_tile_just_passed():
    run = "W draw; W discard 1s; N draw; N discard 1s; S ron"
    assert "furiten.temporary" in codes(refusal("wall 40; turn W", run).facts)

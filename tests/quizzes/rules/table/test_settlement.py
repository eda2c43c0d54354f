import pytest

from quizzes.rules import TENHOU
from quizzes.rules import table as t
from tests.quizzes.rules.table.plays import (
    ALL,
    DECLARE,
    EMA,
    LIVE,
    ML,
    ONLINE,
    SOUL,
    SOUTH,
    WRC,
    E,
    N,
    S,
    W,
    codes,
    deltas,
    play,
    refusal,
    unconfirmed,
    under,
)

PILE = "wall 30; counters 1; sticks 1; W riichi; N riichi"


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (EMA, [-3600, 3300, 2300, -1000]),
        (WRC, [-1300, 4300, -1000, -1000]),
        (ML, [-1300, 4300, -1000, -1000]),
        (TENHOU, [-3300, 4300, 1000, -1000]),
        (SOUL, [-3300, 4300, 1000, -1000]),
    ],
)
@pytest.mark.parametrize("rons", ["S ron 1han; W ron 2han", "W ron 2han; S ron 1han"])
def test_double_ron_with_counters_and_sticks(rules, expected, rons):
    assert deltas(play(PILE, f"E draw; E discard 1m; {rons}", rules)) == expected


@pytest.mark.parametrize(
    ("rules", "expected", "left"),
    [
        (EMA, [-3900, 2300, 1300, 1300], 0),
        (WRC, [-1300, 4300, -1000, -1000], 0),
        (ML, [-1300, 4300, -1000, -1000], 0),
        (TENHOU, [0, 0, -1000, -1000], 3),
        (SOUL, [-3300, 4300, 0, 0], 0),
    ],
)
def test_triple_ron(rules, expected, left):
    table = play(PILE, "E draw; E discard 1m; S ron 1han; W ron 1han; N ron 1han", rules)
    assert (deltas(table), table.result.sticks) == (expected, left)


@pytest.mark.parametrize(("rules", "after"), [(EMA, (True, 3)), (WRC, (False, 0))])
def test_a_dealer_who_is_second_to_ron_keeps_the_deal_only_if_paid(rules, after):
    run = "W draw; W discard 1m; N ron 1han; E ron 1han"
    assert play("turn W; wall 30; counters 2", run, rules).result.next_hand[:2] == after


def test_counters_are_shared_in_a_tsumo():
    table = play("turn S; wall 30; counters 2", "S draw; S tsumo 3han 30fu")
    assert deltas(table) == [-2200, 4600, -1200, -1200]


@pytest.mark.parametrize(
    ("ready", "expected"),
    [
        ("", [0, 0, 0, 0]),
        ("S", [-1000, 3000, -1000, -1000]),
        ("E W", [1500, -1500, 1500, -1500]),
        ("E S N", [1000, 1000, -3000, 1000]),
        ("E S W N", [0, 0, 0, 0]),
    ],
)
def test_noten_payments_and_who_deals_next(ready, expected):
    table = play("wall 1; counters 1; sticks 2", f"E draw; E discard 5m; end {ready}")
    assert deltas(table) == expected
    assert (table.result.next_hand[:2], table.result.sticks) == (("E" in ready, 2), 2)


@pytest.mark.parametrize(
    ("rules", "alone", "two", "three"),
    [
        (EMA, [0, 1000, 0, 0], [0, 500, 500, 0], [0, 333, 333, 333]),
        (WRC, [0] * 4, [0] * 4, [0] * 4),
        (ML, [0, 1000, 0, 0], [0, 500, 500, 0], [0, 400, 300, 300]),
        (TENHOU, *[[0, 1000, 0, 0]] * 3),
    ],
)
def test_sticks_at_the_end_of_the_game(rules, alone, two, three):
    for leaders, expected in (((S,), alone), ((S, W), two), ((S, W, N), three)):
        scores = {seat: 30000 if seat in leaders else 20000 for seat in t.SEATS}
        assert deltas(t.final_sticks(scores, 1, rules)) == expected


FOUR_WINDS = "; ".join(f"{seat} draw; {seat} discard 4z" for seat in t.SEATS)
ABORTS = [
    ("", FOUR_WINDS, "E draw", "four_winds"),
    (f"{SOUTH}; E riichi; W riichi; N riichi", DECLARE, "W draw", "four_riichi"),
]


@under(*ALL)
@pytest.mark.parametrize(("start", "run", "onward", "ending"), ABORTS)
def test_only_online_rules_abort(rules, start, run, onward, ending):
    if rules in LIVE:
        assert refusal(start, f"{run}; end", rules).fact.code == "illegal.play_goes_on"
        assert not play(start, f"{run}; {onward}", rules).result
    else:
        assert refusal(start, f"{run}; {onward}", rules).fact.code == f"end.{ending}"
        result = play(start, f"{run}; end", rules).result
        assert (result.ending, result.next_hand[:2]) == (ending, (True, 1))
        assert result.sticks == 4 * (ending == "four_riichi")


def test_nine_terminals():
    start = "E hand 12349m 19p 129s 112z"
    assert play(start, "E draw 3z; E nine-terminals", TENHOU).result.ending == "nine_terminals"
    assert refusal(start, "E draw 1z; E nine-terminals", TENHOU).fact.code.endswith("terminals")
    assert refusal(start, "E draw 3z; E nine-terminals").fact.code == "illegal.no_abortive_draws"


LAST_TURN = (
    "turn S; counters 1; S river 1111m 9999m 1111p 9999p 1z; E river 2222333344446666m 77m;"
    "W river 2222333344446666p 7p; N river 2222333344446666s 7s"
)


@under(*ALL)
def test_nagashi_mangan_replaces_noten_payments_online(rules):
    table = play(LAST_TURN, "S draw; S discard 2z; end W", rules)
    nagashi, noten = [-4000, 8000, -2000, -2000], [-1000, -1000, 3000, -1000]
    assert deltas(table) == (nagashi if rules in ONLINE else noten)


@pytest.mark.parametrize(
    ("start", "last"),
    [(LAST_TURN, "8s"), (LAST_TURN.replace("1z;", "1z^;"), "2z"), ("turn S; wall 1", "2z")],
)
def test_a_simple_a_called_discard_or_an_unknown_river_is_no_nagashi(start, last):
    assert play(start, f"S draw; S discard {last}; end", TENHOU).result.ending == "exhaustive"


def dragons(pair):
    start = f"wall 30; counters 1; S hand {pair} 77z 1m pon:555z pon:666z"
    return start, "E draw; E discard 7z; S pon 7z; S discard 1m; W draw"


@pytest.mark.parametrize(
    ("rules", "by_ron"),
    [(EMA, [-16000, 32300, -16300, 0])] + [(r, [-16300, 32300, -16000, 0]) for r in ALL[1:]],
)
def test_liability_for_big_three_dragons(rules, by_ron):
    start, fed = dragons("99p 23s")
    table = play(start, f"{fed}; W discard 4s; S ron", rules)
    assert deltas(table) == by_ron
    assert unconfirmed(table.result.facts) == ["liability_counters"] * (rules is WRC)
    rest = "W discard 1z; N draw; N discard 1z; E draw; E discard 1z; S draw 4s; S tsumo"
    assert deltas(play(start, f"{fed}; {rest}", rules)) == [-32300, 32300, 0, 0]


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (EMA, [-16000, 32300, -16300, 0]),
        (WRC, [-32300, 64300, -32000, 0]),
        (TENHOU, [-32300, 64300, -32000, 0]),
        (ML, [-16300, 64300, -48000, 0]),
        (SOUL, [-16300, 64300, -48000, 0]),
    ],
)
def test_liability_covers_the_hand_or_only_that_yakuman(rules, expected):
    start, fed = dragons("1122z")
    assert deltas(play(start, f"{fed}; W discard 1z; S ron", rules)) == expected


@under(*ALL)
def test_liability_for_four_kans(rules):
    start = "wall 30; S hand 999s 1z kan:1111m kan:2222m kan:3333p"
    table = play(start, "E draw; E discard 9s; S kan 9s; S draw 1z; S tsumo", rules)
    liable = rules in (WRC, ML)
    assert deltas(table) == ([-32000, 32000, 0, 0] if liable else [-16000, 32000, -8000, -8000])


def test_liability_for_big_four_winds():
    start = "wall 30; S hand 44z 19m pon:111z pon:222z ankan:3333z"
    table = play(start, "E draw; E discard 4z; S pon 4z; S discard 1m; W draw; W discard 9m; S ron")
    assert deltas(table) == [-16000, 32000, -16000, 0]


def test_nobody_is_liable_for_dragons_that_were_not_on_the_table():
    start = "wall 30; S hand 99p 23s 55577z 1m pon:666z"
    table = play(start, "E draw; E discard 7z; S pon 7z; S discard 1m; W draw; W discard 4s; S ron")
    assert deltas(table) == [0, 32000, -32000, 0]


def test_pieces_add_up_and_itemise_themselves():
    settled = t.sticks_placed([S]) + t.hand_payments(S, E, 480) + t.stick_awards((S,), [S], 0, EMA)
    assert codes(settled.facts) == ["settle.stick_placed", "settle.hand", "settle.own_stick"]
    assert deltas(settled) == [-2000, 2000, 0, 0]

import pytest

from quizzes.judge.replies import reply_to

HANDS = [
    "1m 2m 3m 4m 5mr 6m 7m 8m 9m 1p 2p 3p E",
    "1s 2s 3s 4s 5s 6s 7s 8s 9s 1p 2p 3p E",
    "1m 4m 7m 1s 4s 7s 4p 7p S W N P F",
    "2m 5m 8m 2s 5s 8s 5p 8p S W N P F",
]
START = {
    "type": "start_kyoku", "bakaze": "E", "kyoku": 4, "oya": 3, "honba": 1, "kyotaku": 1,
    "dora_marker": "C", "scores": [25000] * 4, "tehais": [each.split() for each in HANDS],
}  # fmt: skip
EAST = [{"type": "tsumo", "actor": 3, "pai": "E"}, {"type": "dahai", "actor": 3, "pai": "E"}]
RON = {"type": "hora", "actor": 0, "target": 3, "ura_markers": []}


def replay(*events, rules="tenhou"):
    return reply_to({"ask": "replay", "rules": rules, "events": list(events)})


def test_deltas_are_in_the_records_own_seat_order():
    reply = replay(START, *EAST, RON, {"type": "end_kyoku"})
    # Ittsu and a red five at 40 fu, a counter and a stick.
    assert (reply["legal"], reply["deltas"]) == (True, [6500, 0, 0, -5500])


@pytest.mark.parametrize(
    ("last", "why"),
    [
        ({"type": "tsumo", "actor": 1, "pai": "C"}, "illegal.out_of_turn"),
        (RON | {"actor": 2}, "foul.invalid_win"),
        (RON | {"target": 2}, "illegal.wrong_target"),
        ({"type": "ryukyoku", "reason": "exhaustive_draw"}, "illegal.play_goes_on"),
        ({"type": "ryukyoku", "reason": "sanchaho"}, "foul.invalid_win"),
        ({"type": "reach_accepted", "actor": 3}, "illegal.stick_without_riichi"),
    ],
)
def test_an_illegal_action_is_placed_and_named(last, why):
    reply = replay(START, *EAST, last)
    assert (reply["legal"], reply["event"], reply["facts"][0]["code"]) == (False, 3, why)


@pytest.mark.parametrize(
    "events",
    [
        [],
        [7],
        EAST,
        [START],
        [START, START],
        [START | {"oya": 4}, *EAST, RON],
        [START | {"honba": -1}, *EAST, RON],
        [START | {"scores": [1, 2, 3, "4"]}, *EAST, RON],
        [START | {"tehais": [["1m"] * 13] * 4}, *EAST, RON],
        [START | {"tehais": [[], [], [], 1]}, *EAST, RON],
        [START, EAST[0] | {"pai": "0x"}],
        [START, EAST[0] | {"pai": "5mr"}, EAST[1]],
        [START, *EAST, {"type": "pon", "actor": 0, "target": 3, "pai": "E", "consumed": [[]]}],
        [START, *EAST, {"type": "ryukyoku", "reason": "bored"}],
        [START, *EAST * 600],
    ],
)
def test_a_malformed_record_is_an_error(events):
    assert list(replay(*events)) == ["error"]

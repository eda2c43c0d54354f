from dataclasses import replace

import pytest

from quizzes.rules import EMA_2025, TENHOU, KanReason, hand, kan_after_riichi, tile, tiles, write


def legal_kans(held, rules):
    triplets = sorted({each for each in held.tiles if held.count(each) == 3})
    return write(each for each in triplets if kan_after_riichi(held, each, rules).allowed)


@pytest.mark.parametrize(
    ("held", "strict", "same_waits"),
    [
        ("23m 999p 33345666s", "9p", "9p36s"),
        ("22234m 45p 345678s", "", ""),
        ("23334m 45p 345678s", "", ""),
        ("11122233m 55p 777s", "7s", "12m7s"),
        ("222333444m 6667p", "", "234m"),
        ("12223m 456p 78s 555z", "5z", "5z"),
        ("1234m 444555666p", "", "456p"),
        ("234m 2223p 234789s", "", ""),
        ("6668999m 456p 111s", "1s", "69m1s"),
    ],
)
def test_worked_hands(held, strict, same_waits):
    assert legal_kans(hand(held), EMA_2025) == strict
    assert legal_kans(hand(held), replace(TENHOU, red_fives=0)) == same_waits


def test_three_triplets_in_a_row_are_also_runs():
    ruling = kan_after_riichi(hand("1234m 444555666p"), tile("4p"), EMA_2025)
    assert ruling.reasons == (KanReason.OTHER_READING,)
    assert ruling.facts[0].groups.count(tiles("456p")) == 3


def test_a_change_of_waits_shows_them_before_and_after():
    ruling = kan_after_riichi(hand("234m 2223p 234789s"), tile("2p"), TENHOU)
    assert (ruling.facts[0].tiles, ruling.facts[0].groups) == (tiles("134p"), (tiles("3p"),))


def test_the_fourth_tile_must_be_the_one_just_drawn():
    ruling = kan_after_riichi(hand("3367m 234p 333345s"), tile("6s"), TENHOU, kan=tile("3s"))
    assert ruling.reason is KanReason.NOT_DRAWN


@pytest.mark.parametrize(
    ("table", "reason"),
    [({"wall": 0}, KanReason.LAST_TILE), ({"kans_made": 4}, KanReason.FIFTH_KAN), ({}, None)],
)
def test_the_table_can_forbid_a_sound_kan(table, reason):
    held = hand("12223m 456p 78s 555z")
    assert kan_after_riichi(held, tile("5z"), EMA_2025, **table).reason is reason


def test_a_kan_can_use_up_its_own_wait():
    held = hand("1112233334m 111z")
    assert kan_after_riichi(held, tile("1m"), EMA_2025).reason is KanReason.WAITS_CHANGE
    assert kan_after_riichi(held, tile("1m"), TENHOU).facts[-1].code == "unconfirmed"

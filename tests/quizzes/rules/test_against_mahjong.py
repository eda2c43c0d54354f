from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from mahjong.agari import Agari
from mahjong.hand_calculating.hand import HandCalculator

from quizzes.rules import EMA_2025, PRESETS, Hand, ready_discards, score, score_facts, waits
from quizzes.rules.tileset import KINDS
from tests.quizzes.rules.oracle import random_wins, their_arguments, their_counts

OUR_NAMES = {
    "iipeiko": "iipeikou",
    "sanshoku_doujun": "sanshoku",
    "chantai": "chanta",
    "san_ankou": "sanankou",
    "san_kantsu": "sankantsu",
    "shou_sangen": "shousangen",
    "yakuhai_haku": "haku",
    "yakuhai_hatsu": "hatsu",
    "yakuhai_chun": "chun",
}


def our_name(yaku):
    name = yaku.name.lower().replace("(", "").replace(")", "").replace(" ", "_")
    return next((w for w in ("seat_wind", "round_wind") if w in name), OUR_NAMES.get(name, name))


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_points_yaku_and_fu_agree(rules):
    # That package always gives a double wind 4 fu, and always adds yakuman up.
    rules = replace(rules, double_wind_fu=4, yakuman_stack=True)
    for hand, win in random_wins(rules.slug, rules, 1200):
        ours = score(hand, win, rules)
        theirs = HandCalculator.estimate_hand_value(**their_arguments(hand, win, rules))
        assert ours.points == (theirs.cost["total"] if theirs.cost else 0), (hand, win)
        if ours.has_yaku and not ours.yakuman:
            han = "han_closed" if hand.is_closed else "han_open"
            assert ours.yaku == {our_name(y): getattr(y, han) for y in theirs.yaku}, (hand, win)
            assert ours.fu == theirs.fu, (hand, win)


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_working_adds_up_and_shows_the_hands_own_tiles(rules):
    for hand, win in random_wins("working", rules, 400):
        best = score(hand, win, rules)
        facts = score_facts(best, rules)
        assert sorted(t for group in facts[0].groups for t in group) == sorted(
            (*hand.all_tiles, win.tile)
        )
        assert win.tile in facts[0].groups[facts[0].values["completes"]]
        assert sum(each.values.get("han", 0) for each in facts) == best.han
        assert best.han >= 5 or sum(each.values.get("fu", 0) for each in facts) == best.fu


def hands(size):
    """From one or two suits, where hands are often ready."""
    pools = [KINDS[:9], KINDS[9:16] + KINDS[27:30], KINDS[6:12], KINDS[18:23] + KINDS[31:]]
    tiles = st.sampled_from(pools).flatmap(lambda pool: st.permutations(pool * 4))
    return tiles.map(lambda shuffled: Hand(tuple(shuffled[:size])))


@given(hands(13))
def test_waits_agree(hand):
    expected = [
        kind
        for kind in KINDS
        if hand.count(kind) < 4 and Agari.is_agari(their_counts(hand.add(kind)))
    ]
    assert list(waits(hand, EMA_2025)) == expected


@given(hands(14))
def test_ready_discards_are_those_that_leave_a_wait(hand):
    left = {tile: waits(hand.remove(tile), EMA_2025) for tile in hand.tiles}
    assert ready_discards(hand, EMA_2025) == {tile: found for tile, found in left.items() if found}

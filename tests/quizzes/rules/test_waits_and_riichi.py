import pytest

from quizzes.rules import (
    EMA_2025,
    PRESETS,
    TENHOU,
    WRC_2025,
    ImpossibleError,
    RiichiBar,
    hand,
    may_riichi,
    readings,
    tile,
    tiles,
    waits,
    write,
)

READY = hand("123456789m 12p 115s")


@pytest.mark.parametrize(
    ("held", "expected"),
    [
        ("1112345678999p", "123456789p"),
        ("19m 19p 19s 1234567z", "19m19p19s1234567z"),
        ("19m 19p 19s 1123456z", "7z"),
        ("1133m 5577p 22s 114z", "4z"),
        ("1111m 5577p 22s 114z", ""),  # four alike are not two pairs
        ("123456789m 1111p", ""),
        ("123456789m 12z 33z", ""),  # honours make no sequence
        ("12345689m 123p 11s", "7m"),  # and none wraps round
    ],
)
def test_waits(held, expected):
    assert write(waits(hand(held), EMA_2025)) == expected


def test_a_wait_on_a_kind_held_in_melds_counts_only_online():
    held = hand("123456m 11s 13p ankan:2222p")
    assert waits(held, EMA_2025) == ()
    assert waits(held, TENHOU) == tiles("2p")


@pytest.mark.parametrize(
    ("held", "winner", "shapes"),
    [
        ("123456m 456p 11s 78s", "9s", {"two_sided"}),
        ("123456m 456p 11s 89s", "7s", {"edge"}),
        ("123456m 456p 11s 79s", "8s", {"closed"}),
        ("123456m 456p 11s 99s", "9s", {"dual_pair"}),
        ("123456m 456p 1233s", "3s", {"edge", "pair"}),
        ("12345m 456p 789s 11z", "3m", {"edge", "two_sided"}),
    ],
)
def test_wait_shapes(held, winner, shapes):
    assert {reading.shape for reading in readings(hand(held), tile(winner))} == shapes


@pytest.mark.parametrize(
    ("slug", "least"), [("ema2025", 1), ("mleague", 1), ("tenhou", 4), ("majsoul", 4)]
)
def test_the_wall_that_riichi_needs(slug, least):
    assert may_riichi(READY, least, 25000, PRESETS[slug]).discards == tiles("5s")
    assert may_riichi(READY, least - 1, 25000, PRESETS[slug]).bars == (RiichiBar.WALL,)


def test_online_riichi_needs_a_thousand_points():
    assert may_riichi(READY, 30, 1000, TENHOU).allowed
    assert may_riichi(READY, 30, 900, TENHOU).bars == (RiichiBar.POINTS,)


@pytest.mark.parametrize(("rules", "wall", "points"), [(EMA_2025, 30, 900), (WRC_2025, 0, 25000)])
def test_a_ruling_on_an_unconfirmed_rule_says_so(rules, wall, points):
    ruling = may_riichi(READY, wall, points, rules)
    assert ruling.allowed
    assert ruling.facts[-1].code == "unconfirmed"


def test_only_a_concealed_kan_keeps_the_hand_closed():
    assert may_riichi(hand("123456m 12p 115s ankan:7777z"), 30, 25000, EMA_2025).allowed
    opened = may_riichi(hand("123456m 12p 115s kan:7777z"), 30, 25000, EMA_2025)
    assert opened.bars == (RiichiBar.OPEN_HAND,)


def test_furiten_riichi_is_allowed_and_pointed_out():
    ruling = may_riichi(READY, 30, 25000, EMA_2025, river=tiles("9s3p"))
    assert ruling.allowed
    assert [each.groups for each in ruling.facts if each.code == "riichi.furiten"] == [
        (tiles("3p"),)
    ]


@pytest.mark.parametrize(
    ("held", "rules", "cause"),
    [
        ("11111m 234p 567s 78s", EMA_2025, "fifth_copy"),
        ("11m 234p 567s 78s pon:111m", EMA_2025, "fifth_copy"),
        ("234567m 234p 227s", EMA_2025, "count"),
        ("234067m 234p 2278s", EMA_2025, "no_red_fives"),
        ("230067m 234p 2278s", TENHOU, "second_red"),
        ("555567m 234p 2278s", TENHOU, "fourth_plain_five"),
        ("234567m 234p 2288z", EMA_2025, "no_such_tile"),
        ("234567m 234p 2278", EMA_2025, "no_suit"),
        ("234567m 234p 2278x", EMA_2025, "no_suit"),
        ("234567m 2278s chi:891p", EMA_2025, "meld.chi"),
        ("234567m 2278s chi:123z", EMA_2025, "meld.chi"),
    ],
)
def test_an_impossible_hand_is_refused_with_its_cause(held, rules, cause):
    with pytest.raises(ImpossibleError) as refusal:
        waits(hand(held), rules)
    assert refusal.value.fact.code == f"impossible.{cause}"

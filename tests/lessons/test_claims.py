"""What the prose and the authored answers say, beyond the exercises, checked against the rules."""

from dataclasses import replace

import pytest

from lessons.activities import respond, table_of
from lessons.catalog import course
from lessons.displays import kan_rulings
from quizzes.rules import (
    EMA_2025,
    PRESETS,
    TENHOU,
    Flag,
    Win,
    Wind,
    hand,
    may_riichi,
    ready_discards,
    score,
    tile,
    tiles,
    waits,
    write,
)
from quizzes.rules import table as play
from quizzes.rules.payments import payment, value_of
from quizzes.rules.tileset import dora_from
from tests.lessons.walking import right_form


def step(address):
    slug, name = address.split("/")
    return next(each for each in course()[slug].steps if each.id == name)


def key(address):
    return tiles(step(address).answer)


def yaku(held, winner, **circumstances):
    return score(held, Win(tile(winner), **circumstances), EMA_2025).yaku


def table_after(address):
    return respond(step(address), EMA_2025, right_form(step(address))).context["table"]


@pytest.mark.parametrize(
    ("name", "winning", "strict", "same_waits"),
    [
        ("either-end", "14m", "9p", "9p36s"),
        ("false-triplet", "36p", "", ""),
        ("false-triplet-inside", "36p", "", ""),
        ("one-at-a-time", "3m5p", "7s", "12m7s"),
        ("best-reading", "578p", "", "234m"),
        ("honours", "69s", "5z", "5z"),
        ("three-in-a-row", "14m", "", "456p"),
        ("just-drawn", "58m", "", ""),
        ("same-waits", "134p", "", ""),
        ("every-wait", "78m", "1s", "69m1s"),
    ],
)
def test_the_ten_worked_hands(name, winning, strict, same_waits):
    situation = step(f"ankan-after-riichi/{name}").situation
    rows = kan_rulings(situation.held, situation.extra)
    assert write(waits(situation.held, EMA_2025)) == winning
    allowed = [write(kind for kind, reasons in rows if not reasons[side]) for side in (0, 1)]
    assert allowed == [strict, same_waits]


def test_tapped_answers():
    assert key("waits/ready") == waits(step("waits/ready").situation.held, EMA_2025)
    assert key("dora/honours") == tuple(map(dora_from, tiles("4z7z")))
    assert set(key("turns-and-calls/swap-call")) == set(
        play.replay(
            play.position("turn E; S hand 123m 3456p 99s 1z 777z", EMA_2025),
            play.events("E draw; E discard 3p; S chii 3p 45p"),
        )[-1].banned
    )
    value_tiles = [
        honour
        for honour in tiles("1234567z")
        if yaku(hand("123m 55p 789s 23s").add(*[honour] * 3), "4s", seat=Wind.WEST)
    ]
    assert key("first-yaku/winds") == tuple(value_tiles)


def test_the_first_yaku():
    situation = step("first-yaku/not-enough").situation
    assert not score(situation.held, situation.win, EMA_2025).has_yaku
    simples = hand(step("first-yaku/all-simples").rows["hand"])
    assert (yaku(simples, "6s"), yaku(simples, "9s")) == ({"tanyao": 1}, {})
    hands = [hand(row) for row in step("first-yaku/pinfu").rows.values()]
    pinfu = ["pinfu" in yaku(each, str(waits(each, EMA_2025)[0])) for each in hands]
    assert pinfu == [False, True, False]


def test_what_riichi_gives_up_on_the_no_yaku_hand():
    offered = step("riichi-or-silent/what-it-gives-up")
    held = offered.situation.held
    assert (yaku(held, "3s"), yaku(held, "3s", tsumo=True)) == ({}, {"menzen_tsumo": 1})

    def improves(drawn):
        return any(
            len(found) > 1 or yaku(held.add(drawn).remove(discard), str(found[0]))
            for discard, found in ready_discards(held.add(drawn), EMA_2025).items()
        )

    assert tuple(filter(improves, offered.tap)) == tiles(offered.answer)


def test_the_big_silent_hand_is_a_haneman_with_or_without_riichi():
    situation = step("riichi-or-silent/already-big").situation
    for winner in waits(situation.held, EMA_2025):
        silent = Win(winner, dora=situation.dora)
        for win in (silent, replace(silent, flags=frozenset({Flag.RIICHI}))):
            assert score(situation.held, win, EMA_2025).points == 12_000


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_authored_answers_that_follow_the_rules(rules):
    def says(address):
        return " ".join(step(address).answer_under(rules))

    poor = step("riichi-conditions/the-points").situation
    ruling = may_riichi(poor.held.add(poor.extra), 40, poor.points, rules)
    assert says("riichi-conditions/the-points") == ("yes" if ruling.allowed else "no")
    table = table_of(step("who-gets-the-sticks/end-of-the-game"), rules)
    scores = {seat: table.player(seat).points for seat in play.SEATS}
    west = play.final_sticks(scores, table.sticks, rules).deltas[Wind.WEST]
    assert says("who-gets-the-sticks/end-of-the-game") == ("west" if west else "nobody")


def test_a_declaration_that_is_won_on_costs_no_stick():
    start, _, run = step("stick-placement/tile-won-on").situation.play.partition("|")
    table = play.replay(play.position(start, EMA_2025), play.events(run))[-1]
    assert table.result.deltas[Wind.SOUTH] == -2000


def test_furiten_claims():
    trapped = step("furiten/getting-out").situation
    drawn = trapped.held.add(trapped.extra)
    assert play.furiten(drawn.remove(tile("4p")), trapped.river, EMA_2025)
    assert write(waits(drawn.remove(tile("5p")), EMA_2025)) == "4p2s"
    unwarned = step("online-to-table/no-warnings").situation
    assert play.furiten(unwarned.held, unwarned.river, EMA_2025)
    first_turn = step("double-riichi/still-check").situation
    assert play.furiten(first_turn.held, [first_turn.extra], EMA_2025)
    assert not waits(step("draws-and-penalties/noten-riichi").situation.held, EMA_2025)


def test_folding_discards_the_only_safe_tile_on_offer():
    safe = play.safe_against(table_of(step("defence/fold"), EMA_2025), Wind.EAST)
    assert [each for each in tiles("1p5p3s") if each in safe] == [tile("3s")]


def test_sums():
    row = [
        payment(value_of(han, 30, EMA_2025).base, dealer=False, tsumo=False) for han in (1, 2, 3)
    ]
    assert [each.total for each in row] == [1000, 2000, 3900]
    assert play.noten_payments([Wind.SOUTH, Wind.WEST]).deltas[Wind.SOUTH] == 1500
    won = step("online-to-table/different-sums").situation
    assert [score(won.held, won.win, each).points for each in (TENHOU, EMA_2025)] == [7700, 8000]
    last = table_after("online-to-table/take-your-seat").result.winners[0].score
    assert last.yaku == {"riichi": 1, "ippatsu": 1, "menzen_tsumo": 1, "pinfu": 1, "ura_dora": 2}
    assert last.value.limit == "haneman"

from random import Random

import pytest

from quizzes.play import bots, players
from quizzes.play.players import Level
from quizzes.play.selfplay import deal
from quizzes.play.strong.decision import Reason
from quizzes.play.view import seen_from
from quizzes.rules import EMA_2025, TENHOU, Hand, Wind, waits
from quizzes.rules import table as t
from quizzes.wording.say import say_plainly, words
from tests.quizzes.play.conservation import RULESETS

RIICHI = "W river 1z 2p 9s 4z 5m*; W riichi"


def hint(position, run, rules=EMA_2025, last_hand=None):
    """South's choice in the table's notation, and the codes of its facts."""
    table = t.replay(t.position(f"wall 40; {position}", rules), t.events(run))[-1]
    event, facts, then = players.hint(table, Wind.SOUTH, last_hand)
    assert all(say_plainly(each) for each in facts)
    acts = t.write_events([each for each in (event, then) if each])
    return acts.replace("S ", ""), [each.code for each in facts]


def in_turn(position, draw, **options):
    return hint(f"turn S; {position}", f"S draw {draw}", **options)


def on_offer(position, tile):
    return hint(f"turn E; {position}", f"E draw; E discard {tile}")


def test_a_lone_wind_goes_first():
    assert in_turn("wall 65; S hand 2356m 4479p 1346s 4z", "8s") == ("discard 4z", ["hint.widest"])


@pytest.mark.parametrize(
    ("in_view", "dead_shape"), [("222m", ("1m", "3m")), ("888p", ("7p", "9p"))]
)
def test_it_keeps_the_shape_whose_tiles_are_left(in_view, dead_shape):
    acts, _ = in_turn(f"S hand 13m 79p 234567s 44z 6m; N river {in_view}", "7m")
    assert acts.removeprefix("discard ") in dead_shape


@pytest.mark.parametrize(("indicator", "kept"), [("1m", "2m"), ("4m", "5m")])
def test_of_two_equal_discards_it_keeps_the_dora(indicator, kept):
    other = "5m" if kept == "2m" else "2m"
    acts, _ = in_turn(f"dora {indicator}; S hand 2345m 678p 23789s 4z", "4z")
    assert acts == f"riichi; discard {other}"


def test_it_follows_the_rules_of_thumb_on_riichi():
    acts, why = in_turn("S hand 234m 567p 23789s 44z", "1z")
    assert (acts, why) == ("riichi; discard 1z", ["hint.riichi", "advice.thumb.good_wait"])
    acts, why = in_turn("S hand 12345678m 22999m", "1z")
    assert (acts, why) == ("discard 1z", ["hint.silent", "advice.thumb.already_big"])


def test_in_the_lead_in_the_last_hand_it_stays_silent():
    position = "round S; hand-number 4; S points 45000; S hand 234m 567p 23789s 99m"
    assert in_turn(position, "1z")[0] == "discard 1z"
    assert in_turn(position, "1z", last_hand=False)[0] == "riichi; discard 1z"


def test_a_distant_hand_breaks_up_a_set_to_fold():
    acts, why = in_turn(f"{RIICHI}; S hand 456m 3689p 12467s 8m", "6p")
    assert (acts, why[0], why[-1]) == ("discard 5m", "hint.fold", "hint.safe_against")


def test_with_no_safe_tile_it_folds_with_the_least_dangerous():
    position = f"{RIICHI}; N river 33z; S hand 347m 3468p 24678s 3z"
    acts, why = in_turn(position, "6p")
    assert (acts, why) == ("discard 3z", ["hint.fold", "hint.ways"])


def test_the_last_copy_of_an_honour_risks_only_thirteen_orphans():
    position = f"{RIICHI}; N river 333z; S hand 347m 3468p 24678s 3z"
    assert in_turn(position, "6p") == ("discard 3z", ["hint.fold", "hint.only_orphans"])


def test_a_good_ready_hand_pushes():
    acts, why = in_turn(f"{RIICHI}; dora 7p; S hand 345m 34588p 34567s", "6p")
    assert acts.endswith(("discard 6p", "discard 3p"))
    assert "advice.thumb.good_and_ready" in why


def test_a_cheap_hand_on_a_dying_wait_does_not():
    position = f"{RIICHI}; N river 888s; S hand 456m 123p 79s 44z 111m"
    assert in_turn(position, "6p")[0] in ("discard 4z", "discard 5m", "discard 9s")


def test_it_is_careful_of_an_open_hand_full_of_dora():
    hand = "dora 6z; S hand 456m 3468p 24678s 8m"
    opened = "W hand pon:777z chi:123m pon:999p; W river 1z 2p 9s 4z 5m 2z 3z"
    assert in_turn(f"{hand}; {opened}", "6p")[0] in ("discard 5m", "discard 8m")
    careful = in_turn(f"dora 6z; S hand 567888m 6p 245578s; {opened} 7s", "7s")
    assert careful == ("discard 5m", ["hint.careful", "hint.open_hand"])


def test_it_calls_a_value_honour():
    acts, why = on_offer("S hand 234m 46p 23s 99s 77z 1z 9m", "7z")
    assert (acts.split(";")[0], why[:2]) == ("pon 7z 77z", ["hint.call", "value.yaku"])


@pytest.mark.parametrize(
    ("hand", "tile", "why"),
    [
        ("123m 46p 23s 99s 44z 1z 9m", "4z", "no_yaku"),
        ("234m 456p 23s 99s 77z 1z", "3p", "no_nearer"),
        ("234m 456p 23s 99s 77z 1z", "6z", "no_call"),
        ("234m 34p 67s 55s 678m 1z", "2p", "not_worth_a_call"),
    ],
)
def test_it_says_why_it_passes(hand, tile, why):
    assert hint(f"turn E; wall 62; S hand {hand}", f"E draw; E discard {tile}") == (
        "",
        [f"hint.{why}"],
    )


def test_an_open_hand_keeps_to_its_yaku():
    acts, why = in_turn("S hand 23m 55p 678s 46s 8p chi:345p", "1m")
    assert (acts, why[0]) == ("discard 1m", "hint.for_a_yaku")


def test_it_wins_when_it_may_and_not_when_furiten():
    ready = "S hand 234m 567p 23789s 99m"
    assert on_offer(ready, "1s") == ("ron", ["hint.win"])
    assert on_offer(f"{ready}; S river 4s", "1s")[0] == ""
    assert in_turn(f"{ready}; S river 4s", "1s")[0] == "tsumo"


def test_it_makes_a_kan_only_when_near_and_unthreatened():
    near = "S hand 23m 567p 78s 99m 111z 9p"
    assert in_turn(near, "1z")[0] == "ankan 1z"
    assert in_turn(f"W river 5m*; W riichi; {near}", "1z")[0].startswith("discard")


def test_it_aborts_a_hopeless_deal_where_it_may():
    deal_of_nine = "wall 69; S hand 159m 159p 159s 1234z"
    assert in_turn(deal_of_nine, "2m", rules=TENHOU) == ("nine-terminals", ["hint.abort"])
    assert in_turn(deal_of_nine, "2m")[0].startswith("discard")


def test_a_hint_does_not_give_up_a_wide_hand_for_a_shape():
    position = "wall 45; dora 4z; S hand 22m 56788p 234467s; N river 8p"
    assert in_turn(position, "6s") == ("discard 4s", ["hint.widest"])


def test_a_hint_does_not_choose_a_furiten_wait_to_be_ready_at_a_draw():
    position = "wall 15; S hand 567p 2344467s pon:888p; S river 1s"
    assert in_turn(position, "6s") == ("discard 6s", ["hint.widest"])


def test_a_hint_warns_of_furiten():
    acts, why = in_turn("S hand 567p 2344466s pon:888p; S river 1s", "6m")
    assert acts == "discard 6m"
    assert "choice.furiten" in why


def test_a_distant_hand_that_lets_an_honour_go_is_not_said_to_be_worth_a_risk():
    _, why = in_turn(f"S hand 135m 345579p 4456s; N river 33z; {RIICHI}", "3z")
    assert why[0] in ("hint.fold", "hint.small_risk")


def test_every_reason_is_worded():
    assert all(words(f"hint.{reason}") for reason in Reason)


def _careless_act(rng, table):
    """Often a random discard, so that the hands are such as a learner holds."""
    if rng.random() < 0.7 or table.player(table.turn).riichi:
        return bots.play(table)
    held = [tile for tile in table.player(table.turn).hand.tiles if tile.kind not in table.banned]
    return t.Discard(table.turn, rng.choice(held))


def _moments(seed):
    """Each table of a careless hand, with a seat that has a choice there, and the wall."""
    rng = Random(seed)
    hand = deal(rng, RULESETS[seed % len(RULESETS)])
    while not (table := hand.table).result:
        if table.phase in (t.Phase.DRAWN, t.Phase.CALLED):
            yield table, table.turn, hand.wall
            hand.do(_careless_act(rng, table))
            continue
        seat = t.after(table.turn)
        if table.phase is t.Phase.DISCARDED:
            yield table, seat, hand.wall
            calls = [call for call in bots.pons_and_chiis(table, seat) if t.is_legal(table, call)]
            if calls and rng.random() < 0.15:
                hand.do(rng.choice(calls))
                continue
        hand.step()


def _with_other_hidden_tiles(rng, table, seat, wall):
    hidden = [*wall, *(tile for other in t.others(seat) for tile in table.player(other).hand.tiles)]
    rng.shuffle(hidden)
    for other in t.others(seat):
        player = table.player(other)
        hand = Hand(tuple(hidden.pop() for _ in player.hand.tiles), player.hand.melds)
        changed = player._replace(hand=hand, waits=waits(hand, table.rules), passed=())
        table = table.seated(other, changed)
    held = [tile for player in table.players for tile in player.hand.all_tiles]
    lying = [each.tile for player in table.players for each in player.river if not each.called]
    return table._replace(seen=(*table.dora, *held, *lying))


def _act(table, seat, level):
    return players.play(table, level) if seat is table.turn else players.call(table, seat, level)


@pytest.mark.parametrize("seed", range(5))
def test_no_player_acts_differently_when_the_hidden_tiles_are_changed(seed):
    rng = Random(seed)
    for table, seat, wall in _moments(seed):
        changed = _with_other_hidden_tiles(rng, table, seat, wall)
        assert changed != table
        assert seen_from(changed, seat) == seen_from(table, seat)
        for level in Level:
            assert _act(changed, seat, level) == _act(table, seat, level)


@pytest.mark.parametrize("seed", range(5, 12))
def test_a_hint_is_legal_and_says_why_whatever_the_player_has_done(seed):
    for table, seat, _ in _moments(seed):
        event, facts, then = players.hint(table, seat)
        assert facts
        assert all(say_plainly(each) for each in facts)
        if event and not table.indicator_late:
            after = t.apply(table, event)
            if then:
                assert players.hint(after, seat).event == then
                assert t.is_legal(after, then)

"""Helpers that let a test show its position and its run of play."""

import pytest

from quizzes.rules import EMA_2025, M_LEAGUE, MAHJONG_SOUL, PRESETS, TENHOU, WRC_2025, Wind
from quizzes.rules.table import IllegalError, apply, event_fact, events, position, replay
from quizzes.wording.say import say_plainly

EMA, WRC, ML, SOUL = EMA_2025, WRC_2025, M_LEAGUE, MAHJONG_SOUL
LIVE, ONLINE, ALL = (EMA, WRC, ML), (TENHOU, SOUL), tuple(PRESETS.values())
E, S, W, N = Wind

# Waits on 6s and 9s with no yaku: 1 han 40 fu in riichi, for 1,300.
PLAIN = "123m 678p 111s 78s 44z"
SOUTH = f"turn S; wall 40; S hand {PLAIN}"
DECLARE = "S draw 9m; S riichi; S discard 9m"


def under(*rulesets):
    return pytest.mark.parametrize("rules", rulesets, ids=lambda rules: rules.slug)


def play(start, run, rules=EMA, fouls=False):
    tables = replay(position(start, rules), events(run), fouls=fouls)
    for before, event, table in zip(tables, events(run), tables[1:], strict=False):
        settled = table.result.facts if table.result else ()
        offences = [each for offence in table.fouls for each in offence.facts]
        assert_worded([event_fact(before, event), *table.notes, *offences, *settled])
    return tables[-1]


def assert_worded(facts):
    assert all(say_plainly(each) for each in facts)


def refusal(start, run, rules=EMA):
    """The error for the last event of a run that is legal until then."""
    *legal, last = events(run)
    table = replay(position(start, rules), legal)[-1]
    with pytest.raises(IllegalError) as caught:
        apply(table, last)
    assert_worded(caught.value.facts)
    return caught.value


def codes(facts):
    return [each.code for each in facts]


def deltas(settled):
    """East first, from a table or a settlement."""
    return list(getattr(settled, "result", settled).deltas.values())


def yaku(table):
    return table.result.winners[0].score.yaku


def unconfirmed(facts):
    return [each.values["rule"] for each in facts if each.code == "unconfirmed"]

from random import Random

import pytest

from quizzes.kinds.dealing import deal
from quizzes.kinds.hands.differences import SKILLS, TOPICS
from quizzes.rules import PRESETS, ImpossibleError, house_rules, ruleset
from quizzes.rules.house import CHOICES
from tests.quizzes.kinds.dealt import dealt, posed, said

READY = {"hand": "234567m 23p 678s 99s", "tile": "1z"}
RON = {"hand": "234567m 23p 678s 99s", "tile": "4p", "arrival": "ron", "flags": ["riichi"]}
RONS = [said("differences.discards", seat="E"), said("differences.calls_ron", seat="S")]
THREE_RONS = [*RONS, said("differences.calls_ron", seat="N")]
RIVAL_RIICHI = [*RONS, said("differences.has_riichi", seat="S")]


@pytest.mark.parametrize(
    ("own", "other", "ask", "situation", "key"),
    [
        ("wrc2025", "tenhou", "wall", READY | {"wall": 3}, "own"),
        ("ema2025", "tenhou", "wall", READY | {"wall": 4}, "both"),
        ("tenhou", "mleague", "points", READY | {"points": 900}, "other"),
        ("ema2025", "majsoul", "kan", {"hand": "1234m 444555666p", "tile": "4p"}, "other"),
        ("mleague", "tenhou", "kiriage", RON | {"dora": "8s"}, "8000 7700"),
        (
            *("ema2025", "wrc2025", "counted-yakuman"),
            {"arrival": "ron", "given": [said("worth.han", total_han=13)]},
            "24000 32000",
        ),
        (
            *("tenhou", "majsoul", "double-yakuman"),
            {"hand": "19m19p19s1234567z", "tile": "1m", "arrival": "ron"},
            "32000 64000",
        ),
        (
            *("ema2025", "tenhou", "double-wind"),
            RON | {"hand": "999m 23p 234678s 11z", "seat": "E"},
            "40 50",
        ),
        ("ema2025", "wrc2025", "rons", {"seat": "W", "given": RONS}, "own"),
        ("tenhou", "majsoul", "rons", {"seat": "W", "given": THREE_RONS}, "other"),
        ("ema2025", "tenhou", "counters", {"seat": "W", "counters": 2, "given": RONS}, "600 0"),
        ("ema2025", "tenhou", "sticks", RON | {"seat": "W", "given": RIVAL_RIICHI}, "1000 0"),
        (
            *("wrc2025", "tenhou", "last-sticks"),
            {"given": [said("differences.game_ends", count=2)]},
            "0 2000",
        ),
        ("ema2025", "tenhou", "four-riichi", {"given": [said("differences.four_riichi")]}, "other"),
        ("majsoul", "mleague", "four-kans", {"given": [said("differences.four_kans")]}, "own"),
        (
            *("ema2025", "tenhou", "nine-terminals"),
            {"hand": "12349m19p1239s12z", "tile": "4p", "given": [said("differences.first_draw")]},
            "neither",
        ),
    ],
)
def test_each_ruleset_rules_as_its_rulebook_does(own, other, ask, situation, key):
    given = [*situation.get("given", []), said("differences.other", other_rules=other)]
    solution = posed("differences", ruleset(own), **situation | {"ask": ask, "given": given})
    assert solution.key == (tuple(key.split()),)


def test_a_point_that_is_unconfirmed_in_the_other_ruleset_is_refused():
    given = [said("differences.other", other_rules="ema2025")]
    with pytest.raises(ImpossibleError):
        posed("differences", ruleset("tenhou"), ask="points", points=900, given=given, **READY)


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_every_topic_is_dealt_and_the_two_rulings_always_differ(rules):
    problems = dealt("differences", 400, rules)
    unconfirmed = {"points"} if rules.slug == "ema2025" else set()
    assert {each.situation.ask for each in problems} == TOPICS.keys() - unconfirmed
    for problem in problems:
        (key,) = problem.solution.key
        assert key in (("own",), ("other",)) or key[0] != key[1]


def test_any_house_rules_can_be_asked_every_skill():
    rng = Random(0)
    for _ in range(25):
        changes = {name: rng.choice(values) for name, values in CHOICES.items()}
        rules = house_rules(rng.choice(list(PRESETS.values())), changes)
        for skill in SKILLS:
            assert deal(rng, rules, skill.slug).solution.key[0][0] not in ("both", "neither")

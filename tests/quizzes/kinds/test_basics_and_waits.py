from collections import Counter, defaultdict
from itertools import combinations

import pytest
from mahjong.agari import Agari

from quizzes.kinds.dealing import twin
from quizzes.rules import TENHOU, Hand, ImpossibleError, tiles
from quizzes.rules.tileset import KINDS
from tests.quizzes.kinds.dealt import codes, dealt, posed, said
from tests.quizzes.rules.oracle import their_counts


def wins(hand, tile):
    counts = their_counts(Hand((*hand.tiles, tile)))
    return max(counts) <= 4 and Agari().is_agari(counts)


def asking(ask):
    return [each for each in dealt("basics", 1500) if each.situation.ask == ask]


def test_waits_are_the_tiles_that_the_mahjong_package_wins_on():
    for problem in dealt("waits", 600):
        winners = tuple(str(kind) for kind in KINDS if wins(problem.situation.hand, kind))
        assert problem.solution.key == (winners or ("none",),)
        assert set(winners) < set(problem.solution.format.tokens)
        laid_out = {str(each.tiles[0]) for each in problem.solution.facts[1:] if each.groups}
        assert laid_out == set(winners)


def test_flushes_reach_many_waits():
    assert max(len(each.solution.key[0]) for each in dealt("waits", 300, level=3)) >= 6


def test_a_fifth_copy_is_offered_but_is_no_wait():
    solution = posed("waits", hand="3333m 45m 456p 789s 6m")
    assert "3m" in solution.format.tokens
    assert solution.key == (("6m",),)
    assert "waits.fifth_copy_too" in codes(solution)


def test_complete_hands_agree_with_the_mahjong_package():
    for problem in asking("complete"):
        complete = wins(problem.situation.hand, problem.situation.tile)
        assert problem.solution.key == (("yes" if complete else "no",),)


@pytest.mark.parametrize("call", ["chii", "pon"])
def test_calls_agree_with_trying_every_two_tiles(call):
    for problem in asking(call):
        shown = problem.situation
        trios = [sorted((*two, shown.tile)) for two in combinations(shown.hand.tiles, 2)]
        steps = {
            (b.rank - a.rank, c.rank - a.rank)
            for a, b, c in trios
            if a.suit == c.suit and (call == "pon" or a.suit != "z")
        }
        from_left = shown.given[0].code == "basics.from_left"
        allowed = (0, 0) in steps if call == "pon" else (1, 2) in steps and from_left
        assert problem.solution.key == (("yes" if allowed else "no",),)


@pytest.mark.parametrize(
    ("hand", "answer", "why"),
    [
        ("406p", "sequence", "sequence"),
        ("555z", "triplet", "triplet"),
        ("9999s", "kan", "kan"),
        ("11m", "pair", "pair"),
        ("891m", "nothing", "wraps"),
        ("567z", "nothing", "honours"),
        ("34m5p", "nothing", "suits"),
        ("3m3p3s", "nothing", "same_number"),
        ("346s", "nothing", "gap"),
        ("1234s", "nothing", "not_alike"),
    ],
)
def test_sets(hand, answer, why):
    solution = posed("basics", TENHOU, ask="set", hand=hand)
    assert (solution.key, codes(solution)) == (((answer,),), [f"set.{why}"])


@pytest.mark.parametrize(
    ("melds", "answer"), [("ankan:1111z", "yes"), ("kan:1111z", "no"), ("chi:123s", "no")]
)
def test_only_a_called_set_opens_a_hand(melds, answer):
    assert posed("basics", ask="closed", hand=f"123456m 2355p {melds}").key == ((answer,),)


@pytest.mark.parametrize(
    ("side", "more", "why"),
    [
        ("across", {}, "illegal.chii_from_left"),
        ("left", {"flags": ["riichi"]}, "declare.no_calls"),
        ("left", {"wall": 0}, "illegal.last_discard"),
    ],
)
def test_a_refused_chii_names_the_cause(side, more, why):
    given = [said(f"basics.from_{side}")]
    solution = posed(
        "basics", ask="chii", hand="123456m 23p 789s 55z", tile="2m", given=given, **more
    )
    assert (solution.key, codes(solution)[0]) == ((("no",),), why)


def test_naming_and_sorting_tiles():
    assert posed("basics", ask="name", tile="6z").key == (("z", "6"),)
    assert posed("basics", ask="find", hand="19m 1s", subject="1s").key == (("1s",),)
    solution = posed("basics", ask="terminals", hand="1299m 8p 1z")
    assert (solution.key, solution.lit) == ((("1m", "9m"),), tiles("199m"))
    with pytest.raises(ImpossibleError):
        posed("basics", ask="find", hand="19m", subject="1s")


@pytest.mark.parametrize("ask", ["complete", "closed", "chii", "pon"])
def test_a_yes_or_no_is_balanced_hinted_by_nothing_and_has_a_twin(ask):
    problems = [each for each in dealt("basics", 2000, level=3) if each.situation.ask == ask]
    for feature in (
        lambda shown: shown.tile and shown.tile.suit,
        lambda shown: shown.arrival,
        lambda shown: any(tile.is_honour for tile in shown.hand.tiles),
    ):
        verdicts = defaultdict(Counter)
        for problem in problems:
            verdicts[feature(problem.situation)][problem.solution.key] += 1
        assert sum(max(seen.values()) for seen in verdicts.values()) < 0.62 * len(problems)
    assert sum(twin(problem) is not None for problem in problems[:20]) >= 17

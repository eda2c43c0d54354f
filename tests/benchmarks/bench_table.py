"""Self-play at length, and the time that the practice table takes to answer."""

import time
from random import Random
from statistics import mean

from quizzes.rules import Wind
from quizzes.rules import table as t
from quizzes.rules.game import new_game
from quizzes.table import playing
from quizzes.table.deals import fair_deal
from quizzes.table.guided import Calls, GuidedHand
from quizzes.table.moves import Act, Move
from tests.benchmarks import Result, milliseconds, percentile
from tests.benchmarks.database import scratch_database
from tests.quizzes.play.conservation import RULESETS, faults, self_played
from tests.quizzes.table.seated import guided_move, next_act
from tests.tutor.classroom import browser_of
from tutor.accounts.models import User

HANDS = 10_000
DEALS = 100
GAMES = 5
REQUESTS_IN_A_MOVE = 4  # at the real table: the discard, End turn, and two passes
TAP_DEALS = 600
HTMX = {"HX-Request": "true", "HX-Target": "main"}


def _self_play():
    began = time.perf_counter()
    faulty = sum(bool(faults(*self_played(seed))) for seed in range(HANDS))
    took = time.perf_counter() - began
    yield Result(f"Of {HANDS:,} self-played hands, those with a fault", faulty, "hands", target=0)
    yield Result("Self-play", HANDS / took, "hands/s", higher_is_better=True)
    start, game = self_played(0)
    each = min(milliseconds(lambda: t.replay(start, game.events), 20)) / len(game.events)
    yield Result("Applying one event", 1000 * each, "µs")


def _timed(client, game, act):
    form = {"act": act, "moves": game.moves, "a": "1"}
    began = time.perf_counter()
    response = client.post(game.get_absolute_url(), form, headers=HTMX)
    assert response.status_code == 200
    return 1000 * (time.perf_counter() - began)


def _turns(user, length, seed, **options):
    """Each turn of a game: its round, and the requests from a discard until the three replies."""
    client, rng = browser_of(user), Random(seed)
    game = playing.start_game(user, RULESETS[seed % len(RULESETS)], length, rng, **options)
    turn = []
    while not (hand := playing.latest_hand(game.token)).game.finished:
        if (act := next_act(hand)) == "next":
            playing.deal_next_hand(hand, rng)
        elif hand.finished:
            _timed(client, hand.game, act)
        else:
            took = _timed(client, hand.game, act)
            if act == "go" or ":" in act:
                turn.append(took)
            after = playing.latest_hand(game.token).play
            is_to_discard = not after.on_offer and not after.pending
            if turn and (after.table.result or is_to_discard):
                yield after.table.round, turn[:REQUESTS_IN_A_MOVE]
                turn = []


def _requests():
    user = User.objects.create_guest()
    short = [turn for seed in range(DEALS) for _, turn in _turns(user, "short", seed)]
    whole = percentile(map(sum, short), 95)
    yield Result("A move with its three replies, short hand, p95", whole, "ms", target=30)
    for way, guided in (("guided", True), ("real table", False)):
        turns = [
            each
            for seed in range(GAMES)
            for each in _turns(user, "full", seed, guided=guided, opponents="strong")
        ]
        late = [turn for wind, turn in turns if wind is not Wind.EAST]
        for part, some in (("full game", [turn for _, turn in turns]), ("its South round", late)):
            name = f"A move with three strong replies, {way}, {part}, p95"
            yield Result(name, percentile(map(sum, some), 95), "ms", target=50)
        yield Result(f"One tap, {way}, p95", percentile(map(max, late), 95), "ms")


def _taps_to_a_draw(seed, calls):
    """By a learner who calls nothing and does not declare, so that every turn takes a tap."""
    rng, rules = Random(seed), RULESETS[seed % len(RULESETS)]
    play = GuidedHand.begin(fair_deal(rng, new_game(rules), seed % 4), calls=calls)
    taps = 0
    while not play.table.result:
        move = guided_move(play)
        play = play.after(Move(Act.DISCARD, move.tile) if move.act is Act.RIICHI else move)
        taps += 1
    return taps if play.table.result.ending is t.Ending.EXHAUSTIVE else None


def _taps():
    for calls in Calls:
        taps = [count for seed in range(TAP_DEALS) if (count := _taps_to_a_draw(seed, calls))]
        name = f"Taps in a guided hand played to a draw, asking about calls: {calls}, mean"
        yield Result(name, mean(taps), "taps", target=22 if calls is Calls.USEFUL else None)


def run():
    yield from _self_play()
    yield from _taps()
    with scratch_database():
        yield from _requests()

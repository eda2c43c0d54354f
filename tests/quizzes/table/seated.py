"""A learner at a table whose draws are fixed, and a learner who plays by the book."""

from collections import Counter
from random import Random

from quizzes.kinds import codec
from quizzes.play import bots
from quizzes.play.efficiency import least_useful
from quizzes.rules import EMA_2025, Wind, tiles
from quizzes.rules import table as t
from quizzes.rules.tileset import full_set
from quizzes.table import playing, results
from quizzes.table.deals import Cue, Deal
from quizzes.table.forms import MOVES
from quizzes.table.game import SeatedHand
from quizzes.table.guided import GuidedHand
from quizzes.table.models import PracticeGame
from quizzes.table.moves import Act, Move

ROUND = "go go go go"
RIVALS = "W hand 147m 258p 369s 1235z; N hand 258m 369p 247s 1236z; E hand 369m 147p 258s 5677z"
_ACTS = {
    t.Riichi: Act.RIICHI,
    t.Tsumo: Act.TSUMO,
    t.ConcealedKan: Act.KAN,
    t.AddedKan: Act.KAN,
    t.NineTerminals: Act.ABORT,
}


def seated(
    rules=EMA_2025,
    draws="9m 1z 2z 3z 4m",
    hand="123m 678p 111s 78s 44z",
    way=SeatedHand,
    more="",
    **options,
):
    """South waits on 6s and 9s. `draws` go round from South, and the others discard theirs."""
    table = t.position(f"turn S; wall 30; dora 9p; S hand {hand}; {RIVALS}; {more}", rules)
    order = (Wind.SOUTH, *t.others(Wind.SOUTH))
    cues = [Cue((n + 3) // 4, order[n % 4], tile) for n, tile in enumerate(tiles(draws))]
    wall = Counter(full_set(rules.red_fives)) - Counter(table.seen)
    return way.begin(Deal(table, Wind.SOUTH, tuple(wall.elements()), tuple(cues)), **options)


def stored(play, user=None, **options):
    """A short game of this hand. With no user, anybody may play it."""
    rules, guided = codec.dump_rules(play.start.rules), isinstance(play, GuidedHand)
    game = PracticeGame.objects.create(user=user, rules=rules, guided=guided, **options)
    playing.add_hand(game, play)
    return game


def after(game, moves):
    for name in moves.split():
        game = game.after(MOVES[name])
    return game


def careful_move(game):
    table, seat = game.seen(), game.seat
    me = table.player(seat)
    if game.pending:
        if me.river[-1].turned and not game.turned:
            return Move(Act.TURN)
        return Move(Act.STICK if me.riichi and not game.stick_down else Act.GO_ON)
    if game.on_offer:
        return Move(Act.RON if bots.wins(table, seat) else Act.GO_ON)
    act = bots.play(table)
    if isinstance(act, t.Discard):
        return Move(Act.DISCARD, act.tile)
    kans = bots.own_kans(table, seat)
    return Move(_ACTS[type(act)], option=kans.index(act) if act in kans else None)


def guided_move(play):
    """Win if possible, call nothing, and otherwise play as a gentle opponent does."""
    if play.may_win:
        return Move(Act.RON if play.on_offer else Act.TSUMO)
    if play.on_offer or play.locked:
        return Move(Act.GO_ON)
    if ready := play.riichi_discards():
        return Move(Act.RIICHI, ready[0])
    return Move(
        Act.DISCARD,
        least_useful(play.table.player(play.seat).hand, play.discards(), play.table.rules),
    )


def act_for(move):
    """What the button for a move sends."""
    detail = move.tile if move.option is None else move.option
    return str(move.act) if detail is None else f"{move.act}:{detail}"


def next_act(hand):
    """What a careful learner sends next in a stored game."""
    play = hand.play
    if not play.table.result:
        return act_for(guided_move(play) if isinstance(play, GuidedHand) else careful_move(play))
    if results.turning_ura(play):
        return "ura"
    return "count" if results.awaits_count(hand) else "next"


def played_game(user, hands, length="east", rules=EMA_2025, seed=0, **options):
    """A guided game in which so many hands have ended, or all of them. No next hand is dealt."""
    rng = Random(seed)
    game = playing.start_game(user, rules, length, rng, guided=True, **options)
    while True:
        hand = playing.latest_hand(game.token)
        play = hand.play
        while not play.table.result:
            play = play.after(guided_move(play))
        playing.save_move(hand, play)
        if hand.number == hands or hand.game.finished:
            return hand.game
        playing.deal_next_hand(hand, rng)

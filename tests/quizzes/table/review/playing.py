"""Games that were played badly on purpose, and their records."""

import html
import re
from random import Random

from quizzes.judge import mjai
from quizzes.play.players import Level
from quizzes.play.selfplay import play_game
from quizzes.rules import EMA_2025, TENHOU, discard_acceptance
from quizzes.rules.game import Length, new_game
from quizzes.table import playing
from quizzes.table.moves import Act, Move
from quizzes.table.review import uploads

NAMES = ("Ann", "Bob", "千夏", "Dee")


def worst_move(play):
    """Let every tile and every win go, and discard whatever leaves the hand furthest from ready."""
    if play.on_offer or play.locked:
        return Move(Act.GO_ON, insist=True)
    after = discard_acceptance(play.table.player(play.seat).hand, play.table.rules)
    worst = max(
        play.discards(), key=lambda tile: (after[tile.kind].shanten, -after[tile.kind].total)
    )
    return Move(Act.DISCARD, worst, insist=True)


def play_out(game, choose=worst_move):
    """To the end of its latest hand, which is returned."""
    hand = playing.latest_hand(game.token)
    play = hand.play
    while not play.table.result:
        play = play.after(choose(play))
    playing.save_move(hand, play)
    return hand


def badly_played(user, length="hand", hands=1, seed=1, rules=EMA_2025, choose=worst_move):
    rng = Random(seed)
    game = playing.start_game(user, rules, length, rng, guided=True)
    while (hand := play_out(game, choose)).number < hands and not hand.game.finished:
        playing.deal_next_hand(hand, rng)
    return hand.game


def record(seed=1, length=Length.EAST, rules=TENHOU, names=NAMES):
    """The bytes of an mjai game between four gentle computer players."""
    _, hands = play_game(Random(seed), new_game(rules, length), [Level.GENTLE] * 4)
    return mjai.write_game([(each.start, each.hand.events) for each in hands], names).text.encode()


def uploaded(user, content, seat=0, name="game.json"):
    upload = uploads.store(user, name, mjai.read_game(content))
    if seat is not None:
        uploads.choose_seat(upload, seat, EMA_2025)
    return upload


def text_of(response):
    """What a page says, with its tiles in notation."""
    main = response.text.partition("<main")[2] or response.text
    marked = re.sub(r'<i [^>]*data-tile="(\w+)"[^>]*>', r" \1 ", main)
    return html.unescape(" ".join(re.sub(r"<[^>]*>", " ", marked).split()))


def links(response, words):
    found = re.findall(r'<a [^>]*href="([^"]*)"[^>]*>(.*?)</a>', response.text, re.DOTALL)
    return [html.unescape(url) for url, label in found if words in label]

"""What must hold of every hand that is played out, for the tests and the benchmark."""

from random import Random

from quizzes.play.selfplay import deal, play_out
from quizzes.rules import PRESETS
from quizzes.rules.tileset import full_set

RULESETS = tuple(PRESETS.values())


def self_played(seed):
    """A finished game, and the table that it began from."""
    rng = Random(seed)
    game = deal(rng, RULESETS[seed % len(RULESETS)], rng.randrange(3), rng.randrange(3))
    start = game.table
    play_out(game)
    return start, game


def faults(start, game):
    table, result = game.table, game.table.result
    tiles = [*game.wall, *table.dora]
    for player in table.players:
        tiles += [*player.hand.all_tiles, *(each.tile for each in player.river if not each.called)]
    before = sum(player.points for player in start.players) + 1000 * start.sticks
    before += 1000 * len(start.declared)
    left_over = result.sticks * 1000
    checks = {
        "tiles": sorted(tiles) == sorted(full_set(table.rules.red_fives)),
        "dead wall": len(game.wall) + len(table.dora) == table.wall + 14,
        "points": sum(result.scores.values()) + left_over == before,
        "deltas": sum(result.deltas.values()) + left_over == 1000 * start.sticks,
        "sticks": not (result.winners and left_over),
        "fouls": not table.fouls,
    }
    return [name for name, holds in checks.items() if not holds]

import json
from pathlib import Path

from quizzes.rules import EMA_2025
from quizzes.table import storage
from quizzes.table.moves import Act

# As the first release stored it, after a pon of nothing, a riichi, a discard and an early stick.
STORED = (Path(__file__).parent / "first-release-hand.json").read_text()


def test_a_hand_from_the_first_release_loads_whole():
    game = storage.load(STORED, EMA_2025)
    refused = [(each.move.act, each.by_coach) for each in game.refused_moves]
    assert refused == [(Act.PON, False), (Act.STICK, True)]
    assert game.last_move_refused
    added = {"seat": "S", "levels": {}, "last_hand": None}
    assert json.loads(storage.dump(game)) == json.loads(STORED) | added

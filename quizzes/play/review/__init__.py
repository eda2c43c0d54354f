"""The review: what one player got clearly wrong in a hand, judged by what they could see.

A wrong complaint is worse than none, so every check has a wide margin. See docs/records.md.
"""

from quizzes.play.review.findings import (
    Checked,
    Fault,
    Finding,
    GameReview,
    HandReview,
)
from quizzes.play.review.hands import guess_last_hand, review_game, review_hand

__all__ = [
    "Checked", "Fault", "Finding", "GameReview", "HandReview", "guess_last_hand",
    "review_game", "review_hand",
]  # fmt: skip

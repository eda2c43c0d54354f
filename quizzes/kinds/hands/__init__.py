"""Questions on a hand as it stands."""

from quizzes.kinds.hands import basics, differences, dora, fu, han, kan, points, riichi, waits, yaku

KINDS = tuple(
    module.KIND for module in (basics, waits, riichi, kan, yaku, dora, han, fu, points, differences)
)

"""Questions on a hand as it stands."""

from quizzes.kinds.hands import basics, han, kan, riichi, waits

KINDS = (basics.KIND, waits.KIND, riichi.KIND, kan.KIND, han.KIND)

"""Questions on a hand as it stands."""

from quizzes.kinds.hands import han, kan, riichi

KINDS = (riichi.KIND, kan.KIND, han.KIND)

"""Which han and fu a real hand can have."""

from quizzes.rules.rulesets import Ruleset


def can_score(han: int, fu: int, rules: Ruleset, *, tsumo: bool) -> bool:
    """Whether some hand wins this way with these, for up to 110 fu."""
    if fu == 20:  # only pinfu by tsumo
        return tsumo and han >= 2
    if fu == 25:  # seven pairs
        return han >= 2 + tsumo
    if (han, fu) == (1, 110):
        # Two concealed kans, a triplet completed by ron, and 4 fu for the pair. More is a yaku.
        return not tsumo and rules.double_wind_fu == 4
    return True

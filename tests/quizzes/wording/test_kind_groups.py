from quizzes.kinds.registry import KINDS
from quizzes.wording.kind_groups import KINDS_IN_ORDER


def test_every_kind_is_in_one_group():
    assert sorted(KINDS_IN_ORDER) == sorted(KINDS)

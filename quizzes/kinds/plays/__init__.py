"""Questions on a run of play."""

from quizzes.kinds.base import Kind

KINDS: tuple[Kind, ...] = ()

"""Questions on a run of play."""

from quizzes.kinds.base import Kind
from quizzes.kinds.plays import furiten, ippatsu, procedure, referee, safe, sticks

KINDS: tuple[Kind, ...] = tuple(
    module.KIND for module in (furiten, ippatsu, procedure, sticks, safe, referee)
)

"""Every kind of question, and every skill."""

from quizzes.kinds import building, hands, risks, runs_of_play, tournament
from quizzes.kinds.base import Kind, Problem, Skill

KINDS: dict[str, Kind] = {
    kind.slug: kind
    for group in (hands, runs_of_play, building, risks, tournament)
    for kind in group.KINDS
}
SKILLS: dict[str, Skill] = {skill.slug: skill for kind in KINDS.values() for skill in kind.skills}


def asks_to_read_a_tile(problem: Problem) -> bool:
    kind = KINDS.get(problem.kind)  # A teacher's view has none.
    return kind is not None and problem.situation.ask in kind.reads_a_tile

"""From skills to questions."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from quizzes.kinds.base import LEVELS, Problem, Skill, kind_of
from quizzes.kinds.formats import NO, YES, Verdict
from quizzes.kinds.registry import KINDS, asks_to_read_a_tile
from quizzes.kinds.situation import Situation
from quizzes.play.stock import Misdeal
from quizzes.rules import ImpossibleError, Ruleset, fact
from quizzes.rules.possible import check_tiles

_MOST_DEALS = 2000
TWIN = "twin."  # the codes of the facts that say how a twin differs


def skills_of(kinds: Iterable[str], rules: Ruleset, level: int | None = None) -> list[Skill]:
    """The skills of these kinds that can be asked under `rules`, at one level or at any."""
    return [
        skill
        for kind in kinds
        for skill in KINDS[kind].skills
        if skill.applies(rules) and (level is None or skill.weights[level - 1])
    ]


def plan(rng: Random, skills: Sequence[Skill], count: int, level: int | None = None) -> list[str]:
    """`count` slugs in random order, each kind as often as the next, and skills by their weights.

    The skills' shares are laid end to end and sampled at equal intervals from a random start,
    so that even a short plan covers the skills.
    """
    levels = (level,) if level else LEVELS
    weights = [sum(skill.weights[each - 1] for each in levels) or 1 for skill in skills]
    totals: dict[str, int] = {}
    for skill, weight in zip(skills, weights, strict=True):
        totals[skill.kind] = totals.get(skill.kind, 0) + weight
    slugs: list[str] = []
    reached = rng.random()
    for skill, weight in zip(skills, weights, strict=True):
        reached += count * weight / totals[skill.kind] / len(totals)
        slugs += [skill.slug] * (int(reached) - len(slugs))
    rng.shuffle(slugs)
    return slugs


def deal(rng: Random, rules: Ruleset, skill: str) -> Problem:
    """A new question on a skill that applies under `rules`. It turns on no unconfirmed rule."""
    kind = KINDS[kind_of(skill)]
    for _ in range(_MOST_DEALS):
        try:
            situation = kind.deal(rng, rules, skill)
            solution = kind.solve(situation, rules)
        except (Misdeal, ImpossibleError):  # A random run of play can overrun the wall.
            continue
        if skill in solution.skills and solution.is_confirmed:
            return Problem(skill, rules, situation, solution)
    raise LookupError(f"{skill} cannot be asked under {rules.slug}")


def pose(kind: str, situation: Situation, rules: Ruleset) -> Problem:
    """A question on a situation that someone chose. Raises `ImpossibleError` with the cause."""
    check_tiles(situation.visible, rules)
    solution = KINDS[kind].solve(situation, rules)
    if not solution.is_confirmed:
        message = "the answer turns on an unconfirmed rule"
        raise ImpossibleError(message, fact("impossible.unconfirmed"))
    return Problem(solution.skills[0], rules, situation, solution)


def is_ruling(problem: Problem) -> bool:
    """Whether its answer is a verdict, which one change could flip."""
    if asks_to_read_a_tile(problem):  # Naming a tile is answered in two parts, like a ruling.
        return False
    solution = problem.solution
    return isinstance(solution.format, Verdict) or solution.key[0][0] in (YES.token, NO.token)


def twin(problem: Problem) -> Problem | None:
    """The same situation with one tile or fact changed, so that the ruling flips."""
    neighbours = None if problem.is_teachers_view else KINDS[problem.kind].neighbours
    if neighbours is None or not is_ruling(problem):
        return None
    for situation, change in neighbours(on_its_own(problem).situation, problem.rules):
        with suppress(ImpossibleError):
            noted = replace(situation, given=(change, *situation.given))
            other = pose(problem.kind, noted, problem.rules)
            if other.solution.key[0][0] != problem.solution.key[0][0]:
                return other
    return None


def on_its_own(problem: Problem) -> Problem:
    """Without the note on how it differs from the question that it is a twin of."""
    given = tuple(each for each in problem.situation.given if not each.code.startswith(TWIN))
    return replace(problem, situation=replace(problem.situation, given=given))

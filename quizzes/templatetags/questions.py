"""`{% load questions %}`: draw any question, its answer form, its feedback and any facts."""

from collections.abc import Iterable, Sequence
from typing import Any

from django import template
from django.http import QueryDict
from django.urls import reverse
from django.utils.safestring import SafeString

from quizzes.formats import FIELD
from quizzes.kinds.base import Problem
from quizzes.kinds.registry import SKILLS
from quizzes.kinds.situation import Situation
from quizzes.models import outcome_of
from quizzes.rules import EMA_2025, Fact, Ruleset, Tile
from quizzes.wording import names
from quizzes.wording.explanation import lines_of
from quizzes.wording.fields import answer_text, fields
from quizzes.wording.say import say, say_plainly, words
from quizzes.wording.status import status_facts

register = template.Library()
register.filter(say)
register.filter(say_plainly)
register.filter(words)
register.filter(names.ruleset_title)
register.filter(names.yaku_name)


@register.filter
def kind_title(slug: str) -> str:
    return words(f"kind.{slug}")


@register.filter
def skill_title(slug: str) -> str:
    return words(f"skill.{slug}")


@register.inclusion_tag("question/situation.html")
def situation(
    shown: Situation, rules: Ruleset = EMA_2025, lit: Sequence[Tile] = ()
) -> dict[str, Any]:
    return {
        "situation": shown,
        "rules": rules,
        "lit": lit,
        "status": [say(each) for each in status_facts(shown)],
        "given": lines_of(shown.given),
        "arrival": words(f"arrival.{shown.arrival}"),
    }


@register.inclusion_tag("question/question.html")
def question(
    problem: Problem,
    revealed: bool = False,
    heading: str = "h1",
    play_id: str = "",
    keep_play: bool = False,
) -> dict[str, Any]:
    """The prompt, the ruleset and the situation. Nothing shows the key unless `revealed`.

    With `keep_play`, htmx keeps the run of play that the page already has under `play_id`.
    """
    lit = problem.solution.lit if revealed else ()
    shown = situation(problem.situation, problem.rules, lit)
    prompt = say(problem.solution.prompt)
    return shown | {
        "prompt": prompt,
        "heading": heading,
        "play_id": play_id,
        "keep_play": keep_play,
    }


@register.simple_tag
def answer_fields(
    problem: Problem, chosen: QueryDict | Sequence[str] | None = None, field: str = FIELD
) -> SafeString:
    """The inputs, for inside a form. `chosen` is a posted form or an answer, to fill them in."""
    offered = problem.solution.format
    if isinstance(chosen, QueryDict):
        return fields(offered, dict(chosen.lists()), field)
    return fields(offered, offered.as_form(tuple(chosen), field) if chosen else {}, field)


@register.simple_tag
def answer(problem: Problem, given: Sequence[str] | None = None) -> SafeString:
    """An answer in words and tiles: the model one, unless another is given."""
    return answer_text(problem.solution.format, tuple(given or problem.solution.key[0]))


@register.inclusion_tag("question/facts.html")
def facts(some: Iterable[Fact]) -> dict[str, Any]:
    return {"lines": lines_of(some)}


@register.inclusion_tag("question/explanation.html")
def explanation(problem: Problem) -> dict[str, Any]:
    """The reasons, the rule section where it is known, and a link to the lesson."""
    skill = SKILLS.get(problem.skill)
    return {
        "lines": lines_of(problem.solution.facts),
        "rules": problem.rules,
        "section": skill and problem.rules.sections.get(skill.section),
        "lesson": reverse("lessons:for-skill", args=[problem.skill]),
    }


@register.inclusion_tag("question/feedback.html")
def feedback(problem: Problem, given: Sequence[str]) -> dict[str, Any]:
    """Right or wrong, what was given beside the model answer, and the explanation."""
    outcome = outcome_of(problem.mark(tuple(given)))
    return explanation(problem) | {
        "outcome": outcome,
        "given": answer(problem, given),
        "model": answer(problem),
    }

"""A teacher's problems in their assignments. An assignment holds a solved copy of each."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Prefetch, Q, QuerySet
from django.utils.translation import gettext

from quizzes.kinds import codec
from quizzes.kinds.base import Problem
from quizzes.models import Question
from quizzes.rules import ImpossibleError, Ruleset
from quizzes.web.preferences import with_presets
from quizzes.wording.names import ruleset_title
from quizzes.wording.say import say_plainly
from tutor.bank.kinds import DEEPER
from tutor.bank.models import OwnProblem
from tutor.clubs.access import currently_taught_by
from tutor.clubs.models import Club
from tutor.teaching import papers
from tutor.teaching.consequences import Consequences, of_losing_passes, of_playing_live, passers
from tutor.teaching.models import MAX_QUESTIONS, Assignment, Item


class Targets:
    """Where a teacher can add problems: any assignment of their classes, or a new one."""

    def __init__(self, teacher: Any) -> None:
        newest = Prefetch("assignments", Assignment.objects.order_by("-pk"))
        self.clubs = list(currently_taught_by(teacher).prefetch_related(newest))
        self.by_key: dict[str, Assignment] = {}
        self.choices: list[tuple[str, Any]] = []
        for club in self.clubs:
            found = {str(each.pk): each for each in club.assignments.all()}
            titles = [(key, str(each)) for key, each in found.items()]
            new = f"new-{club.pk}"
            self.by_key |= found | {new: Assignment(club=club, count=0, due=None)}
            self.choices.append((club.name, [*titles, (new, gettext("New assignment"))]))

    def rulesets(self, *others: Ruleset) -> list[Ruleset]:
        """The presets, the classes' house rules, and these."""
        own = [*(club.ruleset for club in self.clubs), *others]
        return list({each.slug: each for rules in own for each in with_presets(rules)}.values())


def solved(problems: Sequence[OwnProblem], rules: Ruleset) -> list[Problem]:
    """Raises `ValidationError`, naming each one that cannot be asked under these rules."""
    posed, refusals = [], []
    for problem in problems:
        try:
            posed.append(problem.under(rules))
        except ImpossibleError as error:
            message = gettext("“%(title)s” cannot be asked under %(rules)s. %(cause)s")
            cause = say_plainly(error.fact)
            refusals.append(
                message % {"title": problem, "rules": ruleset_title(rules), "cause": cause}
            )
    if refusals:
        raise ValidationError(refusals)
    return posed


def consequences_of_adding(assignment: Assignment) -> Consequences:
    if assignment.pk and assignment.is_reading_only:
        return of_losing_passes(passers(assignment))
    return {}


def _asking(problem: OwnProblem, rules: Ruleset) -> Q:
    """A filter for the items that put the same question on the same hand, under these rules."""
    shown = [problem.shown, problem.shown_under(rules)]
    if problem.kind == "discard":
        shown += [replace(each, ask=DEEPER) for each in shown]
    situations = {problem.situation, *map(codec.to_json, shown)}
    skill = problem.kind if problem.is_view else f"{problem.kind}."
    return Q(
        is_own=True,
        is_void=False,
        question__situation__in=situations,
        question__skill__startswith=skill,
    )


@transaction.atomic
def add(assignment: Assignment, problems: Sequence[OwnProblem]) -> None:
    """One that the assignment has already takes the place of its earlier copy."""
    rules = assignment.club.ruleset
    posed = solved(problems, rules)
    assignment.club.lock()
    if assignment.pk is None:
        papers.save_with_new_blueprint(assignment)
    questions = Question.objects.store(map(Question.of, posed))
    for problem, question in zip(problems, questions, strict=True):
        earlier = assignment.items.filter(_asking(problem, rules)).exclude(question__in=questions)
        item = earlier.first() or Item(assignment=assignment, is_own=True)
        item.question = question
        item.save()
    if assignment.items.filter(is_own=True).count() > MAX_QUESTIONS:
        message = gettext("An assignment can have at most %(count)d questions of your own.")
        raise ValidationError(message % {"count": MAX_QUESTIONS})


def _copies(teacher: Any, problems: Sequence[OwnProblem]) -> QuerySet[Item]:
    """Where any of these is set, in the classes that this teacher teaches."""
    by_rules: dict[Ruleset, list[Club]] = defaultdict(list)
    for club in currently_taught_by(teacher):
        by_rules[club.ruleset].append(club)
    found = Q(pk__in=[])
    for rules, clubs in by_rules.items():
        asking = reduce(or_, (_asking(problem, rules) for problem in problems))
        found |= Q(asking, assignment__club__in=clubs)
    return Item.objects.filter(found)


def copies_of(problem: OwnProblem) -> QuerySet[Item]:
    return _copies(problem.owner, [problem]).select_related("assignment__club").order_by("pk")


def consequences_of_showing(teacher: Any, problems: Sequence[OwnProblem]) -> Consequences:
    """A live room gives away the answers to any that are still homework."""
    assignments = Assignment.objects.filter(items__in=_copies(teacher, problems))
    return next(filter(None, map(of_playing_live, assignments.distinct())), {})


def update_copies(old: OwnProblem, new: OwnProblem) -> None:
    """New attempts get the new wording. Those already begun keep the question that they have."""
    for item in copies_of(old):
        (posed,) = solved([new], item.assignment.club.ruleset)
        (item.question,) = Question.objects.store([Question.of(posed)])
        item.save(update_fields=["question"])

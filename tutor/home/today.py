"""A short round of what is due, each in a new hand."""

from random import Random

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from lessons.catalog import step_for_skill
from lessons.syllabus import deal_within, taught_by, taught_through
from quizzes.kinds.base import Problem, kind_of
from quizzes.kinds.dealing import deal
from quizzes.kinds.local_rules import rules_to_ask
from quizzes.mastery.levels import begun_by_group
from quizzes.mastery.schedule import plan_today
from quizzes.models import Question
from quizzes.practice import rounds
from quizzes.practice.limits import starts_a_round
from quizzes.wording.kind_groups import KINDS_IN_ORDER
from tutor.home.days import daily, in_own_zone
from tutor.home.next_step import TODAY, next_step
from tutor.home.study import Study, study_of


def _deal(study: Study, skill: str) -> Problem:
    """A skill from a lesson keeps to the ideas met so far. One met only in drills need not."""
    rng, rules = Random(), rules_to_ask(skill, study.rules)
    met = study.finished | study.skippable
    if study.last_step:
        met |= {study.last_step[0].slug}
    found = step_for_skill(skill)
    if found is None or found[0].slug not in met:
        return deal(rng, rules, skill)
    return deal_within(rng, rules, skill, taught_by(met) | taught_through(found[0]))


@never_cache
@starts_a_round("POST")
@in_own_zone
def today(request: HttpRequest) -> HttpResponse:
    study, now = study_of(request), timezone.now()
    memories = study.to_review
    plan = plan_today(Random(), memories, study.rules, now, study.taught, study.missed)
    if plan and request.method == "POST":
        questions = [Question.of(_deal(study, skill)) for skill in plan]
        first = rounds.start_dealt(request.user, TODAY, questions, next_url=reverse("home:index"))
        return redirect(rounds.url_of(first.attempt, 1))
    skills = sorted(set(plan), key=lambda skill: (KINDS_IN_ORDER.index(kind_of(skill)), skill))
    new = [skill for skill in skills if skill not in memories and skill not in study.missed]
    context = {
        "count": len(plan),
        "due": {skill: memories.get(skill) for skill in skills if skill not in new},
        "new": new,
        "missed": study.missed,
        "next_due": min((each.due for each in memories.values() if each.due > now), default=None),
        "unfinished": study.unfinished_round(TODAY),
        "groups": begun_by_group(memories, study.rules),
        "daily": daily(request),
        "step": None if plan else next_step(study),
    }
    return render(request, "home/today.html", context)

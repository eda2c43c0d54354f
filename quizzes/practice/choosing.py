"""Choosing what to practise, and under which rules."""

from contextlib import suppress
from random import Random

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import resolve, reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import push_url

from quizzes.forms import RulesetField
from quizzes.kinds.base import LEVELS
from quizzes.kinds.dealing import plan, skills_of
from quizzes.kinds.local_rules import rules_to_ask
from quizzes.kinds.registry import KINDS, SKILLS
from quizzes.mastery.levels import by_group, kind_levels, practise_next
from quizzes.mastery.records import memories_of
from quizzes.models import Attempt
from quizzes.practice import rounds
from quizzes.practice.limits import starts_a_round
from quizzes.practice.views import render_question
from quizzes.web import preferences
from quizzes.web.http import HtmxRequest, is_local_path
from quizzes.web.receipts.forms import safe_to_repeat

MIXED = "mixed"


class DrillForm(forms.Form):
    rules = RulesetField(required=False)
    level = forms.TypedChoiceField(
        choices=[(level, level) for level in LEVELS], coerce=int, empty_value=None, required=False
    )
    skill = forms.ChoiceField(choices=lambda: [(slug, slug) for slug in SKILLS], required=False)


class PreferencesForm(forms.Form):
    rules = RulesetField(required=False)
    numerals = forms.ChoiceField(choices=[("on", "on"), ("off", "off")], required=False)
    hand = forms.ChoiceField(choices=[("large", "large"), ("one-row", "one-row")], required=False)


@require_safe
@never_cache
def index(request: HtmxRequest) -> HttpResponse:
    return _index(request, [])


def _index(request: HtmxRequest, errors: list[object]) -> HttpResponse:
    kinds = kind_levels(memories_of(request.user), preferences.ruleset_of(request))
    context = {
        "suggested": practise_next(kinds),
        "groups": by_group(kinds),
        "levels": LEVELS,
        "errors": errors,
    }
    return render(request, "practice/index.html", context, status=400 if errors else 200)


def _refuse(request: HtmxRequest, form: forms.Form) -> HttpResponse:
    return _index(request, [error for errors in form.errors.values() for error in errors])


@require_safe
@never_cache
@starts_a_round("GET")
def drill(request: HtmxRequest, kind: str) -> HttpResponse:
    if kind != MIXED and kind not in KINDS:
        raise Http404
    form = DrillForm(request.GET)
    if not form.is_valid():
        return _refuse(request, form)
    picked, skill = form.cleaned_data["rules"], form.cleaned_data["skill"]
    rules = rules_to_ask(skill, picked or preferences.ruleset_of(request))
    level = None if skill else (form.cleaned_data["level"] or LEVELS[0])
    skills = skills_of(KINDS if kind == MIXED else [kind], rules, level)
    if skill:
        skills = [each for each in skills if each.slug == skill]
    if not skills:
        return _index(request, [gettext("That skill is not asked under these rules.")])
    if request.method == "HEAD":  # A link checker or a preview, which will answer nothing.
        return HttpResponse()
    slugs = plan(Random(), skills, rounds.ROUND_LENGTH, level)
    first = rounds.start(request.user, "practice", slugs, rules, subject=skill or kind, level=level)
    url = rounds.url_of(first.attempt, 1)
    response = (
        push_url(render_question(request, first, url), url) if request.htmx else redirect(url)
    )
    if picked:
        preferences.remember(response, preferences.RULES, picked.slug)
    return response


def _same_drill_again(path: str) -> str:
    """Where a new round starts, if this is the address of a question in a drill; or else empty."""
    with suppress(Http404):
        match = resolve(path)
        if match.view_name == "practice:question":
            return rounds.again_url(get_object_or_404(Attempt, token=match.kwargs["token"]))
    return ""


@safe_to_repeat
@require_POST
def set_preferences(request: HtmxRequest) -> HttpResponse:
    form = PreferencesForm(request.POST)
    if not form.is_valid():
        return _refuse(request, form)
    back, rules = request.POST.get("next", ""), form.cleaned_data["rules"]
    if not is_local_path(back):
        back = reverse("practice:index")
    elif rules and rules != preferences.ruleset_of(request):
        # A round keeps its rules, so new ones need a new round.
        back = _same_drill_again(back) or back
    response = redirect(back)
    if rules:
        preferences.remember(response, preferences.RULES, rules.slug)
    for name in (preferences.NUMERALS, preferences.HAND):
        if chosen := form.cleaned_data[name]:
            preferences.remember(response, name, chosen)
    return response

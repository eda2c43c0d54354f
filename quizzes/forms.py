"""Choosing a ruleset, and a mix of questions for a live quiz or a worksheet."""

from random import Random
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from quizzes.kinds.base import LEVELS, Problem, Skill
from quizzes.kinds.dealing import deal, plan, skills_of
from quizzes.kinds.registry import KINDS
from quizzes.rules import ImpossibleError, Ruleset, ruleset
from quizzes.wording.kind_groups import KIND_GROUPS
from quizzes.wording.say import kind_title, say_plainly

MOST_QUESTIONS = 30
_REDEALS = 5


class RulesetField(forms.Field):
    """A preset's slug, or that of house rules."""

    def to_python(self, value: Any) -> Ruleset | None:
        try:
            return ruleset(value) if value else None
        except ImpossibleError as error:
            raise forms.ValidationError(say_plainly(error.fact)) from error


def _kinds() -> list[tuple[str, list[tuple[str, str]]]]:
    return [
        (str(group.title), [(slug, kind_title(slug)) for slug in group.kinds])
        for group in KIND_GROUPS
    ]


def _levels() -> list[tuple[int, str]]:
    return [(level, gettext("Level %(level)s") % {"level": level}) for level in LEVELS]


class MixForm(forms.Form):
    kinds = forms.MultipleChoiceField(
        label=_("Kinds of question"),
        choices=_kinds,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one.")},
    )
    levels = forms.TypedMultipleChoiceField(
        label=_("Levels"),
        choices=_levels,
        coerce=int,
        initial=[LEVELS[0]],
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one.")},
    )
    rules = RulesetField(label=_("Ruleset"))
    count = forms.IntegerField(
        label=_("Number of questions"), min_value=1, max_value=MOST_QUESTIONS, initial=10
    )

    def clean(self) -> dict[str, Any]:
        if not self.errors and not self._skills():
            raise forms.ValidationError(gettext("None of these is asked under these rules."))
        return self.cleaned_data

    def _skills(self) -> list[Skill]:
        data = self.cleaned_data
        kinds = [kind for kind in KINDS if kind in data["kinds"]]
        return [
            skill
            for skill in skills_of(kinds, data["rules"])
            if any(skill.weights[level - 1] for level in data["levels"])
        ]

    def plan(self, rng: Random) -> list[str]:
        levels = set(self.cleaned_data["levels"])
        level = levels.pop() if len(levels) == 1 else None
        return plan(rng, self._skills(), self.cleaned_data["count"], level)

    def deal(self, rng: Random, skills: list[str]) -> list[Problem]:
        """A question on each skill. None is repeated, unless a skill has too few to choose from."""
        problems: list[Problem] = []
        for skill in skills:
            for _redeal in range(_REDEALS):
                problem = deal(rng, self.cleaned_data["rules"], skill)
                if all(problem.situation != other.situation for other in problems):
                    break
            problems.append(problem)
        return problems

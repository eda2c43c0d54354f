from random import Random

from django import forms
from django.utils.translation import gettext_lazy as _

from quizzes.forms import MixForm, RulesetField
from quizzes.kinds.base import Problem
from quizzes.rules import Ruleset
from quizzes.sheets.printing import VERSIONS

LARGEST_SEED = 999_999


class SheetForm(MixForm):
    """Everything that decides a worksheet, so that its address always gives the same one."""

    versions = forms.IntegerField(
        label=_("Versions"), min_value=1, max_value=len(VERSIONS), initial=2
    )
    title = forms.CharField(label=_("Title (optional)"), max_length=80, required=False)
    seed = forms.IntegerField(min_value=0, max_value=LARGEST_SEED, required=False)

    def deal_versions(self) -> dict[str, list[Problem]]:
        """Every version tests the same skills, on other tiles and in another order."""
        seed = self.cleaned_data["seed"]
        skills = self.plan(Random(seed))
        versions = {}
        for letter in VERSIONS[: self.cleaned_data["versions"]]:
            rng = Random(f"{seed}{letter}")
            versions[letter] = self.deal(rng, rng.sample(skills, len(skills)))
        return versions


class RulesForm(forms.Form):
    """The ruleset in the address of a one-page sheet."""

    rules = RulesetField(required=False)

    def rules_or(self, usual: Ruleset) -> Ruleset:
        return (self.is_valid() and self.cleaned_data["rules"]) or usual

"""Form fields for the game's values."""

from typing import Any

from django import forms

from quizzes.rules import ImpossibleError, Ruleset, ruleset
from quizzes.wording.say import say_plainly


class RulesetField(forms.Field):
    """A preset's slug, or that of house rules."""

    def to_python(self, value: Any) -> Ruleset | None:
        try:
            return ruleset(value) if value else None
        except ImpossibleError as error:
            raise forms.ValidationError(say_plainly(error.fact)) from error

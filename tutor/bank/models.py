"""A teacher's own problem, as they wrote it. It is solved each time that it is used."""

import json
from contextlib import suppress
from functools import cached_property

from django.conf import settings
from django.db import models
from django.urls import reverse

from quizzes.kinds import codec
from quizzes.kinds.base import Problem
from quizzes.kinds.fives import Fives
from quizzes.kinds.situation import Situation
from quizzes.kinds.teachers_view import Mark, Marked
from quizzes.rules import Fact, ImpossibleError, Ruleset, ruleset
from tutor.bank.kinds import is_view, pose_own, title_of

MAX_PROBLEMS = 500  # in one teacher's bank, and so in a file
LONGEST_TITLE = 80


class OwnProblem(models.Model):
    """Whatever uses it stores a `Question` of its own, so editing it changes no attempt."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="problems")
    title = models.CharField(max_length=LONGEST_TITLE, blank=True)  # Learners never see it.
    kind = models.CharField(max_length=30)  # a key of `kinds.OWN_KINDS`
    rules = models.TextField()  # those that it was written under
    situation = models.TextField()
    answers = models.JSONField(default=list)  # of a teacher's view: pairs of a text and its mark
    comment = models.TextField(blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.title or (self.is_view and self.shown.ask.replace("`", "")) or self.kind_title

    def get_absolute_url(self) -> str:
        return reverse("bank:problem", args=[self.pk])

    @property
    def is_view(self) -> bool:
        return is_view(self.kind)

    @property
    def kind_title(self) -> str:
        return title_of(self.kind)

    @property
    def ruleset(self) -> Ruleset:
        return ruleset(self.rules)

    @cached_property
    def shown(self) -> Situation:
        return codec.load_situation(json.loads(self.situation))

    @property
    def marked(self) -> list[Marked]:
        return [Marked(text, Mark(mark)) for text, mark in self.answers]

    @property
    def fingerprint(self) -> str:
        """Two problems are the same if a learner could not tell them apart."""
        seen_by_learners = [self.kind, self.situation, self.answers, self.comment]
        return json.dumps(seen_by_learners)

    def shown_under(self, rules: Ruleset) -> Situation:
        """With its fives as that set has them. A teacher's view is never changed."""
        return self.shown if self.is_view else Fives(rules).fit_situation(self.shown)

    def notes_under(self, rules: Ruleset) -> list[Fact]:
        """What `shown_under` changes."""
        fives = Fives(rules)
        if not self.is_view:
            fives.fit_situation(self.shown)
        return fives.notes

    def under(self, rules: Ruleset) -> Problem:
        """Raises `ImpossibleError` with the cause. A teacher's view keeps its own rules."""
        if self.is_view or rules == self.ruleset:
            return self._posed(self.ruleset)
        problem = self._posed(rules)
        with suppress(ImpossibleError):  # A later release may have corrected its own rules.
            return problem.with_comment_of(self._posed(self.ruleset))
        return problem

    def _posed(self, rules: Ruleset) -> Problem:
        problem = pose_own(self.kind, self.shown_under(rules), rules, self.marked)
        return problem.with_comment(self.comment)

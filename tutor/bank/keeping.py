"""Putting problems into a teacher's bank, which holds each only once."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from tutor.accounts.models import User
from tutor.bank.models import MAX_PROBLEMS, OwnProblem


class Bank:
    """For use within one transaction, during which nobody else can add to it."""

    def __init__(self, owner: User) -> None:
        self.owner = User.objects.select_for_update(no_key=True).get(pk=owner.pk)
        self.kept = {each.fingerprint: each for each in self.owner.problems.all()}

    def same_as(self, problem: OwnProblem) -> OwnProblem | None:
        return self.kept.get(problem.fingerprint)

    def add(self, problem: OwnProblem) -> OwnProblem:
        """The problem as it is kept, which is the earlier one if it is there already."""
        if earlier := self.same_as(problem):
            return earlier
        if len(self.kept) >= MAX_PROBLEMS:
            message = gettext("You can keep at most %(count)d problems. Delete some first.")
            raise ValidationError(message % {"count": MAX_PROBLEMS})
        return self._save(problem)

    def replace(self, old: OwnProblem, new: OwnProblem) -> OwnProblem:
        if (other := self.same_as(new)) and other.pk != old.pk:
            message = gettext("You already have this problem, as “%(title)s”.")
            raise ValidationError(message % {"title": other})
        new.pk = old.pk
        return self._save(new)

    def _save(self, problem: OwnProblem) -> OwnProblem:
        problem.owner = self.owner
        problem.save()
        self.kept[problem.fingerprint] = problem
        return problem

"""What a teacher's change would do to work already begun, so that they can be asked first."""

from collections import Counter
from collections.abc import Collection
from datetime import datetime

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext, ngettext

from tutor.teaching import sittings
from tutor.teaching.display import when
from tutor.teaching.gradebook.book import Gradebook
from tutor.teaching.models import Assignment, Sitting
from tutor.teaching.terms import Terms
from tutor.teaching.work import attempts_for

Consequences = dict[str, str]  # a sentence for each, by a name that the form sends back to agree


def are_agreed(request: HttpRequest, consequences: Consequences) -> bool:
    return consequences.keys() <= set(request.POST.get("agreed", "").split())


def chose_alternative(request: HttpRequest) -> bool:
    """Whether they pressed the second button of `ask_first` in teaching/parts.html."""
    return "alternative" in request.POST.get("agreed", "").split()


class Change:
    """From an assignment's stored terms to ones that are not saved yet."""

    def __init__(self, after: Terms) -> None:
        self.before, self.after = Terms.stored(after.assignment.pk), after
        self.now = timezone.now()
        self.sittings = list(after.assignment.sittings.select_related("attempt"))
        self.ended: list[Sitting] = []
        self.reopened: list[Sitting] = []
        self.shown: list[Sitting] = []
        for sitting in self.sittings:
            times = after.times(sitting)
            if not sitting.is_over and self._has_come(times.ends):
                self.ended.append(sitting)
            if sitting.is_over and not self._has_come(times.ends):
                self.reopened.append(sitting)
            if sitting.is_sealed and self._has_come(times.sealed_until or self.now):
                self.shown.append(sitting)

    def consequences(self) -> Consequences:
        found = {}
        was_due, due = self.before.assignment.due, self.after.assignment.due
        if due and self._has_come(due) and not (was_due and self._has_come(was_due)):
            message = gettext(
                "The new due time, %(time)s, has passed, so the assignment closes now."
            )
            found["closes"] = message % {"time": when(due)}
        if count := len(self.ended):
            found["ends"] = ngettext(
                "%(count)d attempt that is under way ends now.",
                "%(count)d attempts that are under way end now.",
                count,
            ) % {"count": count}
        if count := len(self.shown):
            found["shows"] = ngettext(
                "The hidden marks and answers of %(count)d attempt are shown now.",
                "The hidden marks and answers of %(count)d attempts are shown now.",
                count,
            ) % {"count": count}
        if count := len(self.reopened):
            found["reopens"] = ngettext(
                "%(count)d attempt that ran out of time opens again. "
                "Its learner may have seen the answers.",
                "%(count)d attempts that ran out of time open again. "
                "Their learners may have seen the answers.",
                count,
            ) % {"count": count}
        if count := len(self._given_known_hands()):
            found["known"] = ngettext(
                "%(count)d learner can start an attempt at hands whose answers have been shown.",
                "%(count)d learners can start an attempt at hands whose answers have been shown.",
                count,
            ) % {"count": count}
        return found

    def leave_ended(self) -> None:
        sittings.finalise(Sitting.objects.filter(pk__in=[each.pk for each in self.reopened]))

    def _has_come(self, moment: datetime) -> bool:
        return moment <= self.now

    def _given_known_hands(self) -> set[int]:
        none_shown = all(sitting.is_sealed for sitting in self.sittings)
        if none_shown or not self.after.assignment.has_shared_hands:
            return set()
        return self._may_start(self.after) - self._may_start(self.before)

    def _may_start(self, terms: Terms) -> set[int]:
        used = Counter(sitting.member_id for sitting in self.sittings)
        return {
            member
            for member in terms.assignment.club.members.values_list("pk", flat=True)
            if not self._has_come(terms.due(member))
            and used[member] < attempts_for(terms.assignment, terms.extensions.get(member))
        }


def passers(assignment: Assignment) -> set[int]:
    """The members who pass it as it stands here, saved or not."""
    (column,) = Gradebook(assignment.club, assignment).columns
    return {member for member, result in column.results.items() if result.is_passed}


def of_losing_passes(members: Collection[int]) -> Consequences:
    if not members:
        return {}
    message = ngettext(
        "%(count)d learner who has passed no longer passes, until they meet the new terms.",
        "%(count)d learners who have passed no longer pass, until they meet the new terms.",
        len(members),
    )
    return {"fails": message % {"count": len(members)}}


def of_dealing_again(assignment: Assignment) -> Consequences:
    if not (assignment.same_paper and assignment.plan and assignment.sittings.exists()):
        return {}
    return {"deals": gettext("New attempts get different hands from those already started.")}


def of_playing_live(assignment: Assignment) -> Consequences:
    is_closed = Terms.stored(assignment.pk).last_due <= timezone.now()
    if is_closed or not assignment.items.filter(is_void=False).exists():
        return {}
    message = gettext("The room shows the answers to hands that learners can still be marked on.")
    return {"shows": message}

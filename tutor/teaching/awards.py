"""What a class's certificates say."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from lessons.progress import finishing_times
from quizzes.rules import Ruleset
from tutor.clubs.models import Member
from tutor.teaching.models import Assignment, Sitting


class Award(NamedTuple):
    member: Member
    percent: int | None  # None if it was earned by lessons and hands alone
    ruleset: Ruleset
    day: datetime


def for_attempt(sitting: Sitting) -> Award:
    return Award(sitting.member, sitting.percent, sitting.ruleset, sitting.ends)


def for_reading(assignment: Assignment, members: Sequence[Member]) -> list[Award]:
    """For members who have finished its lessons and hands, dated by the last that they finished."""
    lessons = finishing_times(member.user_id for member in members)
    hands: dict[int, list[Any]] = defaultdict(list)
    played = assignment.assigned_hands.filter(member__in=members, game__score__isnull=False)
    for member_id, finished in played.values_list("member", "game__finished"):
        hands[member_id].append(finished)
    slugs = [lesson.slug for lesson in assignment.chosen_lessons]

    def day(member: Member) -> datetime:
        return max([*(lessons[member.user_id][slug] for slug in slugs), *hands[member.pk]])

    return [Award(member, None, assignment.ruleset, day(member)) for member in members]


def for_passers(assignment: Assignment, passers: Sequence[Member]) -> list[Award]:
    """In the order given. An attempt that passed is preferred, since it has a mark to show."""
    sittings = assignment.sittings.filter(member__in=passers).select_related("member")
    ranked = sittings.order_by("percent", "-pk")
    awards = {each.member_id: for_attempt(each) for each in ranked if each.is_passed}
    readers = [member for member in passers if member.pk not in awards]
    awards |= {award.member.pk: award for award in for_reading(assignment, readers)}
    return [awards[member.pk] for member in passers]

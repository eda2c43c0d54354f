"""Which of a class's notices are new to a learner."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.db.models.functions import Coalesce

from tutor.clubs.models import Member
from tutor.teaching.models import Notice, NoticesRead


def with_new_notices(user: Any) -> QuerySet[Member]:
    """Someone's places in the classes that have a notice posted or edited since they last read."""
    members = Member.objects.filter(user=user, is_removed=False, club__is_archived=False)
    members = members.annotate(read_to=Coalesce("notices_read__up_to", "joined"))
    newer = Notice.objects.filter(club=OuterRef("club"), changed__gt=OuterRef("read_to"))
    return members.filter(Exists(newer)).select_related("club").order_by("-pk")


def new_to(member: Member) -> list[Notice]:
    """What was said before they joined is not news."""
    read = NoticesRead.objects.filter(member=member).first()
    return list(member.club.notices.filter(changed__gt=read.up_to if read else member.joined))


def mark_read(member: Member, shown: Sequence[Notice]) -> None:
    """By the notices' own times, so that one posted while the page was drawn stays new."""
    if shown:
        up_to = max(notice.changed for notice in shown)
        NoticesRead.objects.update_or_create(member=member, defaults={"up_to": up_to})

"""Flags that wait for a teacher, and replies that wait for a learner."""

from typing import Any

from django.db.models import QuerySet

from tutor.clubs.models import Club
from tutor.teaching.models import Flag


def _in_classes() -> QuerySet[Flag]:
    flags = Flag.objects.filter(sitting__member__is_removed=False)
    return flags.select_related("sitting__member", "sitting__assignment").order_by("pk")


def open_flags(club: Club) -> QuerySet[Flag]:
    return _in_classes().filter(sitting__assignment__club=club, is_settled=False)


def unread_replies(user: Any) -> QuerySet[Flag]:
    return _in_classes().filter(sitting__member__user=user, is_reply_new=True)


def reply(flag: Flag, text: str) -> None:
    """A changed reply is news again. An empty one takes the reply back."""
    Flag.objects.filter(pk=flag.pk).update(reply=text, is_reply_new=bool(text))


def mark_read(flag: Flag) -> None:
    """Only the words that were shown: the teacher may have changed them since."""
    if flag.is_reply_new:
        Flag.objects.filter(pk=flag.pk, reply=flag.reply).update(is_reply_new=False)

"""A class, its teachers and its members. The code says "club", since Python has taken "class"."""

from typing import Any
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.db.models.functions import Lower
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string

from quizzes.rules import EMA_2025, Ruleset, ruleset
from quizzes.web.names import MAX_NAME_LENGTH, name_key
from tutor.accounts.codes import ALPHABET

CODE_LENGTH = 6
MAX_MEMBERS = 2000
MAX_TEACHERS = 50
MAX_CLASSES = 200  # that one account owns


def new_join_code() -> str:
    return get_random_string(CODE_LENGTH, ALPHABET)


class Club(models.Model):
    name = models.CharField(max_length=80)
    rules = models.TextField(default=EMA_2025.slug)
    time_zone = models.CharField(max_length=64, default="UTC")
    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_join_code)
    is_open = models.BooleanField(default=True)  # whether the code lets people in
    is_archived = models.BooleanField(default=False)
    archived_at = models.DateTimeField(null=True)  # None too if an early release archived it
    is_sample = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    unexported = ("code",)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("teaching:class", args=[self.pk])

    @property
    def ruleset(self) -> Ruleset:
        return ruleset(self.rules)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def members(self) -> models.QuerySet["Member"]:
        """Those who are in the class now."""
        return self.memberships.filter(is_removed=False).order_by(Lower("name"), "pk")

    @property
    def former_members(self) -> models.QuerySet["Member"]:
        """Those who left or were removed."""
        return self.memberships.filter(is_removed=True).order_by(Lower("name"), "pk")

    def archive(self) -> None:
        if not self.is_archived:
            self.is_archived, self.archived_at = True, timezone.now()
            self.save(update_fields=["is_archived", "archived_at"])

    def reopen(self) -> None:
        self.is_archived, self.archived_at = False, None
        self.save(update_fields=["is_archived", "archived_at"])

    def lock(self) -> None:
        """Take turns with others who change this class, until the transaction ends."""
        Club.objects.select_for_update().values("pk").get(pk=self.pk)


class Teacher(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="teachers")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="teaching")
    is_owner = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "user"], name="teacher_once")]


class Member(models.Model):
    """A removed member's row stays, so that their work returns if they do."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    key = models.CharField(max_length=32)  # `name_key` of the name
    # The name that the teachers knew, if the learner has changed it since.
    earlier_name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True, default="")
    roster_key = models.CharField(max_length=32, blank=True)  # of the name that was imported
    made_here = models.BooleanField(default=False)  # this class made the account
    code_was_seen = models.BooleanField(default=False)  # a teacher has seen the personal code
    is_removed = models.BooleanField(default=False)
    joined = models.DateTimeField(default=timezone.now)

    keeps_guests = True
    unexported = ("key", "roster_key")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "user"], name="member_once"),
            models.UniqueConstraint(
                fields=["club", "key"], condition=models.Q(is_removed=False), name="member_name"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, **options: Any) -> None:
        self.key = name_key(self.name)
        super().save(**options)

    def get_absolute_url(self) -> str:
        return reverse("teaching:learner", args=[self.club_id, self.pk])

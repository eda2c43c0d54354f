from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.hashers import make_password
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext

from quizzes.web.names import MAX_NAME_LENGTH

MAX_USERNAME_LENGTH = 40
DAILY_GOALS = (5, 10, 20, 40)  # questions
USUAL_DAILY_GOAL = 10


class UserManager(BaseUserManager["User"]):
    def build_guest(self, name: str = "") -> "User":
        """An unsaved guest, for `bulk_create`. No password is hashed."""
        return self.model(name=name, password=make_password(None))

    def create_guest(self, name: str = "") -> "User":
        guest = self.build_guest(name)
        guest.save()
        return guest

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "User":
        return self.create(
            username=self.model.normalize_username(username),
            password=make_password(password),
            is_guest=False,
            **fields,
        )


class User(AbstractBaseUser):
    """Anyone with progress to keep. A guest has no username or password; signing up adds them."""

    username = models.CharField(max_length=MAX_USERNAME_LENGTH, unique=True, null=True, blank=True)
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    is_guest = models.BooleanField(default=True)
    joined = models.DateTimeField(default=timezone.now)
    last_seen = models.DateTimeField(default=timezone.now, db_index=True)
    recovery_code_hash = models.CharField(max_length=64, blank=True)
    personal_code_hash = models.CharField(max_length=64, unique=True, null=True, blank=True)
    # A teacher of a class that has since been deleted has seen the personal code.
    code_was_seen = models.BooleanField(default=False)
    last_login = None

    # What they have chosen; empty until they do. See `preferences` for the first three.
    rules = models.TextField(blank=True, default="")
    language = models.CharField(max_length=10, blank=True, default="")
    time_zone = models.CharField(max_length=64, blank=True, default="")
    goal = models.CharField(max_length=30, blank=True, default="")
    daily_goal = models.PositiveSmallIntegerField(null=True, blank=True)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"
    unexported = ("password", "recovery_code_hash", "personal_code_hash")

    def __str__(self) -> str:
        return self.name or self.username or gettext("Guest")

    @property
    def has_personal_code(self) -> bool:
        return self.personal_code_hash is not None

    def store(self, field: str, value: object) -> None:
        """Save one field, if it has changed."""
        if getattr(self, field) != value:
            setattr(self, field, value)
            User.objects.filter(pk=self.pk).update(**{field: value})

    def become_account(self, username: str, password: str, name: str) -> None:
        """The personal code goes: a teacher may have seen it, and the account is now private."""
        self.username, self.name = username, name or self.name
        self.is_guest, self.personal_code_hash = False, None
        self.set_password(password)

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        """Phones capitalise first letters and type full-width ones; neither makes a new name."""
        return username and super().normalize_username(username).lower()

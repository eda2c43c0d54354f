"""Who is asking: Django's database sessions and user lookup, with their two queries prepared."""

from typing import Any

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY
from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import BigIntegerField, CharField, DateTimeField
from django.utils import timezone

from quizzes.prepared import Blank, Select
from tutor.accounts.models import User

_session = Select(
    Session.objects.filter(
        pk=Blank("key", CharField()), expire_date__gt=Blank("now", DateTimeField())
    )
)
_user = Select(User.objects.filter(pk=Blank("pk", BigIntegerField())))


class SessionStore(db.SessionStore):
    """The name of the class is part of each session's signature, so it must stay."""

    def _get_session_from_db(self) -> Session | None:
        if found := _session(key=self.session_key, now=timezone.now()):
            return found[0]
        self._session_key = None
        return None

    def load(self) -> dict[str, Any]:
        data = super().load()
        if BACKEND_SESSION_KEY in data:
            # Django signs out a session that names another backend, and a guest has no way back.
            data[BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[0]
        return data


class UserBackend(ModelBackend):
    def get_user(self, user_id: int) -> User | None:
        return next(iter(_user(pk=user_id)), None)

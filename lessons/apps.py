"""The hooks import the course when first called, so that commands which need none start fast."""

from typing import Any

from django.apps import AppConfig
from django.core.checks import CheckMessage, register

from quizzes.signals import round_finished


def _check_content(**_arguments: Any) -> list[CheckMessage]:
    from lessons.checks import check_content

    return check_content()


def _round_finished(attempt: Any, **_signal: Any) -> None:
    from lessons.progress import finish_after_check

    finish_after_check(attempt)


class LessonsConfig(AppConfig):
    name = "lessons"

    def ready(self) -> None:
        register(_check_content, "lessons")
        round_finished.connect(_round_finished)

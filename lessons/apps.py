from django.apps import AppConfig
from django.core.checks import register

from quizzes.signals import round_finished


class LessonsConfig(AppConfig):
    name = "lessons"

    def ready(self) -> None:
        from lessons import checks, progress

        register(checks.check_content, "lessons")
        round_finished.connect(progress.finish_after_check)

from django.apps import AppConfig

from quizzes.signals import answered


class HomeConfig(AppConfig):
    name = "tutor.home"

    def ready(self) -> None:
        from tutor.home.placement import after_answer

        answered.connect(after_answer)

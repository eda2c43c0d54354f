from django.apps import AppConfig

from quizzes.signals import answered


class MasteryConfig(AppConfig):
    name = "quizzes.mastery"

    def ready(self) -> None:
        from quizzes.mastery.records import note_answer

        answered.connect(note_answer)

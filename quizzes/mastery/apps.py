from django.apps import AppConfig

from quizzes.signals import answered, exporting, merging


class MasteryConfig(AppConfig):
    name = "quizzes.mastery"

    def ready(self) -> None:
        from quizzes.mastery.records import fold_in_guest, note_answer, withheld_from

        answered.connect(note_answer)
        merging.connect(fold_in_guest)
        exporting.connect(withheld_from)

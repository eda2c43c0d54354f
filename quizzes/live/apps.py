from django.apps import AppConfig


class LiveConfig(AppConfig):
    name = "quizzes.live"

    def ready(self) -> None:
        from quizzes import signals
        from quizzes.live import rooms

        signals.tidy.connect(rooms.tidy)

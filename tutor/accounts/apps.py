from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class AccountsConfig(AppConfig):
    name = "tutor.accounts"

    def ready(self) -> None:
        from tutor.accounts.middleware import note_visit

        user_logged_in.connect(note_visit)

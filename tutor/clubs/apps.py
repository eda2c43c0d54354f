from django.apps import AppConfig

from quizzes import signals


class ClubsConfig(AppConfig):
    name = "tutor.clubs"

    def ready(self) -> None:
        from tutor.accounts import signals as account_signals
        from tutor.clubs import deletion, membership

        signals.leaving.connect(deletion.hand_over_classes)
        account_signals.asking_to_leave.connect(deletion.fates_of_classes)
        account_signals.renamed.connect(membership.follow_own_name)

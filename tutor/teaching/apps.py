from django.apps import AppConfig
from django.db.models.signals import post_save

from quizzes import signals


class TeachingConfig(AppConfig):
    name = "tutor.teaching"

    def ready(self) -> None:
        from tutor.accounts.signals import listing_shared
        from tutor.clubs import deletion
        from tutor.teaching.lifecycle import emptying, moving, receivers

        signals.merging.connect(receivers.fold_in_guest)
        signals.results_moving.connect(moving.move_results)
        signals.exporting.connect(receivers.withheld_from)
        listing_shared.connect(receivers.set_by)
        deletion.emptying.connect(emptying.empty_class)
        post_save.connect(receivers.class_saved, sender="clubs.Club")

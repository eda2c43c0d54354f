from typing import Any

from django.apps import AppConfig

from quizzes import signals


class ClubsConfig(AppConfig):
    name = "tutor.clubs"

    def ready(self) -> None:
        signals.leaving.connect(hand_over_classes)


def hand_over_classes(user: Any, **kwargs: Any) -> None:
    """A class outlives its owner: a co-teacher takes it on, or else it is archived."""
    for owner in user.teaching.filter(is_owner=True).select_related("club"):
        club = owner.club
        if heir := club.teachers.exclude(user=user).order_by("pk").first():
            heir.is_owner = True
            heir.save()
        else:
            club.is_archived = True
            club.save()

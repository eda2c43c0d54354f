from datetime import datetime, timedelta
from typing import Any

from django.db import models
from django.db.models import Q
from django.dispatch import receiver
from django.utils import timezone

from quizzes.models import Answer, new_token
from quizzes.signals import tidy

KEPT_UNPLAYED = timedelta(days=1)
KEPT = timedelta(days=30)


class PracticeHand(models.Model):
    """One hand at the practice table. It names nobody: whoever has its address may play it."""

    token = models.CharField(max_length=16, unique=True, default=new_token)
    rules = models.TextField()
    state = models.TextField()  # see `storage`
    moves = models.PositiveIntegerField(default=0)  # a form that names fewer is out of date
    timed = models.BooleanField(default=False)
    count = models.ForeignKey(Answer, models.SET_NULL, null=True, related_name="+")  # of the han
    started = models.DateTimeField(default=timezone.now, db_index=True)


@receiver(tidy)
def forget_old_hands(now: datetime, **kwargs: Any) -> None:
    unplayed = Q(moves=0, started__lt=now - KEPT_UNPLAYED)
    PracticeHand.objects.filter(unplayed | Q(started__lt=now - KEPT)).delete()

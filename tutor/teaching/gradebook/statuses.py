"""Where a learner stands with an assignment, and what that adds to an average."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db import models
from django.utils.translation import gettext_lazy as _


class Status(models.TextChoices):
    PASSED = "passed", _("Passed")
    NOT_PASSED = "not-passed", _("Not passed")
    HANDS_TO_PLAY = "hands-to-play", _("Hands to play")  # The questions have their mark.
    # It fell due, so these count as 0.
    MISSING = "missing", _("Missing")
    UNFINISHED = "unfinished", _("Unfinished")
    # These have no mark, and are left out of averages.
    STARTED = "started", _("Started")
    NOT_YET_DUE = "not-yet-due", _("Not yet due")
    NOT_STARTED = "not-started", _("Not started")  # It has no due time, or could not be done.
    JOINED_LATER = "joined-later", _("Joined later")
    VOIDED = "voided", _("Voided")


class Cell(NamedTuple):
    status: Status
    mark: int | None = None  # out of 100
    hands_left: int = 0  # to play, once the learner has begun


def average_of(cells: Iterable[Cell]) -> int | None:
    """Halves go up, as they do in a spreadsheet."""
    marks = [cell.mark for cell in cells if cell.mark is not None]
    return int(sum(marks) / len(marks) + 0.5) if marks else None

"""A teacher's download of their data holds their classes' courses, with the plans they wrote."""

from typing import Any

from django.db.models import QuerySet

from tutor.accounts.models import User
from tutor.clubs.access import taught_by
from tutor.courses.models import Course, Week


def courses_of(user: User, **kwargs: Any) -> list[QuerySet[Any]]:
    """Receives `tutor.accounts.signals.listing_shared`."""
    courses = Course.objects.filter(club__in=taught_by(user))
    return [courses, Week.objects.filter(course__in=courses)]

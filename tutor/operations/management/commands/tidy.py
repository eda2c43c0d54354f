from typing import Any

from django.core.management.base import BaseCommand
from django.utils import timezone

from tutor.operations.expiry import tidy


class Command(BaseCommand):
    help = "Delete what has expired. `serve` does this by itself every hour."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        tidy(timezone.now())

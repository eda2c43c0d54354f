from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from tutor.operations import locking
from tutor.operations.backups import archive
from tutor.operations.backups.restore import restore


class Command(BaseCommand):
    help = "Fill an empty SQLite or PostgreSQL database from a backup of either."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="made by `riichi-tutor backup`")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        archive.verify(file)
        with locking.one_at_a_time():
            if locking.is_being_served():
                raise CommandError("The database is in use by a running server. Stop it first.")
            rows = restore(file)
        self.stdout.write(f"Restored {rows:,} rows. Start the site with `riichi-tutor serve`.")

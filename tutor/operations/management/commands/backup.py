from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from tutor.operations.backups.save import save


class Command(BaseCommand):
    help = "Save everything to one file. The site may be running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="an older backup there is replaced")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        save(file)
        self.stdout.write(f"Saved {file} ({file.stat().st_size:,} bytes). Keep it private.")

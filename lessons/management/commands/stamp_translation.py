from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from lessons import texts
from lessons.checks import folders, text_faults


class Command(BaseCommand):
    help = "Record that translated lesson files match the English as it now stands."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, help="such as lessons/content/*/ja.md")

    def handle(self, *args: Any, files: list[Path], **options: Any) -> None:
        known = {path.resolve() for folder in folders() for path in texts.translations(folder)}
        refused = []
        for path in files:
            if path.resolve() not in known:
                refused.append(f"{path}: not a translation of a lesson")
            elif faults := [f"{at}: {why}" for at, why in text_faults(path.parent) if at == path]:
                refused += faults
            else:
                texts.stamp(path)
        if refused:
            raise CommandError("\n".join(["Not stamped:", *refused]))

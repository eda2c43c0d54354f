from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from quizzes.tiles.art.icons import ICONS, draw_icon


class Command(BaseCommand):
    help = "Redraw the icons for a home screen, after a change to the art."

    def add_arguments(self, parser: ArgumentParser) -> None:
        default = Path(settings.STATICFILES_DIRS[0]) / "icons"
        parser.add_argument("--folder", type=Path, default=default, help="where to write them")

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for name, icon in ICONS.items():
            size = (folder / name).write_bytes(draw_icon(icon))
            self.stdout.write(f"{folder / name}: {size:,} bytes")

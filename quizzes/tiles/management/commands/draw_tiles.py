from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from quizzes.tiles.art.sprite import SPRITES, favicon, sprite


class Command(BaseCommand):
    help = "Redraw the tile sprites and the favicon, after a change to the art."

    def add_arguments(self, parser: ArgumentParser) -> None:
        default = Path(settings.STATICFILES_DIRS[0]) / "tiles"
        parser.add_argument("--folder", type=Path, default=default, help="where to write them")

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        files = {name: sprite(width) for name, width in SPRITES.items()}
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in (files | {"favicon.png": favicon()}).items():
            (folder / name).write_bytes(content)
            self.stdout.write(f"{folder / name}: {len(content):,} bytes")

from pathlib import Path

import pytest
from django.conf import settings
from django.core.management import call_command
from PIL import Image, ImageChops, ImageDraw, ImageStat

from quizzes.rules.notation import tile
from quizzes.rules.tileset import FACES, RED_FIVES
from quizzes.tiles.art.faces import face

SHIPPED = Path(settings.STATICFILES_DIRS[0]) / "tiles"


def shapes(drawn):
    """How many separate shapes a face has, taking a ring and its inside as one."""
    ink = drawn.getchannel("A").point(lambda alpha: 255 * (alpha > 200))
    ImageDraw.floodfill(ink, (0, 0), 128)
    solid, count = ink.point(lambda value: 255 * (value != 128)), 0
    while (found := solid.tobytes().find(255)) >= 0:
        ImageDraw.floodfill(solid, divmod(found, solid.width)[::-1], 0)
        count += 1
    return count


@pytest.mark.parametrize("name", [f"{rank}p" for rank in range(1, 10)] + ["2s", "5s", "7s", "9s"])
def test_a_face_shows_as_many_pips_as_its_rank(name):
    assert shapes(face(tile(name))) == tile(name).rank


def test_no_two_faces_are_alike_without_colour():
    assert len({face(each).getchannel("A").tobytes() for each in FACES}) == 37


@pytest.mark.parametrize("red", RED_FIVES)
def test_a_red_five_has_a_mark_of_its_own(red):
    added = ImageChops.difference(face(red).getchannel("A"), face(red.kind).getchannel("A"))
    assert added.histogram()[255] > 1000


def test_only_the_white_dragon_is_blank():
    assert [each for each in FACES if face(each).getbbox() is None] == [tile("5z")]


def test_the_shipped_files_are_light():
    assert (SHIPPED / "faces.webp").stat().st_size <= 38_000
    assert (SHIPPED / "favicon.png").stat().st_size <= 1_500


def test_the_shipped_files_show_the_present_art(tmp_path):
    call_command("draw_tiles", folder=tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in SHIPPED.iterdir()}
    for path in tmp_path.iterdir():
        with Image.open(path) as fresh, Image.open(SHIPPED / path.name) as shipped:
            change = ImageChops.difference(fresh.convert("RGBA"), shipped.convert("RGBA"))
        # Builds of FreeType differ a little along the edges of glyphs.
        assert ImageStat.Stat(change).mean[3] < 0.5, f"{path.name}: run manage.py draw_tiles"

import json
from math import dist
from pathlib import Path

import pytest
from django.conf import settings
from django.core.management import call_command
from django.test import Client
from PIL import Image, ImageChops, ImageStat

STATIC = Path(settings.STATICFILES_DIRS[0])
WORKER = "/service-worker.js"


def test_the_manifests_icons_have_the_sizes_that_it_states():
    icons = json.loads((STATIC / "manifest.json").read_text())["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        with Image.open(STATIC / icon["src"]) as image:
            assert f"{image.width}x{image.height}" == icon["sizes"]


def test_the_maskable_icon_keeps_within_its_safe_circle():
    with Image.open(STATIC / "icons/maskable.png") as icon:
        felt = Image.new(icon.mode, icon.size, icon.getpixel((0, 0)))
        left, top, right, bottom = ImageChops.difference(icon, felt).convert("RGB").getbbox()
    assert max(dist(corner, (256, 256)) for corner in [(left, top), (right, bottom)]) < 0.4 * 512


def test_the_shipped_icons_show_the_present_art(tmp_path):
    call_command("draw_icons", folder=tmp_path)
    for path in (STATIC / "icons").iterdir():
        with Image.open(path) as shipped, Image.open(tmp_path / path.name) as fresh:
            change = ImageStat.Stat(ImageChops.difference(fresh, shipped))
        assert max(change.mean) < 0.5, f"{path.name}: run manage.py draw_icons"


def test_the_worker_is_the_same_for_everyone(learner):
    learner.answer_one("han.dora", right=True)
    learner.post("/language/", {"language": "ja"})
    own, strangers = (each.get(f"{WORKER}?language=en") for each in (learner, Client()))
    assert own.content == strangers.content
    assert "No connection" in own.text


@pytest.mark.parametrize(("asked", "given"), [("ja", "ja"), ("zh-hant", "zh-hant"), ("<x>", "en")])
def test_the_offline_page_is_in_the_language_asked_for(client, asked, given):
    assert rf"<html lang=\"{given}\">" in client.get(WORKER, {"language": asked}).text


def test_an_unchanged_worker_is_not_sent_again(client):
    tag = client.get(WORKER)["ETag"]
    assert client.get(WORKER, headers={"If-None-Match": tag}).status_code == 304

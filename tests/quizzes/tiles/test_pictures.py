from io import BytesIO

import pytest
from PIL import Image, ImageChops

from quizzes.tiles.layout import as_river, write_river
from quizzes.tiles.links import picture_url
from quizzes.tiles.pictures import MAX_HEIGHT, picture

URL = "/pictures/hand.png"
HAND = "123m406p78s11z pon:555z"


def opened(png):
    return Image.open(BytesIO(png), formats=["PNG"])


def test_the_address_gives_the_picture_and_may_be_cached(client):
    parts = {"dora": "3m", "ura": "7p", "rivers": ["19m", "234z"], "preview": True}
    response = client.get(picture_url(HAND, "9s", **parts))
    assert response.content == picture(HAND, "9s", **parts)
    assert opened(response.content).size == (1200, 630)
    assert response["Content-Type"] == "image/png"
    assert "public" in response["Cache-Control"]
    assert not response.cookies


@pytest.mark.parametrize(
    "part",
    [{"extra": "9s"}, {"dora": "1m"}, {"rivers": ["1m"]}, {"lit": "1m"}, {"stick": True}],
)
def test_each_part_shows(part):
    assert picture(HAND, **part) != picture(HAND)


@pytest.mark.parametrize("width", [300, 2400])
@pytest.mark.parametrize(
    "parts",
    [
        {"hand": "1m"},
        {"hand": "1m kan:1111z kan:2222z kan:3333z kan:4444z", "extra": "1m"},
        {"dora": "12345p", "ura": "12345s", "rivers": ["123456789m" * 4] * 4, "stick": True},
    ],
)
def test_nothing_is_cut_off_and_the_size_is_bounded(parts, width):
    image = opened(picture(**parts, width=width))
    assert image.width == width
    assert image.height <= MAX_HEIGHT
    felt = Image.new("RGB", image.size, image.getpixel((0, 0)))
    left, top, right, bottom = ImageChops.difference(image, felt).getbbox()
    assert 0 < left < right < image.width
    assert 0 < top < bottom < image.height


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({}, "Give some tiles"),
        ({"hand": "123"}, "needs a suit letter"),
        ({"hand": "8z"}, "no tile “8z”"),
        ({"hand": "pon:123m"}, "not a pon"),
        ({"hand": "1111m", "dora": "1m"}, "five of 1m"),
        ({"hand": "1m" * 200}, "at most 200 characters"),
        ({"hand": "123456789m123456p"}, "at most 14 tiles"),
        ({"hand": "1m", "dora": "123456p"}, "at most 5 indicators"),
        ({"hand": "1m", "width": "wide"}, "width: Enter a whole number"),
        ({"hand": "1m", "width": "0"}, "from 300 to 2400"),
        ({"hand": "1m", "width": "9" * 400}, "from 300 to 2400"),
        ({"river": ["1m"] * 5}, "at most 4 players"),
        ({"river": "1m" * 37}, "at most 36 discards"),
        ({"river": "<b>"}, "is not a tile"),
    ],
)
def test_bad_input_is_refused_with_its_cause(client, query, cause):
    response = client.get(URL, query)
    assert response.status_code == 400
    assert response["Content-Type"].startswith("text/plain")
    assert cause in response.text


def test_a_river_keeps_its_turned_and_called_tiles_through_its_address():
    river = as_river("12m 3m* 4z*- 5z- 6z")
    assert [(each.turned, each.called) for each in river[2:5]] == [(1, 0), (1, 1), (0, 1)]
    assert as_river(write_river(river)) == river

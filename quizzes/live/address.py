"""Where phones find a room."""

from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from quizzes.live.models import Room


class Address(NamedTuple):
    link: str  # straight into the room
    typed: str  # the page that asks for the code
    is_loopback: bool

    @property
    def qr(self) -> str:
        return str(segno.make_qr(self.link).svg_data_uri(border=3, light="#fff", omitsize=True))


def address_of(room: Room, request: HttpRequest) -> Address:
    origin = settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"
    return Address(
        origin + room.join_path,
        origin.partition("://")[2] + reverse("live:index").rstrip("/"),
        _is_loopback(urlsplit(origin).hostname or ""),
    )


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"

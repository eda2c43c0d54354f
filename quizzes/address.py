"""Where other people's phones find a page: a link for a QR code, and an address to type."""

from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest


class Address(NamedTuple):
    link: str
    typed: str  # of the page that asks for a code
    is_loopback: bool

    @property
    def qr(self) -> str:
        """A data URL. Any mask scans, and searching for the best takes most of the time."""
        return str(
            segno.make_qr(self.link, mask=2).svg_data_uri(border=3, light="#fff", omitsize=True)
        )


def address_of(request: HttpRequest, link_path: str, typed_path: str) -> Address:
    origin = settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"
    return Address(
        origin + link_path,
        origin.partition("://")[2] + typed_path.rstrip("/"),
        _is_loopback(urlsplit(origin).hostname or ""),
    )


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"

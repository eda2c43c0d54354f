"""QR codes as inline SVG, which needs no request and nothing that the CSP forbids."""

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString


def public_url(request: HttpRequest, path: str) -> str:
    return request.build_absolute_uri(settings.PUBLIC_URL + path)


def qr_code(url: str) -> SafeString:
    # Trying all eight masks would be most of the time spent on a few hundred cards.
    code = segno.make_qr(url, error="m", mask=2)
    return SafeString(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None))

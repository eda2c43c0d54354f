"""The service worker, which shows one page of its own when the site cannot be reached.

That page travels inside the worker's script, with its styles. So the worker keeps no cache, and a
change to the page is a change to the script, which browsers look for by themselves.
"""

import json
from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

FRESH_SECONDS = 60 * 60  # Without it, a browser would ask for the script again after every page.


@require_safe
@cache_control(private=True, max_age=FRESH_SECONDS)
@conditional_page
def service_worker(request: HttpRequest) -> HttpResponse:
    """The language is in the address, so that choosing another installs another worker."""
    language = request.GET.get("language", "")
    if language not in dict(settings.LANGUAGES):
        language = settings.LANGUAGE_CODE
    return HttpResponse(_script(language), content_type="text/javascript; charset=utf-8")


@cache
def _script(language: str) -> str:
    style, script = _static_text("css/site.css"), _static_text("js/offline.js")
    with translation.override(language):
        html = render_to_string("shell/offline.html", {"style": style, "script": script})
    policy = (
        f"default-src 'none'; style-src {_hashed(style)}; script-src {_hashed(script)}; "
        "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    page = json.dumps({"html": html, "policy": policy}, ensure_ascii=False)
    return f"const OFFLINE_PAGE = {page};\n{_static_text('js/service-worker.js')}"


def _static_text(name: str) -> str:
    return Path(str(finders.find(name))).read_text("utf-8")


def _hashed(inline: str) -> str:
    """How a content security policy allows exactly this text."""
    return f"'sha256-{b64encode(sha256(inline.encode()).digest()).decode()}'"

"""The real settings, on a scratch data folder and with no need to collect static files."""

import os
import tempfile

_scratch = tempfile.TemporaryDirectory(prefix="riichi-tutor-tests-")
for _name in [name for name in os.environ if name.startswith("RIICHI_TUTOR_")]:
    del os.environ[_name]
os.environ["RIICHI_TUTOR_DATA"] = _scratch.name

from tutor.settings import *  # noqa: E402, F403
from tutor.settings import DATA_DIR, DATABASES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    DATABASES["default"]["NAME"].touch()  # Without it, even pages that need no data get a 503.
    # A file, not memory, so that threads contend for it as they do in a real server.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
DATABASES["default"]["CONN_MAX_AGE"] = 0

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
STATIC_ROOT = None
WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = True

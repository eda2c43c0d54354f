"""Django's settings. Operators change them through the environment: see docs/operators.md.

Importing this module writes nothing, so commands that need no database leave no data folder.
"""

from pathlib import Path
from urllib.parse import urlsplit

from django.utils.functional import SimpleLazyObject

from tutor import environment

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = environment.data_folder()

DEBUG = environment.switch("DEBUG", default=False)
ALLOW_NEW_CLASSES = environment.switch("NEW_CLASSES", default=True)
WORKERS = environment.number("WORKERS", default=2, least=1, most=64)
SECRET_KEY = environment.chosen_secret_key() or SimpleLazyObject(environment.stored_secret_key)

INSTALLED_APPS = [
    "tutor.operations",
    "tutor.home",
    "tutor.desk",
    "tutor.courses",
    "tutor.bank",
    "tutor.teaching",
    "tutor.clubs",
    "tutor.accounts",
    "lessons",
    "quizzes",
    "quizzes.live",
    "quizzes.table",
    "quizzes.table.review",
    "quizzes.practice",
    "quizzes.sheets",
    "quizzes.mastery",
    "quizzes.tiles",
    "quizzes.wording",
    "quizzes.web.throttle",
    "quizzes.web.receipts",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
]

MIDDLEWARE = [
    "quizzes.live.middleware.quiet_polls",
    "django_htmx.middleware.HtmxMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "tutor.middleware.CompressText",
    "tutor.middleware.page_headers",
    "django.middleware.locale.LocaleMiddleware",
    "tutor.operations.middleware.refuse_bad_requests",
    "tutor.operations.middleware.require_database_file",
    "quizzes.web.receipts.middleware.ReceiptMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "tutor.accounts.middleware.session_upkeep",
    "quizzes.web.receipts.logins.undelivered_logins",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "tutor.urls"
WSGI_APPLICATION = "tutor.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,  # For django.forms.
        "OPTIONS": {
            "environment": "tutor.templating.environment",
            "context_processors": [
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "quizzes.web.preferences.context",
                "tutor.templating.page_context",
            ],
        },
    }
]

FORM_RENDERER = "django.forms.renderers.TemplatesSetting"

# Data

DATABASES = {"default": environment.database(DATA_DIR) | {"CONN_MAX_AGE": None}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
MAX_REQUEST_BYTES = 16 * 2**20  # Well above any form's own limit, which has the better message.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000
DATA_UPLOAD_MAX_NUMBER_FILES = 5

# People

A_YEAR = 365 * 24 * 60 * 60
AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "accounts:sign-in"
SESSION_COOKIE_AGE = A_YEAR  # A guest's cookie is the only way back to their progress.

# Languages

LANGUAGE_CODE = "en"
# Django knows that zh-TW, zh-HK and zh-MO fall back to zh-hant, and zh-CN and zh-SG to zh-hans.
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文"), ("zh-hant", "繁體中文"), ("ja", "日本語")]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
LANGUAGE_COOKIE_AGE = A_YEAR
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = "UTC"

# Static files

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "riichi-tutor-static"  # It gets emptied, so the name must be ours alone.
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"}}

# Where the site is reached, and what stands in front of it

PUBLIC_URL = environment.public_url()
LAN_ORIGINS = environment.lan_origins()
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *environment.hosts()]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

_HTTPS = PUBLIC_URL.startswith("https:")
TRUSTED_PROXIES = environment.number("PROXIES", default=int(_HTTPS), least=0, most=5)
if _HTTPS:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = A_YEAR
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    # Browsers' preload lists take months to leave, so joining one is the operator's decision.
    SILENCED_SYSTEM_CHECKS = ["security.W021"]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"timed": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "timed"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "INFO" if DEBUG else "ERROR"},
        # Bad requests from strangers get their answer; a traceback for each would flood the log.
        "django.security": {"level": "CRITICAL"},
    },
}

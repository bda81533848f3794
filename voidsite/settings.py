"""Everything here follows from the environment, which `voidsite serve` fills from its options."""

from pathlib import Path
from typing import Any

import environ

from voidsite import network, storage

env = environ.Env()
PACKAGE = Path(__file__).resolve().parent

DEBUG = False
DATA_DIR = storage.data_folder()
SECRET_KEY = storage.secret_key(DATA_DIR)
RATE_LIMITS: bool = env.str("VOIDSITE_RATE_LIMITS", "on").lower() != "off"

# A wheel carries the rules pages inside the package; a checkout has them in docs/.
_packaged = PACKAGE / "rulebooks"
RULEBOOKS = _packaged if _packaged.is_dir() else PACKAGE.parent / "docs" / "rules"

_host = env.str("VOIDSITE_HOST", "127.0.0.1")
_public_url = env.str("VOIDSITE_PUBLIC_URL", "")
PUBLIC_URL = network.origin(_public_url) if _public_url else ""
LOCAL_URLS = network.local_urls(_host, env.int("VOIDSITE_PORT", 8000))
# Where a friend on another device should go, if there is such an address.
SHARED_URL = PUBLIC_URL or (
    "" if network.is_private_to_this_computer(LOCAL_URLS[0]) else LOCAL_URLS[0]
)
ALLOWED_HOSTS = network.host_names(_host, [PUBLIC_URL, *LOCAL_URLS])
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = PUBLIC_URL.startswith("https:")
CSRF_FAILURE_VIEW = "voidsite.views.expired_form"
SESSION_COOKIE_AGE = 400 * 24 * 3600  # a guest has no other key; browsers allow no longer
DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024
DATA_UPLOAD_MAX_NUMBER_FILES = 0

DATABASES: dict[str, Any] = {
    "default": env.db_url()
    if env.str("DATABASE_URL", "")
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": storage.database_file(DATA_DIR)}
}
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        # FULL: a commit has reached the disk before anyone is told of it.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
else:
    # Under ASGI each request has a thread of its own, so kept connections would pile up.
    DATABASES["default"]["CONN_HEALTH_CHECKS"] = True
    DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {"max_size": 16, "timeout": 10}
REDIS_URL: str = env.str("REDIS_URL", "")
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.Player"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "/accounts/login/"

SENDS_MAIL = bool(env.str("EMAIL_URL", ""))

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "games.accounts",
    "games.rosters",
    "games.notices",
    "games.matches",
    "games.watching",
    "games.leagues",
    "games.profiles",
]
MIDDLEWARE = [
    "servestatic.middleware.ServeStaticMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "games.web.middleware.SiteMiddleware",
]
ROOT_URLCONF = "voidsite.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [PACKAGE / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "voidsite.views.navigation",
            ]
        },
    }
]
USE_I18N = False
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [PACKAGE / "static"]
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_MAX_AGE = 0  # names carry no hash, so browsers ask whether each file has changed

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "games.accounts.authentication.Bearer",
        "games.accounts.authentication.Session",
    ],
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["games.web.api.StructRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "games.web.api.explain",
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Voidsite",
    "DESCRIPTION": "Create, play and watch games. Every refusal has a `rule` and a `text`.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/",
    "SERVE_INCLUDE_SCHEMA": False,
    "POSTPROCESSING_HOOKS": [],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.security": {"level": "CRITICAL"},  # the visitor is told; the operator need not be
    },
}

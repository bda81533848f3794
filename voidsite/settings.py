"""Everything here follows from the environment, which `voidsite serve` fills from its options."""

from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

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
SITE_URL = SHARED_URL or LOCAL_URLS[0]  # for links in mail, which no request's Host may shape
ALLOWED_HOSTS = network.host_names(_host, [PUBLIC_URL, *LOCAL_URLS])
PROXIES = [ip_network(it) for it in env.list("VOIDSITE_PROXIES", default=["127.0.0.0/8", "::1"])]
_https = PUBLIC_URL.startswith("https:")
CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = SECURE_SSL_REDIRECT = _https
SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://")
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if _https else None
SECURE_HSTS_SECONDS = 7 * 24 * 3600 if _https else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _https
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL, *LOCAL_URLS] if PUBLIC_URL else []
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
    DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {
        "max_size": 16,
        "timeout": 10,
        "reconnect_timeout": 2,  # its retries grow further apart, and would outlast the outage
    }
REDIS_URL: str = env.str("REDIS_URL", "")
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.Player"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "my-games"
PASSWORD_RESET_TIMEOUT = 24 * 3600

SENDS_MAIL = bool(env.str("EMAIL_URL", ""))
if SENDS_MAIL:
    globals().update(env.email_url())
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.str("EMAIL_FROM", f"Voidsite <voidsite@{urlsplit(SITE_URL).hostname}>")

ACCOUNT_ADAPTER = "games.accounts.adapter.Adapter"
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", *(["email"] if SENDS_MAIL else [])]
ACCOUNT_EMAIL_VERIFICATION = "optional"
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_PREVENT_ENUMERATION = "strict"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
ACCOUNT_AUTHENTICATED_LOGIN_REDIRECTS = False  # a guest is signed in too
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_REAUTHENTICATION_REQUIRED = True
ACCOUNT_REAUTHENTICATION_METHODS = ["password"]
ACCOUNT_SESSION_REMEMBER = True
# Those by address leave room for a club on one Wi-Fi. The others are allauth's own.
ACCOUNT_RATE_LIMITS = RATE_LIMITS and {
    "login": "120/m/ip",
    "login_failed": "60/m/ip,10/5m/key",
    "signup": "120/m/ip",
    "manage_email": "10/m/user,30/d/user",
    "reset_password": "20/m/ip,5/h/key",
}
CACHES = {  # where allauth counts
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 50_000},
    }
}

INSTALLED_APPS = [
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "games.accounts",
    "games.rosters",
    "games.notices",
    "games.matches",
    "games.watching",
    "games.computer",
    "games.lessons",
    "games.leagues",
    "games.profiles",
    "games.upkeep",
    "allauth",  # after ours, whose templates replace its own
    "allauth.account",
]
MIDDLEWARE = [
    "servestatic.middleware.ServeStaticMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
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
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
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
        "voidsite": {"level": "INFO"},
        "games": {"level": "INFO"},
        "django": {"handlers": [], "level": "ERROR"},
        "django.security": {"level": "CRITICAL"},  # the visitor is told; the operator need not be
    },
}

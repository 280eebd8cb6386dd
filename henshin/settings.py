"""The one settings file, driven by the environment."""

import hashlib
import os
from datetime import timedelta
from pathlib import Path

import dj_database_url

from henshin import folder, hosts, logs

BASE_DIR = Path(__file__).resolve().parent.parent
DATA_DIR = folder.data_folder()
folder.prepare(DATA_DIR)
SECRET_KEY = os.environ.get("HENSHIN_SECRET_KEY") or folder.secret_key(DATA_DIR)

DEBUG = False
# Where a proxy or a tunnel offers this server, such as "https://table.example.org". Usually empty.
PUBLIC_URL = hosts.public_url(_typed) if (_typed := os.environ.get("HENSHIN_PUBLIC_URL")) else ""
# Where phones reach this server, such as "http://192.168.1.20:8000". Empty while it listens on this machine only.
# Under --lan it follows the machine's address, so read it afresh for each use.
PHONE_URL = PUBLIC_URL or os.environ.get("HENSHIN_PHONE_URL", "").rstrip("/")
ALLOWED_HOSTS = hosts.allowed_hosts(os.environ.get("HENSHIN_ALLOWED_HOSTS", ""), PHONE_URL)

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "crispy_forms",
    "crispy_bootstrap5",
    "campaign",
    "characters",
    "combat",
    "henshin",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "campaign.devices.Sessions",
    "henshin.api.load_on_first_use",
    "django.middleware.common.CommonMiddleware",
    "henshin.errors.refuse_long_fields",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "henshin.floods.recognise",
    "django.contrib.messages.middleware.MessageMiddleware",
    "henshin.errors.explain_wrong_method",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "henshin.urls"
CSRF_FAILURE_VIEW = "henshin.errors.csrf_failure"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [BASE_DIR / "templates"],
        "OPTIONS": {"environment": "henshin.jinja.environment", "trim_blocks": True, "lstrip_blocks": True},
    },
    # Only crispy-forms' own templates use Django's engine.
    {"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True},
]
CRISPY_ALLOWED_TEMPLATE_PACKS = CRISPY_TEMPLATE_PACK = "bootstrap5"

_database_url = os.environ.get("DATABASE_URL")
DATABASES = {"default": dj_database_url.parse(_database_url or "sqlite://", conn_max_age=None, conn_health_checks=True)}
if not _database_url:
    DATABASES["default"]["NAME"] = str(DATA_DIR / "henshin.sqlite3")
if DATABASES["default"]["ENGINE"] == "django.db.backends.sqlite3":
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "campaign.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
LOGIN_URL = "sign-in"
# A whole table shares one address, so a lock-out is of one account at one address, and it passes.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 8
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_TEMPLATE = "campaign/locked_out.html"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

# Browsers share cookies between ports, so two data folders on one machine need different names.
_site = hashlib.sha256(SECRET_KEY.encode()).hexdigest()[:8]
SESSION_COOKIE_NAME = f"henshin-{_site}"
CSRF_COOKIE_NAME = f"henshin-{_site}-csrf"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
if DATABASES["default"]["ENGINE"] == "django.db.backends.postgresql":
    # By this name, a server that starts can tell that another on its database has a different key.
    DATABASES["default"].setdefault("OPTIONS", {})["application_name"] = SESSION_COOKIE_NAME
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"

# Over plain HTTP, browsers ignore this header and log an error on every page.
SECURE_CROSS_ORIGIN_OPENER_POLICY: str | None = None
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "style-src-attr": ["'unsafe-inline'"],  # heroes' colours
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
if PUBLIC_URL.startswith("https:"):
    # uvicorn takes the scheme and the visitor's address from a proxy on loopback or in FORWARDED_ALLOW_IPS.
    MIDDLEWARE.insert(0, "henshin.proxy.explain_unheard_proxy")
    MIDDLEWARE.append("django.middleware.clickjacking.XFrameOptionsMiddleware")
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://")
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin"
    SECURE_HSTS_SECONDS = SESSION_COOKIE_AGE
    # HSTS for subdomains, and its preload list, would bind the domain's other sites. That is for its holder to choose.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# Room for the longest text, beside the texts that it replaces, in any script.
DATA_UPLOAD_MAX_MEMORY_SIZE = 8 * 1024 * 1024

STATIC_URL = "/static/"
STATICFILES_DIRS = [BASE_DIR / "static"]
STATIC_ROOT = DATA_DIR / "collected-static"
# The `henshin` command collects hashed, compressed copies. Anything else serves the files from where they lie.
_collected = bool(os.environ.get("HENSHIN_COLLECTED_STATIC"))
WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = not _collected
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {
        "BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"
        if _collected
        else "django.contrib.staticfiles.storage.StaticFilesStorage"
    },
}

# Errors go to stderr. Requests and refusals are not logged, because links hold tokens.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"dated": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {"without_tokens": {"()": "django.utils.log.CallbackFilter", "callback": logs.without_tokens}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "dated", "filters": ["without_tokens"]}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "axes": {"level": "ERROR"},
        "django": {"level": "ERROR"},
        "django.security": {"level": "CRITICAL"},
    },
}

USE_I18N = False
USE_TZ = True
TIME_ZONE = "UTC"

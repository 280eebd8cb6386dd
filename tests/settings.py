"""The real settings on a throwaway data folder, so that neither pytest nor mypy touches the user's own."""

import atexit
import os
import shutil
import tempfile

for _name in ("ALLOWED_HOSTS", "COLLECTED_STATIC", "PHONE_URL", "PUBLIC_URL", "SECRET_KEY"):
    os.environ.pop(f"HENSHIN_{_name}", None)
os.environ["HENSHIN_DATA"] = tempfile.mkdtemp(prefix="henshin-tests-")
atexit.register(shutil.rmtree, os.environ["HENSHIN_DATA"], ignore_errors=True)

from henshin.settings import *  # noqa: E402, F403
from henshin.settings import DATA_DIR, DATABASES  # noqa: E402

if DATABASES["default"]["ENGINE"] == "django.db.backends.sqlite3":
    # A file, where Django would use memory: threads and sockets each open their own connection to it.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

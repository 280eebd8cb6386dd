"""Sets up .venv, then serves the app or runs the tests: `run.py start|test [ARGUMENTS]`. Needs only Python."""

import contextlib
import hashlib
import os
import platform
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
DEBIAN_POSTGRES = Path("/usr/lib/postgresql")
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def call(*command: object) -> None:
    words = [str(word) for word in command]
    if subprocess.call(words, stdout=sys.stderr):
        sys.exit(f"Setting up failed at: {' '.join(words)}")


def install(dev: bool) -> None:
    """Install the project, unless this same pyproject.toml is installed from this same place."""
    digest = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / "installed"
    installed = stamp.read_text() if stamp.exists() and shutil.which("python", path=BIN) else ""
    wanted = f"{digest} dev" if dev else digest
    if installed.startswith(wanted):
        return
    print("Setting up .venv. This takes a minute, the first time.", file=sys.stderr)
    if not (shutil.which("python", path=BIN) and shutil.which("pip", path=BIN)):
        call(sys.executable, "-m", "venv", "--clear", VENV)
    project = f"{ROOT}[dev]" if dev else ROOT
    call(BIN / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", project)
    stamp.write_text(wanted)


def can_use_apt() -> bool:
    return sys.platform == "linux" and os.geteuid() == 0 and platform.freedesktop_os_release()["ID"] == "debian"


def apt_install(*packages: str) -> None:
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    call("apt-get", "update", "-qq")
    call("apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages)


def provide_browser() -> None:
    """See that the browser tests will find a Chromium."""
    found = os.environ.get("HENSHIN_CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if found:
        os.environ["HENSHIN_CHROMIUM"] = found
    elif can_use_apt():
        apt_install("chromium", "fonts-dejavu-core")
    else:
        call(BIN / "python", "-m", "playwright", "install", "chromium")


def provide_postgres() -> None:
    """Put PostgreSQL's own programs on the PATH. Debian keeps them off it."""
    if not (shutil.which("initdb") or any(DEBIAN_POSTGRES.glob("*/bin/initdb"))) and can_use_apt():
        apt_install("postgresql")
    places = sorted(DEBIAN_POSTGRES.glob("*/bin"), key=lambda place: float(place.parent.name), reverse=True)
    os.environ["PATH"] = os.pathsep.join([os.environ["PATH"], *map(str, places)])
    if not shutil.which("initdb"):
        sys.exit("--postgres needs PostgreSQL's initdb and pg_ctl on the PATH. Install its server package.")


def provide_proxy() -> None:
    """See that the test of the HTTPS recipe will find a Caddy, where one can be had."""
    unpacked = VENV / "caddy"
    program = unpacked / "usr/bin/caddy"
    found = os.environ.get("HENSHIN_CADDY") or shutil.which("caddy")
    if not (found or program.exists()) and can_use_apt():
        # Unpacked, because installing it would also start a web server on this machine.
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            call("apt-get", "update", "-qq")
            call("apt-get", "download", "-qq", "caddy")
            call("dpkg-deb", "--extract", *Path(folder).glob("*.deb"), unpacked)
    if found or program.exists():
        os.environ["HENSHIN_CADDY"] = found or str(program)


def become(*arguments: str) -> None:
    """Hand over to the environment's Python, so that signals and the exit status are its own."""
    command = [str(BIN / "python"), "-P", *arguments]
    if os.name == "nt":  # Windows has no exec. Its Ctrl-C reaches the child too, which is left to answer it.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file runs on whichever Python the machine has)
        sys.exit(f"Henshin needs Python 3.11 or newer, and this is {platform.python_version()}. Set PYTHON to one.")
    if sys.argv[1:2] == ["start"]:
        install(dev=False)
        become("-m", "henshin", *sys.argv[2:])
    elif sys.argv[1:2] == ["test"]:
        install(dev=True)
        provide_browser()
        provide_proxy()
        os.chdir(ROOT)
        arguments = [argument for argument in sys.argv[2:] if argument != "--postgres"]
        if "--postgres" in sys.argv:
            provide_postgres()
            become(str(ROOT / "tests" / "postgres.py"), *arguments)
        become("-m", "pytest", *arguments)
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    main()

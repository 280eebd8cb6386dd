"""One Chromium for the whole run, the real command, and pages that fail their test on any error."""

import os
import re
import shutil
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.server import HOST, Server

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    # Every name under henshin.test is this machine, and no other name is looked up.
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP *.{HOST} 127.0.0.1, MAP localhost 127.0.0.1,"
    " MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
REPORT_VIOLATIONS = """document.addEventListener("securitypolicyviolation",
    (event) => console.error(`CSP violation: ${event.violatedDirective} blocked ${event.blockedURI}`))"""

_problems = pytest.StashKey["Problems"]()


class Problems:
    """The console errors, CSP violations and uncaught exceptions of a test's pages."""

    def __init__(self):
        self.seen = []
        self._allowed = []

    def allow(self, *patterns):
        """Expect some, by regular expression. Chromium logs each 4xx answer, as "status of 409", for example."""
        self._allowed += patterns

    def unexpected(self):
        return [text for text in self.seen if not any(re.search(pattern, text) for pattern in self._allowed)]

    def watch(self, context):
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("console", self._note)
        context.on("weberror", lambda failure: self.seen.append(failure.error.stack or failure.error.message))

    def _note(self, message):
        if message.type == "error":
            self.seen.append(f"{message.text} ({message.location['url']})")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Run these last: Playwright keeps an event loop running in the main thread, which breaks `asyncio.run`."""
    items.sort(key=lambda item: item.path.is_relative_to(Path(__file__).parent))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    result = yield
    if _problems in item.stash:
        assert not item.stash[_problems].unexpected(), "A page reported errors."
    return result


@pytest.fixture(scope="session")
def chromium():
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Django takes Playwright's loop for async code, and would refuse to use the database.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        path = os.environ.get("HENSHIN_CHROMIUM") or shutil.which("chromium")  # None is Playwright's own
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def problems(request):
    return request.node.stash.setdefault(_problems, Problems())


@pytest.fixture
def serve(tmp_path):
    """`serve("--demo")` starts the command on a new data folder. A traceback in its log fails the test."""
    servers, numbers = [], count()
    with ExitStack() as running:

        def start(*arguments, **options):
            servers.append(running.enter_context(Server(tmp_path / f"data-{next(numbers)}", *arguments, **options)))
            return servers[-1]

        yield start
    log = "\n".join(line for server in servers for line in server.errors)
    assert "Traceback" not in log, log


@pytest.fixture
def device(chromium, problems):
    """Opens a page with cookies of its own. Options are those of Playwright's `new_context`."""
    with ExitStack() as contexts:

        def open_page(**options):
            context = contexts.enter_context(chromium.new_context(**options))
            context.set_default_timeout(15_000)
            problems.watch(context)
            return context.new_page()

        yield open_page


@pytest.fixture
def desktop(device):
    """`desktop()` is a new 1440 × 900 browser's page."""
    return lambda **options: device(**{"viewport": {"width": 1440, "height": 900}, **options})


@pytest.fixture
def phone(device):
    """`phone()` is a new 390 × 844 touch phone's page."""
    screen = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
    return lambda **options: device(**{**screen, **options})

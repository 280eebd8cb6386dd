"""Runs Caddy on loopback with the repository's own Caddyfile, and a certificate that it signs itself."""

import os
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

import pytest

from tests.server import HOST, PATIENCE, ROOT

_LOCAL = """{
    admin off
    default_bind 127.0.0.1
    auto_https disable_redirects
    local_certs
    skip_install_trust
}
import "%s"
"""


class Proxy:
    def __init__(self, folder):
        self.program = os.environ.get("HENSHIN_CADDY") or shutil.which("caddy")
        if not self.program:
            pytest.skip("Caddy is not installed, and scripts/test can fetch it only as root on Debian.")
        self.folder = folder
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"https://{HOST}:{self.port}"

    @contextmanager
    def before(self, server):
        config, log = self.folder / "Caddyfile", self.folder / "log"
        config.write_text(_LOCAL % (ROOT / "deploy/Caddyfile"))
        env = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(self.folder))
        env |= {"HENSHIN_PUBLIC_URL": self.url, "HENSHIN_UPSTREAM": f"127.0.0.1:{server.port}"}
        command = [self.program, "run", "--config", config]
        with log.open("w") as errors, subprocess.Popen(command, env=env, stderr=errors) as process:
            try:
                deadline = time.monotonic() + PATIENCE
                while not self._answers():
                    assert process.poll() is None, log.read_text()
                    assert time.monotonic() < deadline, log.read_text()
                    time.sleep(0.1)
                yield self
            finally:
                process.kill()

    def _answers(self):
        with suppress(OSError):
            return self.request("/healthz").status == 200

    def request(self, path, method="GET", body=None, headers=None, source="127.0.0.1"):
        """As `Server.request`, from a loopback address of one's choice, and checking the certificate."""
        trust = ssl.create_default_context(cafile=self.folder / "caddy/pki/authorities/local/root.crt")
        connection = HTTPConnection(HOST, self.port)
        with socket.create_connection(("127.0.0.1", self.port), PATIENCE, (source, 0)) as plain:
            connection.sock = trust.wrap_socket(plain, server_hostname=HOST)
        try:
            connection.request(method, path, body, {"Origin": self.url, **(headers or {})})
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()

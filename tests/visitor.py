"""A cookie-keeping visitor to the real command, for tests that need no browser."""

from http.cookies import SimpleCookie
from urllib.parse import urlencode

from websockets.sync.client import connect

from tests.playing import new_key
from tests.server import PATIENCE


class Visitor:
    def __init__(self, server):
        self.server = server
        self.cookies = SimpleCookie()

    @classmethod
    def holding(cls, server, session, cookie_names):
        """With a sign-in that was planted in the server's database."""
        visitor = cls(server)
        visitor.cookies.load(dict(zip(cookie_names, (session, "c" * 32), strict=True)))
        return visitor

    def cookie(self):
        return {"Cookie": "; ".join(f"{name}={morsel.value}" for name, morsel in self.cookies.items())}

    def request(self, path, method, body=None, headers=None):
        response = self.server.request(path, method, body, {**self.cookie(), **(headers or {})})
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return response

    def get(self, path):
        return self.request(path, "GET")

    def submit(self, path, **fields):
        """Open a form's page, and post it."""
        self.get(path)
        return self.post(path, **fields)

    def headers(self, content_type="application/x-www-form-urlencoded", key=None):
        """Those of a POST from a page, with this one-time key or a new one."""
        (token,) = (morsel.value for name, morsel in self.cookies.items() if name.endswith("-csrf"))
        headers = {"Content-Type": content_type, "X-CSRFToken": token, "X-Move-Key": key or new_key()}
        return self.cookie() | headers

    def post(self, path, /, **fields):
        return self.request(path, "POST", urlencode(fields), self.headers())

    def socket(self, address, **options):
        """`address` is like "/c/1/live/?page=table"."""
        host = f"127.0.0.1:{self.server.port}"
        options = {"origin": f"http://{host}", "proxy": None, "open_timeout": PATIENCE, **options}
        return connect(f"ws://{host}{address}", additional_headers=self.cookie(), **options)

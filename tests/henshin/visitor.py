"""A cookie-keeping visitor to the real command, for tests that need no browser."""

import uuid
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from websockets.sync.client import connect


class Visitor:
    def __init__(self, server):
        self.server = server
        self.cookies = SimpleCookie()

    def _cookie_header(self):
        return {"Cookie": "; ".join(f"{name}={morsel.value}" for name, morsel in self.cookies.items())}

    def _request(self, path, method, body=None, headers=None):
        response = self.server.request(path, method, body, {**self._cookie_header(), **(headers or {})})
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return response

    def get(self, path):
        return self._request(path, "GET")

    def submit(self, path, **fields):
        """Open a form's page, and post it."""
        self.get(path)
        return self.post(path, **fields)

    def headers(self, content_type="application/x-www-form-urlencoded"):
        """Those of a POST from a page, with a new one-time key."""
        (token,) = (morsel.value for name, morsel in self.cookies.items() if name.endswith("-csrf"))
        headers = {"Content-Type": content_type, "X-CSRFToken": token, "X-Move-Key": uuid.uuid4().hex}
        return self._cookie_header() | headers

    def post(self, path, **fields):
        return self._request(path, "POST", urlencode(fields), self.headers())

    def socket(self, page, **options):
        """The socket that keeps a campaign's page live."""
        host = f"127.0.0.1:{self.server.port}"
        campaign = page.split("/")[2]
        return connect(
            f"ws://{host}/c/{campaign}/live/",
            origin=f"http://{host}",
            additional_headers=self._cookie_header(),
            proxy=None,
            **options,
        )

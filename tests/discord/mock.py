"""A stand-in for Discord's webhook API, on a port of this machine."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TOKEN = "Tokenzz-" + "a" * 60
ADDRESS = f"https://discord.com/api/webhooks/123456789012345678/{TOKEN}"


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        discord, message = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        discord.paths.append(self.path)
        discord.answering.wait(30)
        status, body, headers = discord.answers.pop(0) if discord.answers else (200, {"id": "1"}, {})
        if not message["content"].strip() or len(message["content"].encode("utf-16-le")) > 4000:
            status, body = 400, {"code": 50035}
        if status == 200:
            discord.taken.append(message)
        if status:
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


class Discord(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.paths, self.taken, self.answers = [], [], []
        self.answering = threading.Event()
        self.answering.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.answering.set()
        self.shutdown()
        self.server_close()

    def will_answer(self, status, body=None, headers=None, times=1):
        """A status of None hangs up."""
        self.answers += [(status, body, headers or {})] * times

    @property
    def text(self):
        return "\n".join(message["content"] for message in self.taken)

    def for_a_server(self, folder):
        """The environment in which a real server's HTTPS connections all come here."""
        (folder / "sitecustomize.py").write_text(
            "import http.client\n"
            "class Local(http.client.HTTPConnection):\n"
            "    def __init__(self, host, timeout):\n"
            f"        super().__init__('127.0.0.1', {self.server_port}, timeout)\n"
            "http.client.HTTPSConnection = Local\n"
        )
        return {"PYTHONPATH": str(folder)}

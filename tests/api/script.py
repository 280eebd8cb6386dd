"""Using the API as a script does."""

import json

from django.test import Client

from henshin.api import tokens
from tests.playing import everything, new_key


class Script:
    """Someone's token. A path follows their campaign's address."""

    def __init__(self, seat):
        self.seat, self.token = seat, tokens.issue(seat.user, "Tests")
        self.client = Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {self.token}"})

    def send(self, method, path, body=None, key=None):
        data = body if isinstance(body, bytes) else "" if body is None else json.dumps(body)
        address, headers = f"/api/v1/campaigns/{self.seat.campaign_id}{path}", {"X-Move-Key": key or new_key()}
        return self.client.generic(method, address, data, "application/json", headers=headers)

    def does(self, method, path, body=None, key=None):
        response = self.send(method, path, body, key)
        assert response.status_code in (200, 201), response.text
        return response.json()

    def reads(self, path):
        return self.does("GET", path)

    def moves(self, move, /, **values):
        return self.does("POST", f"/moves/{move}", values)["entries"]

    def changes(self, path, changes):
        return self.does("PATCH", path, {"changes": changes})

    def is_refused(self, status, method, path, body=None):
        """The reason given, having checked that nothing changed."""
        before = everything()
        response = self.send(method, path, body)
        assert response.status_code == status, response.text
        assert everything() == before
        return response.json()["detail"]

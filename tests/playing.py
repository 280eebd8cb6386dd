"""Using a campaign as its pages do."""

import uuid
from html import unescape

from django.apps import apps
from django.urls import reverse

from campaign.models import Campaign
from combat.game import Game
from combat.models import Encounter
from combat.table import Table

# Real dice for the first clash, with which the heroes of `Person.build_hero` hit a foe and are not hit.
HEROES_HIT = {"heroes.1": "6 5", "foes.1": "1 1"}
FOES_HIT = {"heroes.1": "1 1", "foes.1": "6 5"}
# Shōjo 6, Shōnen 12 and Sensei 10, so Attack 12 and Defence 6.
PAIRS = {
    f"shojo.{slot}": face
    for slot, face in {"shojo_a": 1, "shojo_b": 6, "shonen_a": 3, "shonen_b": 4, "sensei_a": 2, "sensei_b": 5}.items()
}


def new_key():
    return uuid.uuid4().hex


def everything():
    """Every row that a campaign can hold."""
    return {
        model.__name__: list(model.objects.order_by("pk").values())
        for app in ("campaign", "characters", "combat")
        for model in apps.get_app_config(app).get_models()
    }


def table_of(campaign_id, group=0):
    """What the referee's dashboard is drawn from."""
    return Table(Game(Campaign.objects.get(pk=campaign_id), group), referee=True)


class Person:
    """Someone in a seat, with a browser. An address is a URL's name and what follows the campaign's id in it."""

    def __init__(self, seat, client):
        self.seat, self.client = seat, client

    def url(self, name, *args):
        return reverse(name, args=[self.seat.campaign_id, *args])

    def get(self, /, *address, **query):
        return self.client.get(self.url(*address), query)

    def reads(self, /, *address, **query):
        response = self.get(*address, **query)
        assert response.status_code == 200
        return unescape(response.text)

    def follows(self, page, version=0):
        return self.get("live", page=page, version=version).json()

    def post(self, /, *address, key=None, in_group="", **data):
        headers = {"X-Group": str(in_group), "X-Move-Key": new_key() if key is None else key, "HX-Request": "true"}
        return self.client.post(self.url(*address), data, headers=headers)

    def does(self, /, *address, **data):
        response = self.post(*address, **data)
        assert response.status_code == 204, response.text
        return response

    def is_refused(self, /, *address, **data):
        """The reason given, having checked that nothing changed."""
        before = everything()
        response = self.post(*address, **data)
        assert response.status_code in (403, 422), response.text
        assert response["Content-Type"].startswith("text/plain")
        assert everything() == before
        return response.text

    def moves(self, move, /, **data):
        return self.does("move", move, **data)

    def cannot(self, move, /, **data):
        return self.is_refused("move", move, **data)

    def says(self, text, **data):
        return self.moves("post", text=text, **data)

    def saves(self, /, *address, field, value, base=""):
        return self.post(*address, field=field, value=value, base=base)

    @property
    def table(self):
        return table_of(self.seat.campaign_id)

    def build_hero(self, name, **data):
        self.does("build-hero", **{"name": name, "colour": "#ff5468", **PAIRS, **data})
        return self.seat.campaign.characters.last()

    def prepare(self, name="Ambush"):
        self.does("new-encounter", game="shojo", name=name)
        return Encounter.objects.last()

    def make_up(self, encounter, name, **data):
        self.moves("make-up-foe", **{"encounter": encounter.pk, "name": name, "sheet.score": 6, **data})
        return encounter.fighters.last()

    def roll_round(self, dice):
        self.moves("shojo.roll", prompt=self.table.boards["shojo"].stage.prompt, **dice)

    def undo(self):
        self.moves("undo", step=self.table.undo.pk)

    def redo(self):
        self.moves("redo", step=self.table.redo.pk)

    def end_episode(self, **data):
        self.moves("end-episode", episode=self.table.episode.pk, **data)

    def stamina(self, figure):
        return self.table.pieces[figure.figure_id].card.gauge.now

"""Every address, as every kind of visitor: who gets in, and what they are sent.

The socket is walked in tests/combat/test_socket.py, the API in tests/api/, and Discord in tests/discord/.
"""

from collections import defaultdict
from itertools import product

import pytest
from django.conf import settings
from django.urls import reverse

from campaign.models import ScreenLink
from combat.moves import TABLE_MOVES
from tests.planted import SECRETS, VISITORS, plant
from tests.playing import everything, table_of
from tests.walk import DIALOGS, MOVES, Visitor, addresses, form_for, ids_of, routes

# What is made to be passed around, so that even a referee's copy holds no secret.
FOR_THE_TABLE = ["print-episode", "episode-html", "episode-markdown", "season-html", "season-markdown"]
# The least that a visitor must be, for each URL by name. "signed out" is for those outside any campaign.
_URLS = {
    "signed out": """healthz sample demo home sign-in sign-out account account-name account-password add-device
        screen screen-news screen-picture screen-handout
        sign-up owner owner-doors owner-account owner-rescue
        sign-out-others link join claim claim-wait claim-withdraw new-campaign api-docs new-token revoke-token
        discord-mention""",
    "spectator": "table log earlier later read entry entry-link live cast my-sheet sheet episodes episode picture",
    "player": "move preview panel builder build-hero roll-hero save-profile save-sheet portrait bin-character "
    "creation-dice sheet-builder add-sheet",
    "referee": """retire
        settings members member-role member-remove invite-create invite-revoke claim-approve claim-decline
        discord
        hand-over bestiary stock-bestiary new-foe foe save-foe save-foe-sheet foe-picture duplicate-foe bin-foe
        ready-made-heroes hero-card foe-card save-fighter save-fighter-row
        encounters new-encounter encounter add-foes save-encounter save-setup
        forecast foe-workshop tune-foe encounter-workshop tune-encounter
        duplicate-encounter bin-encounter save-episode party""",
}
_URLS["spectator"] += f" all-rules rules print-cast print-sheet blank-sheets blank-sheet {' '.join(FOR_THE_TABLE)}"
_URLS["referee"] += " print-bestiary"
_URLS["spectator"] += " star comment bin-comment replay career"
_URLS["player"] += " restore-sheet"
_URLS["referee"] += " save-next-episode plan-encounter"
_URLS["spectator"] += " notes note note-history note-picture handout search"
_URLS["player"] += " new-note create-note edit-note save-note bin-note restore-note"
_URLS["player"] += " add-note-picture save-note-picture bin-note-picture"
_URLS["referee"] += " share-note show-handout put-away-handout big-screen set-screen-link"
_URLS["signed out"] += " import-campaign binned-campaign delete-account"
_URLS["spectator"] += " data leave"
_URLS["player"] += " export-character import-here remove-for-good"
_URLS["referee"] += " export-campaign export-bestiary bin-campaign"
LEAST = {name: visitor for visitor, names in _URLS.items() for name in names.split()}

_PLAYERS = "check answer-check drop-check transform choose place roll-side share merge split"
PLAYERS_MOVES = {"post", "edit-post", "set-away", "set-orders", *(f"shojo.{name}" for name in _PLAYERS.split())}


@pytest.fixture
def world(db):
    return plant()


def walk(world, who):
    visitor, form = Visitor(world, who), form_for(world)
    for (name, path), method in product(addresses(world, ids_of(world)), ["GET", "POST"]):
        yield name, f"{method} {path}", visitor.send(method, path, form)


def test_the_walk_knows_every_url():
    assert {name for name, _ in routes()} == set(LEAST)


def test_every_url_in_a_campaign_asks_for_a_seat():
    assert {name for name, parameters in routes() if "campaign_id" not in parameters} == set(
        _URLS["signed out"].split()
    )


@pytest.mark.parametrize("who", ["signed out", "outsider"])
def test_someone_without_a_seat_finds_nothing_in_a_campaign(world, who):
    for name, request, response in walk(world, who):
        assert not response.secrets, request
        if LEAST[name] != "signed out":
            assert response.status_code in (404, 405), request
            assert not response.wrote, request
            assert "Neon Guard" not in response.text, request


@pytest.mark.parametrize("who", ["spectator", "player"])
def test_a_member_gets_in_by_their_role_and_is_sent_no_secret(world, who):
    admitted = set()
    for name, request, response in walk(world, who):
        assert not response.secrets, request
        if VISITORS.index(who) < VISITORS.index(LEAST[name]):
            assert response.status_code in (403, 405), request
            assert not response.wrote, request
        elif response.status_code not in (403, 404, 405):
            admitted.add(name)
    assert admitted >= {name for name, least in LEAST.items() if least in ("spectator", who)}


def test_the_referee_gets_in_everywhere_and_is_sent_every_secret_except_as_a_player(world):
    found, as_player, written = set(), defaultdict(set), False
    for name, request, response in walk(world, "referee"):
        if LEAST[name] != "signed out":
            assert response.status_code not in (403, 404), request
        found |= response.secrets
        assert not (response.wrote and request.startswith("GET")), request
        written |= response.wrote
        if request.endswith(("as=player", "table:player")):
            as_player[name] |= response.secrets
    assert written
    assert found == set(SECRETS)
    assert as_player == {"table": set(), "live": set(), "earlier": set(), "later": set()}


@pytest.mark.parametrize("name", FOR_THE_TABLE)
def test_what_a_referee_prints_or_downloads_of_an_episode_holds_no_secret(world, name):
    response = Visitor(world, "referee").send("GET", reverse(name, args=[world.campaign, 1]))
    assert "Mirage" in response.text
    assert not response.secrets


def test_a_player_does_see_a_secret_foes_name_picture_and_rounds(world):
    visitor = Visitor(world, "player")
    page = visitor.send("GET", reverse("table", args=[world.campaign])).text
    pictures = [visitor.send("GET", reverse("picture", args=[world.campaign, pk])) for pk in world.pictures]
    assert all(words in page for words in ("Mirage", "Stranger", "Round 3", "takes back: a move behind the screen"))
    assert [picture.content for picture in pictures if picture.status_code == 200] == [b"Shown"]


def test_a_player_has_only_the_players_moves_and_dialogs(world):
    visitor, form = Visitor(world, "player"), form_for(world)
    del form["heroes"]  # a list to one move and a mapping to another
    answers = {name: visitor.send("POST", reverse("move", args=[world.campaign, name]), form).text for name in MOVES}
    assert {name for name, answer in answers.items() if answer != "Only a referee can do that."} == PLAYERS_MOVES
    for folder, role, name in DIALOGS:
        status = visitor.send("GET", reverse("panel", args=[world.campaign, folder, name])).status_code
        assert status == (200 if role == "player" else 404), name


def test_a_hidden_foe_is_refused_in_the_same_words_as_one_that_does_not_exist(world):
    visitor, form = Visitor(world, "player"), form_for(world)
    invented = {field: "f999999" if value == form["fighter"] else value for field, value in form.items()}
    for path in (reverse("move", args=[world.campaign, name]) for name in PLAYERS_MOVES):
        assert visitor.send("POST", path, form).text == visitor.send("POST", path, invented).text, path


@pytest.fixture
def elsewhere(world, campaign, referee, as_referee, fight):
    """The referee of another campaign, who has learnt the planted one's ids."""
    world.campaign, world.planted = campaign.pk, world.campaign
    world.screen = ScreenLink.objects.create(campaign=campaign).token
    world.sessions["referee"] = as_referee.client.cookies[settings.SESSION_COOKIE_NAME].value
    return world


def test_another_campaigns_ids_in_an_address_give_nothing(elsewhere):
    visitor, ids, parameters = Visitor(elsewhere, "referee"), ids_of(elsewhere), dict(routes())
    for (name, path), method in product(addresses(elsewhere, ids), ["GET", "POST"]):
        if name == "live" or not ids.keys().isdisjoint(parameters[name]):
            response = visitor.send(method, path, form_for(elsewhere))
            assert not response.secrets, path
            assert name == "live" or response.status_code in (404, 405, 422), path


def test_another_campaigns_ids_in_a_move_change_nothing(elsewhere, as_referee, fight):
    theirs = table_of(elsewhere.planted)
    form = form_for(elsewhere) | {"hero": f"h{elsewhere.own_hero}", "episode": theirs.episode.pk}
    before = everything()
    for name in TABLE_MOVES:
        as_referee.cannot(name, **form | {"step": getattr(theirs, "redo" if name == "redo" else "undo").pk})
    for name in ("add-foe", "edit-foe", "remove-foe", "reveal", "change-side"):
        as_referee.cannot(name, **form | {"encounter": fight.pk})
    as_referee.cannot("post", text="Psst", to=elsewhere.friend)
    assert everything() == before

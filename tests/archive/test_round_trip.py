"""Export, import and export again, over campaigns of every game that are made by random play."""

import json
import re

import pytest
from django.apps import apps

from campaign import log
from campaign.audience import Audience
from campaign.models import Campaign, Invite
from combat.models import Fighter
from combat.replay import Replay
from henshin.archive import exporting
from henshin.archive.inserting import reserve_ids
from henshin.archive.tables import TABLES
from rules.registry import RULE_SETS
from tests.archive.files import content_of, exported, files_in, import_campaign
from tests.archive.worlds import World
from tests.playing import Person, everything, table_of

LEFT_OUT = {
    # Accounts, and what lets someone in.
    "User", "SignInLink", "Invite", "SeatClaim", "ScreenLink", "ApiToken", "Webhook", "Mention", "Member.user",
    # The server's own.
    "Site", "Demo", "Receipt", "Campaign.binned", "Member.read_to",
    # Made again when they are needed.
    "SearchText", "SearchMark", "Campaign.waits", "Campaign.due_at", "Encounter.line_up",
    # Held in another form: the file's format, and a picture's own file.
    "Campaign.format", "Picture.data",
    # Undo stops at an import.
    "Step.label", "Step.public_label", "Step.undone", "Step.final",
}  # fmt: skip


def test_every_model_and_column_is_exported_or_left_out_on_purpose():
    tables, missing = {table.model: table for table in TABLES.values()}, set()
    for model in apps.get_models():
        if model in tables:
            columns = {field.name for field in model._meta.concrete_fields} - {"campaign"}
            missing |= {f"{model.__name__}.{column}" for column in columns - tables[model].row.model_fields.keys()}
        elif model._meta.app_label in ("campaign", "characters", "combat", "henshin"):
            missing.add(model.__name__)
    assert missing == LEFT_OUT


def story(seat):
    entries = seat.campaign.entries.order_by("pk")
    audiences = (Audience(referee=True), Audience(seat=seat.campaign.members.get(name="Friend").pk))
    return [[(line.label, line.told) for line in log.lines(entries, audience)] for audience in audiences]


def board(seat):
    """What the referee is shown of the play, with each figure called by its place in the campaign."""
    figures = [*seat.campaign.characters.all(), *Fighter.objects.filter(encounter__campaign=seat.campaign)]
    place, table = {figure.figure_id: index for index, figure in enumerate(figures)}, table_of(seat.campaign_id)
    return [
        (
            {place[id]: (card.name, card.health, card.status, card.gauge) for id, card in board.cards.items()},
            sorted((prompt.kind, prompt.title, sorted(map(place.get, prompt.heroes))) for prompt in board.prompts),
        )
        for board in table.boards.values()
    ]


def replays(seat):
    found = [Replay(fight, Audience()) for fight in seat.campaign.encounters.filter(binned=False)]
    boards = [board for replay in found for board in replay.boards(replay.frames).values()]
    assert boards
    return [[(still.card.name, still.card.status, still.level) for still in board] for board in boards]


CAMPAIGNS = [(seed, [game]) for seed, game in enumerate(RULE_SETS, 1)] + [(7, list(RULE_SETS))]


@pytest.mark.parametrize(("seed", "games"), CAMPAIGNS, ids=str)
def test_a_copy_reads_and_plays_as_its_original_and_exports_the_same(owner, browser_of, monkeypatch, seed, games):
    monkeypatch.setattr(exporting, "PART_BYTES", 5_000)
    world = World(seed, games, moves=25 // len(games))
    original = Person(world.referee, browser_of(world.referee))
    first, before = exported(original), everything()
    assert "henshin-3.json" in files_in(first)
    assert content_of(first).keys() >= TABLES.keys()

    copy = Person(import_campaign(owner, first), owner)
    assert content_of(exported(copy)) == content_of(first)
    assert {model: rows[: len(before[model])] for model, rows in everything().items()} == before
    assert story(copy.seat) == story(world.referee)
    assert board(copy.seat) == board(world.referee)
    assert replays(copy.seat) == replays(world.referee)
    assert copy.table.undo is None

    for page in ("table", "log", "cast", "bestiary", "encounters", "episodes", "notes"):
        copy.reads(page)
    assert "Psst" in copy.reads("search", q="psst")
    copy.reads("note", 3)
    copy.reads("episode", 1)
    copy.reads("career", copy.seat.campaign.characters.first().pk)
    copy.moves("end-fight", encounter=copy.table.fight.pk)
    copy.undo()
    assert board(copy.seat) == board(world.referee)


@pytest.mark.parametrize("game", RULE_SETS)
def test_an_export_holds_no_id_of_its_server(db, browser_of, game):
    """The original's ids have five digits, so that one is found wherever a game keeps it."""
    for name in ("characters", "fighters"):
        reserve_ids(TABLES[name].model, 20_000)
    world = World(4, [game])
    export = json.dumps(content_of(exported(Person(world.referee, browser_of(world.referee)))), default=len)
    assert re.findall(r".{0,40}(?<!-)\b[hf][0-9]{5,}", export) == []  # After a hyphen it is in a prompt's id.


def test_an_export_holds_no_password_token_or_webhook(as_referee, campaign, referee):
    referee.user.username, referee.user.password = "usernamezz", "passwordzz"
    referee.user.save()
    apps.get_model("henshin.Webhook").objects.create(campaign=campaign, number="1", token="webhookzz")
    Invite.objects.create(campaign=campaign, token="invitezz")
    apps.get_model("campaign.ScreenLink").objects.create(campaign=campaign, token="screenzz")
    assert b"zz" not in b"".join(files_in(exported(as_referee)).values())


def test_a_player_takes_their_seat_in_a_copy_with_its_hero_and_whispers(owner, as_referee, mika, player, client):
    as_referee.says("Psst", to=player.pk)
    copy = Person(import_campaign(owner, exported(as_referee)), owner)
    made = Campaign.objects.get(pk=copy.seat.campaign_id)
    seat, join = made.members.get(name="Player"), made.invites.get().get_absolute_url()
    assert seat.user != player.user
    client.post(f"{join}back/", {"seat": seat.pk})
    copy.does("claim-approve", seat.claims.get().pk)
    client.get(f"{join}wait/"), client.post(f"{join}wait/")
    assert "Psst" in Person(seat, client).reads("log")
    assert made.characters.get().player == seat

"""Whatever people type stays text, or is refused in a sentence."""

from itertools import product

import pytest
from django.conf import settings
from django.http import HttpResponse
from django.urls import reverse

from campaign import log, transcript
from campaign.audience import Audience
from campaign.dialects import BBCODE
from campaign.forms import controls
from campaign.models import Entry, Member, User
from campaign.notes.writing import RefereesPage
from campaign.views.handouts import Caption
from characters.profiles import FoeProfile, RefereesProfile
from combat.encounters import Plan
from combat.moves import TABLE_MOVES
from combat.views import plans
from henshin.api import tokens
from henshin.discord import wording
from rules.registry import RULE_SETS
from tests.api.script import Script
from tests.outlets import MARKUP, TRICKS, as_markdown, received
from tests.planted import plant
from tests.playing import PAIRS, Person
from tests.walk import Visitor, addresses, form_for, ids_of, routes
from tests.writing import write_note

# Where the typed text must be seen, so that a page's being safe is not just its being empty.
OUTLETS = """home account owner join table log live cast sheet foe encounter members episodes episode replay note search
    screen print-sheet print-episode episode-html episode-markdown season-html season-markdown"""
ODD = ["", "\x00", "9" * 30, "9" * 5000, "-1", "²", "1e999", ["1", "2"]]
SHOJO = RULE_SETS["shojo"]


@pytest.mark.parametrize("typed", [MARKUP, TRICKS], ids=["markup", "tricks"])
def test_markup_in_every_field_stays_text_in_every_outlet(db, typed):
    world = plant()
    referee, id = Visitor(world, "referee"), world.campaign

    def post(*address, **form):
        response = referee.send("POST", reverse(address[0], args=[id, *address[1:]]), form, keep=True)
        assert response.status_code < 400 or response.status_code == 409, response.text
        return response

    def fill(model, *address):
        for field, control in controls(model).items():
            if control.kind in ("line", "text") and field != "colour":
                theirs = post(*address, field=field, value=typed, base="\0unseen").json()["value"]
                assert post(*address, field=field, value=typed, base=theirs).json() == {"value": typed}

    User.objects.filter(seats=world.referee).update(is_owner=True)
    for name, form in {
        "account-name": {"name": typed},
        "account-password": {"username": typed, "password": "moon prism power"},
    }.items():
        assert referee.send("POST", reverse(name), form, keep=True).status_code == 302
    script = Script(Member.objects.get(pk=world.referee))
    tokens.issue(script.seat.user, typed)
    fill(RefereesProfile, "save-profile", world.own_hero)
    fill(SHOJO.sheet, "save-sheet", world.own_hero, "shojo")
    fill(FoeProfile, "save-foe", world.foe)
    fill(SHOJO.foe_sheet, "save-foe-sheet", world.foe)
    fill(FoeProfile, "save-fighter", world.fighters[1])
    fill(RefereesPage, "save-note", 1)
    fill(Caption, "save-note-picture", 1, 1)
    post("show-handout", 1, 0)
    fill(Plan, "save-encounter", world.fight)
    fill(Plan, "save-encounter", world.prepared)
    fill(plans.Details, "save-episode", 1)
    fill(plans.Plan, "save-next-episode")
    post("settings", name=typed, rule_sets="shojo", **{"shojo.damage": "lower", "shojo.merge_rounds": 5})
    for voice in ("scene", f"h{world.own_hero}"):
        post("move", "post", text=typed, voice=voice)
    post("comment", Entry.objects.latest("pk").pk, text=typed)
    post("star", Entry.objects.latest("pk").pk)
    post("move", "post", text=f"/roll d6 for {typed}")
    post("move", "shojo.call-check", heroes=f"h{world.own_hero}", ability="any", how="ask", reason=typed)
    post("move", "make-up-foe", encounter=world.fight, name=typed, **{"sheet.score_name": typed})

    searches = [("search", f"{reverse('search', args=[id], query={'q': q})}") for q in (typed, "7*7", "javascript")]
    shown = set()
    for visitor in (referee, Visitor(world, "player"), Visitor(world, "signed out")):
        for name, path in [*addresses(world, ids_of(world)), *searches]:
            page = received(visitor.send("GET", path))
            assert page.faults == [], path
            shown |= {name} if typed in page.words else set()
    assert shown >= set(OUTLETS.split())

    for path in ("", "/log", "/table", "/characters", f"/encounters/{world.fight}"):
        assert typed in received(script.send("GET", path)).words, path

    lines = log.lines(script.seat.campaign.entries.order_by("pk"), Audience())
    discord = as_markdown("\n\n".join(message["text"] for message in wording.of_log(lines)))
    assert (discord.faults, typed in discord.words) == ([], True)
    forum = transcript.write(lines, BBCODE)
    assert "[url=zz]" not in forum
    assert "<" not in forum


@pytest.mark.parametrize("game", RULE_SETS)
def test_markup_stays_text_on_each_games_own_screens(campaign, as_referee, as_player, game):
    campaign.rule_sets, rules = [game], RULE_SETS[game]
    campaign.save()
    names = [MARKUP, TRICKS]
    for name in names:
        as_player.does("roll-hero", name=name)
    heroes, fight = list(campaign.characters.all()), campaign.encounters.create(rule_set=game, name=TRICKS)
    for hero, (field, control) in product(heroes, controls(rules.sheet).items()):
        if control.kind in ("line", "text"):
            theirs = as_player.saves("save-sheet", hero.pk, game, field=field, value="?", base="\0").json()["value"]
            assert (
                as_player.saves("save-sheet", hero.pk, game, field=field, value=hero.name, base=theirs).status_code
                == 200
            )
    for name in names:
        as_referee.moves("make-up-foe", encounter=fight.pk, name=name, visibility="open")
    as_referee.moves("start-episode", title=TRICKS)
    as_referee.moves("start-fight", encounter=fight.pk)

    dialogs = [("panel", game, path.stem) for path in (settings.BASE_DIR / "templates" / game).glob("*/*.html")]
    pages = [("table",), ("print-cast",), *(("sheet", hero.pk) for hero in heroes), ("encounter", fight.pk)]
    pages += [("hero-card", hero.pk) for hero in heroes] + [("foe-card", foe.pk) for foe in fight.fighters.all()]
    for person, address, hero in product((as_referee, as_player), pages + dialogs, heroes):
        page = received(person.get(*address, figure=hero.figure_id))
        assert page.faults == [], address
        assert address != ("table",) or hero.name in page.words


@pytest.mark.parametrize("typed", [MARKUP, TRICKS], ids=["markup", "tricks"])
def test_the_reader_of_outlets_does_find_markup_that_is_let_through(typed):
    assert as_markdown(typed).faults
    assert received(HttpResponse(f"<p title='{typed}'>", headers={"X-Content-Type-Options": "nosniff"})).faults


@pytest.mark.parametrize(
    "name", ["戦隊レッド", "ليلى", "Ōta Ren", "प्रिया", "می\u200cخواهم", "👩🏽\u200d🚀", "🇯🇵 O’Neil-Ñ", "ﾐｶ"]
)
def test_a_name_in_any_script_joins_plays_and_is_found(campaign, referee, client, name):
    client.post(campaign.invites.create().get_absolute_url(), {"name": f"\u3000{name} "})
    person = Person(campaign.members.get(name=name), client)
    assert person.build_hero(name).name == name
    person.says("/roll ２D6 + 3")
    assert all(words in person.reads("log") for words in (name, "rolls 2d6 + 3"))
    assert "<mark>" in person.get("search", q=name).text


def test_an_odd_value_in_any_field_of_a_move_is_taken_or_refused_in_a_sentence(db):
    world = plant()
    referee = Visitor(world, "referee")
    form = form_for(world) | {"hero": f"h{world.own_hero}", "heroes": [], "voice": "chat"}
    for name, move in (TABLE_MOVES | {f"shojo.{name}": move for name, move in SHOJO.moves.items()}).items():
        path = reverse("move", args=[world.campaign, name])
        for field, value in ((field, value) for field in move.model_fields for value in ODD):
            response = referee.send(
                "POST", path, {key: form[key] for key in form.keys() & move.model_fields} | {field: value}
            )
            assert response.status_code == 204 or response.text.endswith("."), (name, field, value)


@pytest.mark.parametrize("value", ODD, ids=range(len(ODD)))
def test_an_odd_value_in_any_other_form_is_taken_or_refused(as_referee, mika, value):
    forms = {
        ("build-hero",): {"name": "Yui", "colour": "#123456", "player": "", "roll_call": "", "shojo": [], **PAIRS},
        ("roll-hero",): {"name": "", "player": ""},
        ("hand-over", mika.pk): {"player": ""},
        ("create-note",): {"title": "Harbour", "subject": "place", "readers": "table"},
        ("new-encounter",): {"game": "shojo", "name": "Ambush"},
        ("new-foe", "shojo"): {"name": "Beast", "colour": "#123456", "sheet.score": 1, "sheet.kind": "kaiju"},
        ("settings",): {"name": "Guard", "rule_sets": "shojo", "shojo.damage": "lower", "shojo.merge_rounds": 1},
        ("save-next-episode",): {"field": "date", "value": "2027-02-01", "base": ""},
        ("restore-sheet", mika.pk): {"version": 1},
        ("save-profile", mika.pk): {"field": "notes", "value": "", "base": ""},
        ("save-sheet", mika.pk, "shojo"): {"field": "attack", "value": "12", "base": "12"},
    }
    for address, form in forms.items():
        for field in form:
            assert as_referee.post(*address, **form | {field: value}).status_code in (200, 204, 302, 409, 422), field


def test_a_huge_number_or_name_in_an_address_is_not_found(db):
    world = plant()
    referee, huge, parameters = Visitor(world, "referee"), 10**30, dict(routes())
    ids = {name: [huge] for name in [*ids_of(world), "number"]}
    paths = [path for name, path in addresses(world, ids) if ids.keys() & parameters[name]]
    paths += [reverse("table", args=[huge]), reverse("panel", args=[world.campaign, "combat", "x" * 300])]
    for path in paths:
        for method in ("GET", "POST"):
            assert referee.send(method, path, form_for(world)).status_code in (404, 405, 422), path
    assert "Asidezz" in referee.send("GET", reverse("earlier", args=[world.campaign, huge])).text


@pytest.mark.parametrize(
    "address",
    ["http://xn--ib9b.test/", "http://a.test/%00", "http://a.test/%E2%80%AEgpj"],
    ids=["half a character", "a null", "a change of direction"],
)
def test_an_address_is_shown_as_typed_whatever_it_would_decode_to(as_referee, as_player, address):
    as_referee.moves("start-episode")
    as_player.says(f"<{address}>")
    write_note(as_player, "Links", f"<{address}>")
    shown = [as_referee.reads(*page) for page in (["table"], ["log"], ["episode", 1], ["note", 1])]
    assert all(f">{address}</a>" in page for page in [*shown, str(as_referee.follows("log"))])
    assert BBCODE.write(f"<{address}>") == f"[url={address}]{address}[/url]"

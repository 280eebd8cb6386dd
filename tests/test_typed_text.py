"""Whatever people type stays text, or is refused in a sentence."""

import pytest
from django.urls import reverse

from campaign.forms import controls
from campaign.models import Entry
from campaign.notes.writing import RefereesPage
from campaign.views.handouts import Caption
from characters.profiles import FoeProfile, RefereesProfile
from combat.encounters import Plan
from combat.moves import TABLE_MOVES
from combat.views import plans
from rules.registry import RULE_SETS
from tests.planted import plant
from tests.playing import PAIRS
from tests.walk import Visitor, addresses, form_for, ids_of, routes

MARKUP = """</textarea>"'><script>x</script>{{ 7*7 }}{% y %}%s"""
ODD = ["", "\x00", "9" * 30, "9" * 5000, "-1", "²", "1e999", ["1", "2"]]
SHOJO = RULE_SETS["shojo"]


def test_markup_in_every_field_is_shown_as_typed_on_every_page(db):
    world = plant()
    referee, id = Visitor(world, "referee"), world.campaign

    def post(*address, **form):
        response = referee.send("POST", reverse(address[0], args=[id, *address[1:]]), form, keep=True)
        assert response.status_code < 400 or response.status_code == 409, response.text
        return response

    def fill(model, *address):
        for field, control in controls(model).items():
            if control.kind in ("line", "text") and field != "colour":
                theirs = post(*address, field=field, value=MARKUP, base="\0unseen").json()["value"]
                assert post(*address, field=field, value=MARKUP, base=theirs).json() == {"value": MARKUP}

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
    post("settings", name=MARKUP, rule_sets="shojo", **{"shojo.damage": "lower", "shojo.merge_rounds": 5})
    for voice in ("scene", f"h{world.own_hero}"):
        post("move", "post", text=MARKUP, voice=voice)
    post("comment", Entry.objects.latest("pk").pk, text=MARKUP)
    post("star", Entry.objects.latest("pk").pk)
    post("move", "post", text=f"/roll d6 for {MARKUP}")
    post("move", "shojo.call-check", heroes=f"h{world.own_hero}", ability="any", how="ask", reason=MARKUP)
    post("move", "make-up-foe", encounter=world.fight, name=MARKUP, **{"sheet.score_name": MARKUP})

    for visitor in (referee, Visitor(world, "player")):
        pages = [(path, visitor.send("GET", path).text) for _, path in addresses(world, ids_of(world))]
        assert [path for path, text in pages if "<script>x" in text and not path.endswith("/export/")] == []
        assert sum("&lt;script&gt;x&lt;/script&gt;{{ 7*7 }}{% y %}%s" in text for _, text in pages) > 20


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

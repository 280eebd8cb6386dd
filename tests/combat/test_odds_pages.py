import json
import re
import sys

from characters.models import Foe
from combat.views import odds


def mark(page):
    return re.search(r'data-mark="(\w+)"', page)[1]


def proposed(page):
    return json.loads(re.search(r"""id="apply-proposal".*hx-vals='(.*?)'""", page)[1])


def test_only_the_referees_dashboard_asks_for_the_odds(as_referee, as_player, fight):
    assert as_referee.url("forecast") in as_referee.reads("table")
    assert "<live-odds" not in as_player.reads("table") + as_referee.reads("table", **{"as": "player"})
    assert "calling in the mecha makes it" in as_referee.reads("forecast")


def test_a_move_and_its_live_update_work_out_no_odds(as_referee, fight, monkeypatch):
    calculations = []
    monkeypatch.setattr("rules.shojo.odds.forecast.contests", lambda *args: calculations.append(args) or {})
    before = mark(as_referee.reads("table"))
    as_referee.roll_round({"heroes.1": "6 2", "foes.1": "1 1"})
    assert mark(as_referee.follows("table")["regions"]["stage"]) != before
    assert not calculations
    as_referee.reads("forecast")
    assert calculations


def test_there_are_no_odds_once_the_fight_is_over(as_referee, fight):
    as_referee.moves("end-fight", encounter=fight.pk)
    assert as_referee.reads("forecast") == ""


def test_a_second_calculation_is_told_to_ask_again(as_referee, fight):
    usual = sys.getswitchinterval()
    with odds._calculating:
        assert as_referee.get("forecast").status_code == 204
    assert as_referee.get("forecast").status_code == 200
    assert sys.getswitchinterval() == usual


def test_a_bestiary_foe_is_tuned_and_keeps_the_rest_of_its_sheet(as_referee, mika, teo):
    as_referee.make_up(as_referee.prepare(), "Maw", keep="true", **{"sheet.score_name": "Bite", "sheet.mega": "true"})
    foe = Foe.objects.get()
    before = mark(as_referee.reads("foe", foe.pk))
    as_referee.does("tune-foe", foe.pk, **proposed(as_referee.reads("foe-workshop", foe.pk, ask="tune", wanted=10)))
    foe.refresh_from_db()
    assert (foe.sheet["score_name"], foe.sheet["mega"]) == ("Bite", True)
    assert f"10% at {foe.sheet['score']}<" in as_referee.reads("foe-workshop", foe.pk)
    assert mark(as_referee.reads("foe", foe.pk)) != before
    assert as_referee.is_refused("tune-foe", foe.pk, **{"sheet.stamina": 0}) == "Stamina must be at least 1."
    assert as_referee.get("foe-workshop", foe.pk, wanted=100).text == "The heroes’ chance can be at most 99."


def test_an_encounters_copies_are_tuned_together_until_it_starts(as_referee, mika):
    encounter = as_referee.prepare()
    assert "<live-odds" not in as_referee.reads("encounter", encounter.pk)
    as_referee.make_up(encounter, "Trooper", count=2, **{"sheet.score": 30})
    ally = as_referee.make_up(encounter, "Dog", ally="true")
    values = proposed(as_referee.reads("encounter-workshop", encounter.pk, ask="tune"))
    as_referee.does("tune-encounter", encounter.pk, **values)
    scores = [fighter.sheet["score"] for fighter in encounter.fighters.all()]
    assert scores == [values["sheet.score"], values["sheet.score"], ally.sheet["score"]]
    as_referee.moves("start-fight", encounter=encounter.pk)
    assert "has started" in as_referee.is_refused("tune-encounter", encounter.pk, **values)


def test_a_game_without_a_workshop_shows_none(as_referee, campaign):
    campaign.rule_sets = ["shojo", "roboteam"]
    campaign.save()
    foe = campaign.foes.create(name="Drone", colour="#ffffff", rule_set="roboteam", sheet={})
    assert "<live-odds" not in as_referee.reads("foe", foe.pk)
    assert as_referee.get("foe-workshop", foe.pk).text == "Robo-Team GO! has no workshop."

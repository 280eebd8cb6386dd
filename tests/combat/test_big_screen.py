"""The big screen: who can open it, and what it shows."""

import re
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from campaign.models import Campaign, ScreenLink
from rules.registry import RULE_SETS
from tests.planted import plant, secrets_in
from tests.writing import add_picture, png, write_note


class Television:
    def __init__(self, token):
        self.token, self.version = token, ""
        self.news()

    def get(self, name, *args, **query):
        return Client().get(reverse(name, args=[self.token, *args]), query)

    def news(self):
        news = self.get("screen-news", version=self.version).json()
        self.version = news["version"]
        return unescape(news["html"]), [unescape(call) for call in news["calls"]]


@pytest.fixture
def television(as_referee):
    as_referee.does("set-screen-link")
    return Television(ScreenLink.objects.get().token)


def test_a_revoked_link_opens_nothing_and_a_new_one_differs(as_referee, television):
    assert "Neon Guard" in television.get("screen").text
    as_referee.does("set-screen-link", revoke="1")
    as_referee.does("set-screen-link")
    assert [television.get(name).status_code for name in ("screen", "screen-news")] == [404, 404]


def test_a_campaign_in_the_bin_is_off_the_air(television):
    Campaign.objects.update(binned=True)
    assert television.get("screen").status_code == 404


def test_a_quiet_table_costs_one_query(television, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert television.get("screen-news", version=television.version).status_code == 204


def test_a_fight_full_of_secrets_shows_none(db):
    world = plant()
    Campaign.objects.update(handout={})
    page = Television(world.screen).get("screen").text
    assert all(words in page for words in ("Mirage", "Round 3"))
    assert not secrets_in(page)


@pytest.mark.parametrize("game", RULE_SETS)
def test_every_game_shows_its_fight_with_no_controls_and_with_pictures_that_load(
    campaign, as_referee, television, game
):
    Campaign.objects.update(rule_sets=[game])
    as_referee.does("roll-hero", name="Mika")
    hero = campaign.characters.get()
    as_referee.does("portrait", hero.pk, picture=SimpleUploadedFile("face.png", png()))
    as_referee.says("Rain on the dome.", voice="scene")
    scene, _ = television.news()
    as_referee.does("new-encounter", game=game, name="Ambush")
    fight = campaign.encounters.get()
    as_referee.moves("make-up-foe", encounter=fight.pk, name="Mirage")
    fight.fighters.update(picture=campaign.pictures.create(data=png()))
    as_referee.moves("start-fight", encounter=fight.pk)
    page, calls = television.news()

    assert "Rain on the dome." in scene
    assert all(words in page for words in ("Ambush", "Mika", "Mirage"))
    assert not re.findall("<(?:a|button|input|select|form|details)[ >]", scene + page)
    assert {Client().get(source).status_code for source in re.findall('src="(.*?)"', page)} == {200}
    transforms = "transformation" in RULE_SETS[game].beats.values()
    assert [hero.roll_call in call for call in calls] == ([] if transforms else [True])


def test_each_hero_calls_the_roll_once_as_they_transform(as_referee, as_player, mika, teo, television):
    as_player.saves("save-profile", mika.pk, field="roll_call", value="First through the smoke!")
    as_referee.moves("shojo.transform-all", form="henshin")
    first, second = television.news()[1]
    assert "First through the smoke!" in first
    assert "Teo transforms" in second
    as_referee.undo()
    assert television.news()[1] == []


def test_a_handout_fills_the_screen_and_only_its_own_pictures_load(as_referee, television):
    note = write_note(as_referee, "Harbour", "Near [[Harbour|the sea]]")
    add_picture(as_referee, note)
    add_picture(as_referee, note, secret="true")

    def loading():
        return [number for number in (1, 2) if television.get("screen-handout", number).status_code == 200]

    assert loading() == []
    as_referee.does("show-handout", 1, 0)
    assert "Near the sea" in television.news()[0]
    assert loading() == [1]
    as_referee.does("show-handout", 1, 2)
    assert loading() == [2]


def test_the_camera_follows_a_split_party(as_referee, mika, teo, television):
    as_referee.moves("split-party", heroes=teo.figure_id, name="The roof")
    for hero in (teo, mika):
        as_referee.says("Here!", voice=hero.figure_id)
        assert re.findall(r'id="card-(\w+)"', television.news()[0]) == [hero.figure_id]


def test_a_result_is_shown_with_no_scene_set_and_only_once_in_a_fight(campaign, as_referee, television):
    Campaign.objects.update(rule_sets=["ranger"])
    as_referee.does("roll-hero", name="Mika")
    hero = campaign.characters.get().figure_id
    as_referee.moves("ranger.morph", hero=hero)
    assert "Mika morphs" in television.news()[0]
    as_referee.moves("quick-fight", game="ranger")
    fight = campaign.encounters.get()
    as_referee.moves("make-up-foe", encounter=fight.pk, name="O’Mirage & <Co>")
    as_referee.moves("ranger.act", fighter=hero, action="unarmed", targets=fight.fighters.get().figure_id)
    assert television.news()[0].count("Mika uses Unarmed strike") == 1

"""Creating a campaign, and its settings."""

import pytest
from django.urls import reverse

from campaign.models import Campaign, User

FORM = {"name": "Dark Predators", "rule_sets": "shojo", "shojo.damage": "higher", "shojo.merge_rounds": "３"}


@pytest.mark.parametrize(("extra", "foes"), [({}, 0), ({"bestiary": "on"}, 12)])
def test_the_owner_starts_a_campaign_with_or_without_ready_made_foes(db, browser_of, extra, foes):
    owner = User.objects.create(name="Owner", is_owner=True)
    browser_of(owner).post(reverse("new-campaign"), FORM | extra)
    campaign = Campaign.objects.get()
    assert (campaign.name, campaign.foes.count()) == ("Dark Predators", foes)
    assert campaign.members.get(user=owner).is_referee


def test_only_the_owner_starts_a_campaign(as_referee):
    assert as_referee.client.post(reverse("new-campaign"), FORM).status_code == 403


def test_a_change_of_house_rules_is_used_and_logged_once(campaign, as_referee):
    for _ in range(2):
        as_referee.post("settings", **FORM)
    settings = as_referee.table.boards["shojo"].settings
    assert (settings.damage, settings.merge_rounds, settings.henshin_heroes) == ("higher", 3, False)
    assert campaign.entries.get().text == "Referee changed the house rules."


def test_the_form_shows_the_house_rules_as_they_now_stand(as_referee):
    for rounds in (3, 4):
        as_referee.post("settings", **FORM | {"shojo.merge_rounds": rounds})
        assert f'name="shojo.merge_rounds" value="{rounds}"' in as_referee.reads("settings")


@pytest.mark.parametrize(
    ("mistake", "reason"),
    [({"shojo.merge_rounds": "five"}, "must be a whole number"), ({"rule_sets": []}, "at least one rule set")],
)
def test_a_mistake_in_the_settings_is_named_and_the_rest_stays_in_the_form(as_referee, mistake, reason):
    page = as_referee.post("settings", **FORM | mistake).text
    assert reason in page
    assert 'value="Dark Predators"' in page
    assert Campaign.objects.get().name == "Neon Guard"


def test_a_mistake_in_a_folded_house_rule_unfolds_it(as_referee):
    assert '<details class="fold" open>' not in as_referee.reads("settings")
    page = as_referee.post("settings", name="Neon Guard", rule_sets="ranger", **{"ranger.points": "lots"}).text
    assert "must be a whole number" in page.partition('<details class="fold" open>')[2].partition("</details>")[0]

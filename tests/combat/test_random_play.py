"""Seeded random play, with undo and redo checked after every move."""

from collections import Counter
from random import Random

import pytest

from campaign.models import Campaign
from characters import bestiary, creation
from combat.live.pages import Page
from combat.live.screens import Screens
from combat.moves import make_move
from rules.dice import Dice
from rules.refusal import Refusal
from tests.combat.random_play import any_move, state_of, travel
from tests.playing import new_key


@pytest.mark.parametrize("seed", range(2))
def test_undo_restores_the_state_before_and_redo_the_state_after(campaign, referee, player, seed):
    random, made = Random(seed), Counter()
    dice = Dice(random)
    campaign.settings = {"shojo": {"players_roll": bool(seed % 2)}}
    campaign.save()
    bestiary.stock(campaign)
    for _ in range(3):
        creation.roll(referee, player, dice)

    after = state_of(campaign)
    while made.total() < 60:
        name, typed = any_move(random, campaign, player)
        before = after
        try:
            make_move(referee, name, typed, new_key(), dice)
        except Refusal:
            assert state_of(campaign) == before, name
            continue
        made[name] += 1
        after = state_of(campaign)
        screens = Screens(Campaign.objects.get(pk=campaign.pk))
        assert all(screens.regions(Page.named("table"), seat)["stage"] for seat in (referee, player))
        if after != before and name not in ("post", "reveal", "start-episode"):
            assert travel(referee, "undo") == before, name
            assert travel(referee, "redo") == after, name
    assert made["shojo.roll"]
    assert len(made) > 12

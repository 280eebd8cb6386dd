"""What a move leaves in memory is what the database would give, in seeded random play of every game."""

from collections import Counter
from random import Random
from unittest.mock import patch

import orjson
import pytest
from django.db import OperationalError
from django.forms import model_to_dict

from campaign.games import rule_sets_of
from campaign.models import Campaign
from combat.live.pages import Page
from combat.live.screens import Screens
from combat.live.updates import Follower
from combat.memory import Memory
from combat.moves import make_move
from rules.refusal import Refusal
from rules.registry import RULE_SETS
from tests.archive.worlds import World
from tests.playing import new_key


def held(screens):
    party = screens.party
    rows = [*party.characters.values(), *party.fights, *(row for game in party.games for row in game.fighters.values())]
    columns = [model_to_dict(row, exclude=row.get_deferred_fields()) for row in rows]
    return columns, [game.steady_state(rules) for game in party.games for rules in rule_sets_of(party.campaign)]


class CheckedWorld(World):
    def __init__(self, committing, *args):
        self.committing, self.memory, self.count = committing, Memory(), Counter()
        super().__init__(*args)

    def move(self, move, seat=None, /, **typed):
        try:
            with self.committing(execute=True):
                make_move(seat or self.referee, move, typed, new_key(), self.dice, memory=self.memory)
        finally:
            self.check()

    def check(self):
        campaign = Campaign.objects.get(pk=self.campaign.pk)
        remembered, read = Screens(campaign, self.memory), Screens(campaign)
        self.count[self.memory.entries(campaign.version - 1, campaign.version) is not None] += 1
        assert held(remembered) == held(read)
        for seat in (self.referee, self.player, self.friend):
            one, other = (Follower(Page("table"), campaign.version - 1).catch_up(s, seat) for s in (remembered, read))
            assert orjson.loads(one) == orjson.loads(other)


@pytest.mark.parametrize("split", [False, True])
@pytest.mark.parametrize("game", RULE_SETS)
def test_pages_drawn_from_memory_are_those_drawn_from_the_database(db, django_capture_on_commit_callbacks, game, split):
    games = [game, "shojo" if game == "roboteam" else "roboteam"] if split else [game]
    assert CheckedWorld(django_capture_on_commit_callbacks, int(split), games).count[True] > 10


class RoughWorld(CheckedWorld):
    """A move may first fail with its rows written, may be sent twice, and may go to either of two processes."""

    def __init__(self, *args):
        self.memories, self.luck = [Memory(), Memory()], Random(0)
        super().__init__(*args)

    def move(self, move, seat=None, /, **typed):
        key = new_key()

        def send():
            self.memory = self.memories[self.luck.random() < 0.2]
            with self.committing(execute=True):
                make_move(seat or self.referee, move, typed, key, self.dice, memory=self.memory)

        if self.luck.random() < 0.3:
            failing = patch("campaign.changes.announce", side_effect=OperationalError)
            with failing, pytest.raises((OperationalError, Refusal)):
                send()
            self.check()
        for _ in range(1 + (self.luck.random() < 0.2)):
            send()
            self.check()


def test_failures_retries_and_other_processes_leave_nothing_stale(db, django_capture_on_commit_callbacks):
    assert RoughWorld(django_capture_on_commit_callbacks, 0, ["shojo"]).count[True] > 10

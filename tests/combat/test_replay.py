"""A replay shows each audience the board that it had at the time."""

from contextlib import suppress
from random import Random

import pytest

from campaign.audience import Audience
from campaign.models import Campaign
from characters import bestiary, creation
from combat import replay
from combat.game import Game
from combat.models import Encounter, Step
from combat.moves import make_move
from combat.replay import Replay
from rules.dice import Dice
from rules.refusal import Refusal
from rules.registry import RULE_SETS
from tests.combat.random_play import any_move
from tests.playing import FOES_HIT, HEROES_HIT, new_key, table_of


class Witness:
    """Makes moves, and notes the cards that each audience had after each."""

    def __init__(self, seat, seed):
        self.seat, self.random, self.seen = seat, Random(seed), {}

    def move(self, name, typed, group=0):
        make_move(self.seat, name, typed, new_key(), Dice(self.random), group)
        game, step = Game(Campaign.objects.get()), Step.objects.order_by("pk").last()
        if game.encounter and step.encounter == game.encounter and (step.pk, True) not in self.seen:
            rules = RULE_SETS[game.encounter.rule_set]
            benched = {id for id, hero in game.characters.items() if hero.benched}
            for referee in (False, True):
                cards = rules.board(game.state(rules), referee).cards
                self.seen[step.pk, referee] = [shown(card) for id, card in cards.items() if id not in benched]

    def compare(self):
        """How many boards were replayed as they had been."""
        count = 0
        for fight, referee in ((fight, referee) for fight in Encounter.objects.all() for referee in (False, True)):
            played = Replay(fight, Audience(referee))
            for step, stills in (played.boards(played.frames) if played.frames else {}).items():
                assert sorted(shown(still.card) for still in stills) == sorted(self.seen[step, referee])
                count += 1
        return count


def shown(card):
    return card.id, card.name, card.health, card.status, card.subtitle, list(card.abilities), card.gauge


def test_random_play_with_undo_and_edits_is_replayed_as_it_was(campaign, referee, player):
    witness = Witness(referee, 3)
    random = witness.random
    bestiary.stock(campaign)
    heroes = [creation.roll(referee, player, Dice(random)) for _ in range(3)]
    for _ in range(80):
        with suppress(Refusal):
            witness.move(*any_move(random, campaign, player))
        if random.random() < 0.1 and (step := table_of(campaign.pk).undo):
            witness.move("undo", {"step": step.pk})
        if random.random() < 0.1:
            hero = random.choice(heroes)
            hero.sheets["shojo"]["stamina"] += 1
            hero.save(update_fields=["sheets"])
    assert witness.compare() > 40


# What keeps each game's fight going, where no prompt has a default answer.
_NUDGES = {
    "shojo": lambda board, hero, foe: ("roll", {"prompt": board.stage.prompt}),
    "roboteam": lambda board, hero, foe: ("send-mooks", {"foe": foe, "heroes": [hero]}),
    "ranger": lambda board, hero, foe: ("roll-order", {}),
}


@pytest.mark.parametrize("game", RULE_SETS)
def test_every_games_fight_is_replayed(campaign, referee, as_player, game):
    campaign.rule_sets = [game]
    campaign.save()
    bestiary.stock(campaign)
    witness = Witness(referee, 1)
    hero = creation.roll(referee, as_player.seat, Dice(witness.random))
    witness.move("start-episode", {})
    witness.move("quick-fight", {"game": game})
    fight = Encounter.objects.get()
    for visibility in ("secret", "hidden", "open"):
        witness.move("add-foe", {"encounter": fight.pk, "foe": campaign.foes.first().pk, "visibility": visibility})
    for _ in range(8):
        board = table_of(campaign.pk).boards[game]
        move = next((prompt.default for prompt in board.prompts if prompt.default), None)
        if move or game in _NUDGES:
            name, typed = move or _NUDGES[game](board, hero.figure_id, fight.fighters.first().figure_id)
            with suppress(Refusal):
                witness.move(f"{game}.{name}", typed)
    assert witness.compare() >= 7
    page = as_player.reads("replay", fight.pk, at=999)
    assert f'id="still-{hero.figure_id}"' in page
    assert f"<b>{hero.name}</b>" in page.partition("Move by move")[2]


def test_a_split_partys_fight_is_replayed_as_it_was(campaign, referee, mika, teo):
    witness = Witness(referee, 1)
    witness.move("quick-fight", {"game": "shojo"})
    witness.move("split-party", {"heroes": [teo.figure_id]})
    group = int(*Campaign.objects.get().groups)
    for stamina in (4, 3):
        witness.move("shojo.set-stamina", {"fighter": teo.figure_id, "stamina": stamina}, group)
        witness.move("shojo.set-stamina", {"fighter": mika.figure_id, "stamina": stamina})
    witness.move("reunite", {"group": group})
    assert witness.compare() == 8


def test_a_move_stores_a_keyframe_only_after_a_change_that_no_move_made(as_referee, as_player, mika, fight):
    as_referee.roll_round(HEROES_HIT)
    as_player.saves("save-profile", mika.pk, field="name", value="Mika II", base="Mika")
    as_referee.roll_round(FOES_HIT)
    as_referee.moves("shojo.heal")
    assert [bool(step.keyframe) for step in fight.steps.order_by("pk")] == [True, False, False, True, False]
    assert ["Mika II" in as_player.reads("replay", fight.pk, at=at, frame="") for at in (3, 4)] == [False, True]


def test_the_chart_follows_stamina_and_gives_a_secret_foe_only_its_word(as_referee, as_player, fight, monkeypatch):
    as_referee.roll_round(FOES_HIT)
    as_referee.roll_round(HEROES_HIT)
    hero, foe = Replay(fight, Audience()).chart()
    assert hero.runs == [[(0, 1), (2, 1), (2, 1 / 6), (4, 1 / 6)]]
    assert (hero.first, hero.last, foe.first, foe.last) == ("6/6", "1/6", "unhurt", "reeling")
    assert Replay(fight, Audience(referee=True)).chart()[1].last == "1/6"
    monkeypatch.setattr(replay, "MOST_POINTS", 2)
    assert Replay(fight, Audience()).chart()[1].last == "reeling"


def test_a_fight_in_preparation_has_no_replay_for_a_player(as_referee, as_player):
    encounter = as_referee.prepare()
    assert as_player.get("replay", encounter.pk).status_code == 404
    assert "no moves to replay" in as_referee.reads("replay", encounter.pk)


def test_a_replay_pictures_only_the_foes_that_its_reader_has_met(campaign, as_referee, as_player, mika):
    as_referee.moves("start-episode")
    as_referee.moves("quick-fight", game="shojo")
    fight = Encounter.objects.get()
    for name, visibility in (("Stays", "secret"), ("Leaves", "secret"), ("Vanishes", "open"), ("Lurks", "hidden")):
        as_referee.moves("make-up-foe", encounter=fight.pk, name=name, visibility=visibility)
        fight.fighters.filter(name=name).update(picture=campaign.pictures.create(data=name.encode()))
    foes = {foe.name: foe for foe in fight.fighters.all()}
    as_referee.moves("remove-foe", encounter=fight.pk, fighter=foes["Leaves"].figure_id)
    as_referee.moves("reveal", encounter=fight.pk, fighter=foes["Vanishes"].figure_id, visibility="hidden")
    as_referee.moves("end-episode", episode=campaign.episodes.get().pk)

    for reader, met in ((as_player, {"Stays", "Leaves"}), (as_referee, set(foes))):
        pages = "".join(reader.reads("replay", fight.pk, at=at, frame="") for at in range(1, 7))
        assert {name for name, foe in foes.items() if f"/pictures/{foe.picture_id}/" in pages} == met
        assert {name for name, foe in foes.items() if reader.get("picture", foe.picture_id).status_code == 200} == met

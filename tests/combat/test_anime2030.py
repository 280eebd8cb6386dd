"""Anime 2030 through its pages: secrets, undo, and the dialogs that work out a chance."""

from collections import Counter
from itertools import islice
from pathlib import Path
from random import Random

import pytest
from django.conf import settings

from characters import bestiary
from combat.moves import make_move
from rules.anime2030 import ANIME2030
from rules.dice import Dice
from rules.refusal import Refusal
from rules.registry import RULE_SETS
from tests.combat.random_play import state_of
from tests.playing import new_key
from tests.rules.anime2030.random_play import SECRETS, free_move, offered_move, secret_sheet


def panels(role):
    return sorted(path.stem for path in Path(settings.BASE_DIR, "templates/anime2030", role).iterdir())


@pytest.fixture
def campaign(campaign):
    campaign.rule_sets = ["anime2030"]
    campaign.save()
    return campaign


@pytest.fixture
def mika(as_player):
    return as_player.build_hero("Mika", **{"anime2030.role": "jumper", "anime2030.st": 60})


@pytest.fixture
def fight(campaign, as_referee, mika):
    as_referee.moves("quick-fight", game="anime2030")
    return campaign.encounters.get()


def bring(as_referee, fight, name, visibility, sheet=None):
    foe = fight.campaign.foes.filter(name=name).first()
    foe = foe or fight.campaign.foes.create(rule_set="anime2030", name=name, colour="#c79bff", sheet=sheet)
    as_referee.moves("add-foe", encounter=fight.pk, foe=foe.pk, visibility=visibility)
    return fight.fighters.last()


def play_at_random(as_referee, seed):
    """Yields the name of each move that is made."""
    random = Random(seed)
    while True:
        board = as_referee.table.boards["anime2030"]
        name, typed = (offered_move if board.prompts and random.random() < 0.6 else free_move)(random, board)
        try:
            if typed.get("hp", 0) >= 0:  # Nobody is killed by hand, so that the fight goes on.
                make_move(as_referee.seat, f"anime2030.{name}", typed, new_key(), Dice(random))
                yield name
        except Refusal:
            pass


def test_planted_secrets_never_reach_a_player(as_referee, as_player, fight, mika):
    foes = [
        bring(as_referee, fight, name, visibility, secret_sheet())
        for name, visibility in (("Sphinx", "secret"), ("Lurker", "hidden"))
    ]
    query = {"trait": "IQ", "attack": "1", "distance": "1 km", "preparation": "1 s", "victim": foes[0].figure_id}

    def found(person):
        pages = [person.reads("table"), person.reads("log"), str(person.follows("table"))]
        for name in panels("player"):
            pages += [person.reads("panel", "anime2030", name, figure=one.figure_id, **query) for one in [*foes, mika]]
        return [secret for secret in SECRETS if secret in " ".join(pages).lower()]

    as_referee.moves("anime2030.set-network", name="Riddle", security=77010, secret=True)
    seen, wanted = set(), {"attack", "defend", "damage", "knock-back", "teleport", "check"}
    for name in islice(play_at_random(as_referee, seed=1), 300):
        if name not in seen:
            seen.add(name)
            assert found(as_player) == [], name
        if seen >= wanted:
            break
    assert seen >= wanted
    assert found(as_player) == []
    assert found(as_referee) == SECRETS
    assert {as_player.get("panel", "anime2030", name).status_code for name in panels("referee")} == {404}


def test_every_move_can_be_undone_and_redone(campaign, as_referee, as_player, fight, mika):
    bestiary.stock(campaign)
    rex = bring(as_referee, fight, "Riot Walker", "secret").figure_id
    hero, made = {"fighter": mika.figure_id}, Counter()

    def play(name, kind=None, /, **typed):
        if kind:
            typed["prompt"] = next(p.id for p in as_referee.table.boards["anime2030"].prompts if p.kind == kind)
        before = state_of(campaign)
        as_referee.moves(f"anime2030.{name}", **typed)
        after = state_of(campaign)
        as_referee.undo()
        assert state_of(campaign) == before != after, name
        as_referee.redo()
        assert state_of(campaign) == after, name
        assert "Mika" in as_referee.reads("table")
        assert "Mika" in as_player.reads("sheet", mika.pk)
        made[name] += 1

    play("set-distraction", **hero, bonus=2)
    play("faze", **hero, attacker=rex, bonus=1)
    play("pass", "turn")
    play("attack", "turn", attack="1", victim=mika.figure_id, dice="333")
    play("defend", "defend", defence="dodge", dice="666")
    play("damage", "damage", dice="444")
    play("knock-back", "knockback", wall="1")
    play("recover", "recover", dice="222")
    play("set-mark", fighter=rex, mark="disarmed", on=True)
    play("pick-up", "turn")
    play("set-hp", **hero, hp=-1)
    play("hold-on", "hold-on", dice="222")
    play("get-up", "turn", dice="222")
    play("set-hp", **hero, hp=-300)
    play("heal", **hero)
    play("set-round", round=9)
    for answer in ("answer-check", "drop-check"):
        play("check", **hero, trait="IQ", ask=True)
        play(answer, "check")
    play("set-network", name="Police", security=6)
    play("start-job", **hero, network="Police")
    play("hack", "job", step="enter", dice="111")
    play("hack", "job", step="back-door", dice="111")
    play("abandon-job", "job")
    play("forget-network", name="Police")
    play("teleport", **hero, distance="400km", preparation="1 s", dice="666")
    play("move-clock", by="10 min")
    play("set-power", **hero)
    assert set(made) == set(ANIME2030.moves)


def test_a_dialog_shows_each_modifier_and_the_chance_or_what_is_wrong(as_player, mika):
    def forecast(distance):
        typed = {"figure": mika.figure_id, "view": "known", "distance": distance, "preparation": "2 min"}
        return as_player.reads("panel", "anime2030", "teleport-odds", **typed)

    for part in ("Reliability <b>+5", "Known but unseen <b>−2", "400 kilometres <b>−6", "preparation <b>+2", "74.1%"):
        assert part in forecast("400km")
    assert "has no unit" in forecast("400")
    assert "has no unit" in as_player.cannot("anime2030.teleport", fighter=mika.figure_id, distance="400")


def test_every_dialog_opens_for_anyone_with_or_without_a_fight(as_referee, mika):
    for name in panels("player") + panels("referee"):
        for figure in ("", mika.figure_id, "f99"):
            assert as_referee.get("panel", "anime2030", name, figure=figure).status_code == 200


def test_a_foes_pages_show_its_lists(campaign, as_referee, fight):
    bestiary.stock(campaign)
    fighter = bring(as_referee, fight, "Idol Assassin", "secret")
    assert "4 levels, 8 points" in as_referee.reads("foe", campaign.foes.get(name="Idol Assassin").pk)
    assert "2d cutting" in as_referee.reads("foe-card", fighter.pk)
    made_up = as_referee.make_up(fight, "Thug", **{"sheet.speed": "", "sheet.st": "12"})
    assert as_referee.table.pieces[made_up.figure_id].card.gauge.full == 12


def test_damage_that_is_not_dice_is_not_saved_on_a_sheet(as_player, mika):
    address = ("save-sheet", mika.pk, "anime2030")
    assert "is not damage" in as_player.is_refused(*address, field="attacks.1.damage", value="lots", base="2d+1")
    as_player.saves(*address, field="attacks.1.damage", value="3d−1", base="2d+1")
    assert "3d−1 piercing" in as_player.reads("sheet", mika.pk)


def test_basic_speed_is_overridden_with_a_decimal_from_a_full_keyboard(as_player, mika):
    for base, value in (("", "7"), ("7", "7.25")):
        assert (
            as_player.saves("save-sheet", mika.pk, "anime2030", field="speed", value=value, base=base).status_code < 300
        )
    page = as_player.reads("sheet", mika.pk)
    assert "Basic Speed 7.25" in page
    assert "inputmode" not in page.partition('name="speed"')[2].partition(">")[0]


def test_a_rolled_hero_plays_a_prepared_encounter_with_every_game_on(campaign, as_referee, as_player):
    campaign.rule_sets = list(RULE_SETS)
    campaign.save()
    bestiary.stock(campaign)
    as_player.does("roll-hero")
    as_referee.does("new-encounter", game="anime2030", name="Rooftops")
    plan, hero = campaign.encounters.get(), campaign.characters.get()
    bring(as_referee, plan, "Patrol Drone", "open")
    assert "HP 6 · DR 4" in as_referee.reads("encounter", plan.pk)
    as_referee.moves("start-fight", encounter=plan.pk)
    assert "Take a turn" in as_referee.reads("table")
    for page in (["table"], ["cast"], ["sheet", hero.pk]):
        assert hero.name in as_player.reads(*page)


def test_a_sheet_offers_a_teleport_only_on_its_heros_turn(campaign, as_referee, as_player, fight, mika):
    def offered(person):
        sheet = person.follows(f"sheet:{mika.pk}")["regions"]["sheet"]
        return "disabled" not in sheet.split('id="teleport"')[1].partition(">")[0]

    bestiary.stock(campaign)
    bring(as_referee, fight, "Riot Walker", "secret")
    assert offered(as_player)
    as_player.moves("anime2030.pass", prompt=as_referee.table.boards["anime2030"].stage.prompt)
    assert (offered(as_player), offered(as_referee)) == (False, True)
    assert 'value="2 s"' in as_referee.reads("panel", "anime2030", "teleport", figure=mika.figure_id)
    forecast = as_referee.reads(
        "panel", "anime2030", "teleport-odds", figure=mika.figure_id, distance="10 yd", preparation="3 s"
    )
    assert "has had 2 s to prepare" in forecast


def test_a_burn_out_ends_as_soon_as_another_group_moves_the_clock_past_it(as_referee, as_player, mika):
    as_player.moves("anime2030.teleport", fighter=mika.figure_id, distance="10 yd", preparation="1 s", dice="666")
    as_referee.moves("split-party", heroes=mika.figure_id)
    as_referee.moves("anime2030.move-clock", by="7 h")
    assert "burnt out" not in as_player.reads("sheet", mika.pk)
    as_referee.undo()
    assert "burnt out" in as_player.reads("sheet", mika.pk)

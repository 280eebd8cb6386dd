"""Robo-Team GO! beside Shōjo & Shōnen, through the apps."""

from random import Random

import pytest
from django.urls import reverse

from campaign.models import Campaign, User
from combat.live.pages import Page
from combat.live.screens import Screens
from combat.moves import make_move
from henshin.sample import create_sample
from rules.dice import Dice
from rules.refusal import Refusal
from rules.roboteam import ROBOTEAM
from rules.roboteam.sheets import STATS
from tests.combat.random_play import state_of, travel
from tests.playing import HEROES_HIT, new_key, table_of
from tests.rules.roboteam.random_play import any_move

# Spirit 13, Charm 11 and the rest 12.
SHEET = {f"roboteam.{stat}": 12 for stat in STATS} | {"roboteam.archetype": "leader"}


@pytest.fixture
def campaign(db):
    return Campaign.objects.create(name="Neon Guard", rule_sets=["shojo", "roboteam"])


@pytest.fixture
def mika(as_player):
    return as_player.build_hero("Mika", **SHEET)


@pytest.fixture
def teo(as_friend):
    return as_friend.build_hero("Teo", **SHEET)


def waiting(person):
    return person.table.boards["roboteam"].prompts[0]


def answers(person, move, **typed):
    person.moves(f"roboteam.{move}", prompt=waiting(person).id, **typed)


def rolls(as_referee, hero, dice, stat="wits"):
    as_referee.moves("roboteam.call-test", heroes=hero.figure_id, stat=stat, rating="average")
    answers(as_referee, "roll", **{f"dice.{hero.figure_id}": dice})


def test_a_third_reroll_and_boosting_past_the_target_are_refused(as_referee, as_player, mika):
    rolls(as_referee, mika, "21")
    for _ in range(2):
        assert "Spend 1 Fate" in as_player.reads("table")
        answers(as_player, "reroll", hero=mika.figure_id, **{f"dice.{mika.figure_id}": "01"})
    assert "Spend 1 Fate" not in as_player.reads("table")
    move = {"prompt": waiting(as_player).id, "hero": mika.figure_id}
    assert "only twice" in as_player.cannot("roboteam.reroll", **move)
    assert "past its target" in as_player.cannot("roboteam.boost", **move, points=4)


def test_the_mentor_can_roll_a_whole_teams_tests_at_once_outside_a_fight(as_referee, mika, teo):
    team = [hero.figure_id for hero in (mika, teo, as_referee.build_hero("Noor", **SHEET))]
    as_referee.moves("roboteam.call-test", heroes=team, stat="wits", rating="easy")
    assert as_referee.reads("table").count("Roll 3 tests") == 1


def test_fate_cannot_be_given_away(as_player, mika, teo):
    talk = {"hero": mika.figure_id, "to": teo.figure_id, "points": 1}
    assert "Fate cannot be given" in as_player.cannot("roboteam.pep-talk", **talk, of="fate")


def test_aiding_a_ronin_is_neither_offered_nor_allowed(as_referee, as_player, as_friend, mika):
    ronin = as_friend.build_hero("Kage", **SHEET, **{"roboteam.standing": "ronin"})
    as_referee.moves("roboteam.call-test", heroes=ronin.figure_id, stat="wits", rating="easy")
    assert "Offer aid" not in as_player.reads("table")
    assert "Ronin" in as_player.cannot("roboteam.aid", prompt=waiting(as_player).id, hero=mika.figure_id)
    as_friend.moves("roboteam.join", hero=ronin.figure_id)
    assert "Offer aid" in as_player.reads("table")


@pytest.mark.parametrize("continued", [False, True])
def test_a_second_redemption_waits_for_the_next_episode(as_referee, as_player, mika, continued):
    as_referee.moves("start-episode")
    as_referee.moves("roboteam.break-oath", hero=mika.figure_id)
    as_player.moves("roboteam.ask-redemption", hero=mika.figure_id)
    answers(as_referee, "rule-on-redemption", valid=True)
    answers(as_referee, "call-deed", deed="noble")
    answers(as_referee, "end-redemption")
    assert "Ask for redemption" not in as_player.reads("sheet", mika.pk)
    assert "only one" in as_player.cannot("roboteam.ask-redemption", hero=mika.figure_id)
    as_referee.end_episode(to_be_continued=continued)
    as_referee.moves("start-episode")
    page = as_player.reads("sheet", mika.pk)
    assert "Ask for redemption" in page
    assert 'aria-label="5 Fate"' in page


def test_a_player_has_none_of_the_mentors_moves(as_player, mika):
    theirs = {"ask-test", "aid", "roll", "reroll", "boost", "fail", "pep-talk", "ask-redemption", "join", "go-solo"}
    assert {name for name, move in ROBOTEAM.moves.items() if not move.referee_only} == theirs
    assert "Only a referee" in as_player.cannot("roboteam.set-number", hero=mika.figure_id, number="fate", value=9)


def test_a_spirit_test_in_the_middle_of_a_kaiju_fight(as_referee, as_player, mika, fight):
    kaiju = as_referee.make_up(fight, "Maw", **{"sheet.kind": "kaiju"})
    round_ = as_referee.table.boards["shojo"].stage.prompt
    rolls(as_referee, mika, "01", "spirit")
    assert "Average Spirit test" in as_player.reads("table")
    answers(as_player, "fail")
    assert "takes 2 fatigue: Spirit is 11" in as_player.reads("log")
    assert as_referee.table.boards["shojo"].stage.prompt == round_
    as_referee.moves("remove-foe", encounter=fight.pk, fighter=kaiju.figure_id)
    as_referee.roll_round(HEROES_HIT)
    as_referee.moves("end-fight", encounter=fight.pk)
    assert waiting(as_referee).kind == "rest"


@pytest.mark.parametrize("gone", ["dead", "lost"])
def test_a_hero_is_gone_from_every_game_until_that_is_undone(as_referee, as_player, mika, fight, gone):
    id = mika.figure_id
    if gone == "lost":
        as_player.moves("roboteam.go-solo", hero=id, confirmed=True)
    else:
        as_referee.moves("roboteam.set-number", hero=id, number="oath", value=13)
        as_referee.moves("roboteam.call-rescue", hero=id, rating="hard")
        answers(as_player, "roll", **{f"dice.{id}": "01"})
        answers(as_player, "fail")
    assert [card.status for card in as_referee.table.pieces[id].cards.values()] == [gone, gone]
    assert as_player.cannot("shojo.transform", hero=id, form="everyday")
    assert gone in as_referee.cannot("shojo.transform", hero=id, form="everyday")
    assert "Mika" in as_player.reads("cast")
    assert gone.title() in as_player.reads("sheet", mika.pk)
    as_referee.undo()
    as_player.moves("shojo.transform", hero=id, form="everyday")


@pytest.mark.parametrize("panel", ["attack", "oath", "test", "pep-talk", "solo"])
def test_each_dialog_opens_for_any_figure_or_none(campaign, as_referee, mika, panel):
    as_referee.moves("quick-fight", game="roboteam")
    assert "Add foes" in as_referee.reads("table")
    foes = [
        as_referee.make_up(campaign.encounters.get(), "Foe", visibility=visibility, **{"sheet.kind": kind})
        for kind, visibility in (("mooks", "secret"), ("monster", "open"), ("monster", "hidden"))
    ]
    for figure in ["", *(row.figure_id for row in (mika, *foes))]:
        assert "dialog-title" in as_referee.reads("panel", "roboteam", panel, figure=figure)


def test_a_new_campaign_is_asked_for_the_reading_with_the_odds_side_by_side(db, browser_of):
    page = browser_of(User.objects.create(name="Owner", is_owner=True)).get(reverse("new-campaign")).text
    assert "As printed</th><td>89%</td><td>65%</td>" in page
    assert "Strong is better</th><td>65%</td><td>89%</td>" in page


@pytest.mark.parametrize(
    ("target", "dice", "told"),
    [("printed", "percentile", "73 against 26"), ("strong", "percentile", "73 against 22"),
     ("printed", "product", "21 against 26"), ("strong", "product", "21 against 22")],
)  # fmt: skip
def test_both_settings_reach_the_table(campaign, as_referee, mika, target, dice, told):
    form = {"name": "Neon Guard", "rule_sets": campaign.rule_sets, "shojo.damage": "higher", "shojo.merge_rounds": 3}
    as_referee.post("settings", **form, **{"roboteam.target": target, "roboteam.dice": dice})
    rolls(as_referee, mika, "7 3", "spirit")
    assert f"Mika rolls {told}" in as_referee.reads("log")


def test_the_sample_has_lawful_sheets_a_mook_fight_behind_it_and_one_prepared(db):
    campaign = create_sample(User.objects.create(name="Owner"), with_players=False)
    cards = table_of(campaign.pk).boards["roboteam"].cards.values()
    assert [card.detail.view.flags for card in cards] == [[]] * 4
    fights = campaign.encounters.filter(rule_set="roboteam")
    assert sorted(fight.status for fight in fights) == ["ended", "prepared"]
    assert [len(run["passed"]) for run in fights.get(status="ended").fight["runs"]] == [6, 6]


def test_planted_secrets_reach_the_referee_and_never_a_player(campaign, as_referee, as_player, mika):
    as_referee.moves("quick-fight", game="roboteam")
    sheet = {"kind": "monster", "rating": "ludicrous"}
    for name, visibility in (("Wraith", "secret"), ("Lurkerzz", "hidden")):
        foe = campaign.foes.create(name=name, colour="#c79bff", rule_set="roboteam", sheet=sheet, tactics="Planzz")
        as_referee.moves("add-foe", encounter=as_referee.table.fight.pk, foe=foe.pk, visibility=visibility)
    wraith, lurker = (fighter.figure_id for fighter in campaign.encounters.get().fighters.order_by("pk"))
    planted = ["Lurkerzz", "Planzz", "Ludicrous tests"]

    def found(person):
        pages = [person.reads(*page) for page in [("table",), ("log",), ("cast",), ("sheet", mika.pk)]]
        pages += [person.reads("panel", "roboteam", name, figure=lurker) for name in ("pep-talk", "solo")]
        pages.append(str(person.follows("table")))
        return [secret for secret in planted if any(secret in page for page in pages)]

    assert found(as_player) == []
    as_referee.moves("roboteam.aim-monster", foe=wraith, target=mika.figure_id, rating="average")
    answers(as_player, "roll")
    assert (found(as_player), found(as_referee)) == ([], planted)


def test_every_move_can_be_undone_and_redone_and_leaves_screens_that_draw(campaign, as_referee, player, mika, teo):
    random, made, referee = Random(0), set(), as_referee.seat
    as_referee.build_hero("Noor", **SHEET)
    as_referee.build_hero("Kage", **SHEET, **{"roboteam.standing": "ronin"})
    as_referee.moves("quick-fight", game="roboteam")
    for kind in ("mooks", "monster"):
        as_referee.make_up(campaign.encounters.get(), kind, **{"sheet.kind": kind})

    for _ in range(1000):
        move, typed = any_move(random, table_of(campaign.pk).boards["roboteam"])
        before = state_of(campaign) if move not in made else None
        try:
            make_move(referee, f"roboteam.{move}", typed, new_key(), Dice(random))
        except Refusal:
            continue
        screens = Screens(Campaign.objects.get(pk=campaign.pk))
        assert all(screens.regions(Page("table"), seat)["stage"] for seat in (referee, player))
        if before:
            after = state_of(campaign)
            assert travel(referee, "undo") == before != after, move
            assert travel(referee, "redo") == after, move
            made.add(move)
        if made == set(ROBOTEAM.moves):
            break
    assert made == set(ROBOTEAM.moves)

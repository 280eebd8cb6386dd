"""Ranger Episodes through the site: its secrets, undo, and the ready-made cast."""

import pytest
from django.conf import settings
from django.urls import reverse

from campaign.models import Campaign
from characters import bestiary
from combat.models import Fighter
from rules.ranger import RANGER
from rules.ranger.sheets import FoeSheet, Special
from tests.combat.random_play import state_of

DIALOGS = {
    role: [path.stem for path in (settings.BASE_DIR / "templates/ranger" / role).glob("*.html")]
    for role in ("player", "referee")
}


@pytest.fixture
def campaign(db):
    return Campaign.objects.create(name="Prism Force", rule_sets=["ranger"])


@pytest.fixture
def red(as_player):
    return as_player.build_hero("Red", **{"ranger.reels": ["Ranger Cycle", "Friction Burn"]})


def prompt_id(person, kind):
    return next(prompt.id for prompt in person.table.boards["ranger"].prompts if prompt.kind == kind)


def test_a_secret_foes_numbers_and_abilities_never_reach_a_player(campaign, as_referee, as_player, as_spectator, red):
    curse = Special(name="SECRET-curse", text="SECRET-words", base=9, cost=0, lasts="burn", amount=2, rounds=3)
    ward = Special(name="SECRET-ward", aim="self", does="shield", base=646469, lasts="speed", amount=53535, uses=1)
    sheet = FoeSheet(strength=717170, speed=828280, hp=939393, ap=474747, specials={"1": curse, "2": ward}).model_dump()
    as_referee.moves("start-episode")
    as_referee.moves("quick-fight", game="ranger")
    for name, visibility in (("Witch", "secret"), ("SECRET-lurker", "hidden")):
        foe = campaign.foes.create(name=name, colour="#c79bff", rule_set="ranger", sheet=sheet, tactics="SECRET-plan")
        as_referee.moves("add-foe", encounter=as_referee.table.fight.pk, foe=foe.pk, visibility=visibility)
    witch, lurker = (fighter.figure_id for fighter in Fighter.objects.order_by("pk"))
    hero, planted = red.figure_id, ["SECRET", "71717", "82828", "93939", "47474", "64646", "53535"]

    def leaks(person):
        pages = [person.reads(*page) for page in [("table",), ("log",), ("cast",), ("sheet", red.pk), ("episode", 1)]]
        pages.append(str(person.follows("table")))
        for name in DIALOGS["player"] if person is not as_spectator else []:
            pages += [
                person.reads("panel", "ranger", name, figure=id, action="unarmed") for id in (hero, witch, lurker)
            ]
        return [secret for secret in planted if any(secret in page for page in pages)]

    as_referee.moves("ranger.roll-order", **{f"dice.{witch}": 2})
    as_referee.moves("ranger.act", fighter=witch, action="special-2")
    as_referee.moves(
        "ranger.act", fighter=witch, action="special-1", targets=hero, prompt=prompt_id(as_referee, "turn")
    )
    assert "9 damage" in as_player.reads("table")
    assert leaks(as_player) == []
    assert ["% negate" in person.reads("table") for person in (as_player, as_referee)] == [False, True]
    as_player.moves("ranger.contest", prompt=prompt_id(as_referee, "hit"), stat="speed", dice="1 1")
    as_player.moves("ranger.act", fighter=hero, action="unarmed", targets=witch, prompt=prompt_id(as_referee, "turn"))
    as_referee.moves("ranger.contest", prompt=prompt_id(as_referee, "hit"), stat="strength", dice="1 2")
    as_referee.moves("ranger.rewind", fighter=witch, action="special-2")
    as_referee.moves("ranger.end-effect", fighter=witch, source="Witch", kind="speed")
    as_referee.moves("ranger.set-number", fighter=lurker, number="hp", value=939390)
    assert leaks(as_player) == leaks(as_spectator) == []
    assert leaks(as_referee) == planted
    assert "SECRET" not in as_player.cannot("ranger.act", fighter=lurker, action="special-1", targets=hero)
    assert {as_player.get("panel", "ranger", name).status_code for name in DIALOGS["referee"]} == {404}


def test_a_defender_sees_the_chances_of_a_contest_against_an_open_foe(campaign, as_referee, as_player, red):
    as_referee.moves("quick-fight", game="ranger")
    ogre = as_referee.make_up(campaign.encounters.get(), "Ogre", visibility="open", **{"sheet.strength": 5}).figure_id
    as_referee.moves("ranger.act", fighter=ogre, action="attack", targets=red.figure_id)
    # At 5 against 5, the defender leads by 1 to 3 on 24 pairs of dice, and by more on 21.
    assert "24% halve</span> <span>21% negate" in as_player.follows("table")["regions"]["dock"]


def test_an_episodes_end_levels_everyone_in_one_step_that_can_be_undone(campaign, as_referee, red):
    as_referee.does("ready-made-heroes")
    as_referee.moves("start-episode")
    before = state_of(campaign)
    as_referee.end_episode()
    assert [prompt.kind for prompt in as_referee.table.boards["ranger"].prompts] == ["level"] * 6
    as_referee.undo()
    assert state_of(campaign) == before


def test_a_fight_goes_on_around_a_player_who_is_away(campaign, as_referee, as_player, red):
    as_referee.moves("quick-fight", game="ranger")
    ogre = as_referee.make_up(campaign.encounters.get(), "Ogre").figure_id
    as_referee.moves("ranger.set-turns", order="foes", round=1)
    as_player.moves("set-away", away=True)
    turn = prompt_id(as_referee, "turn")
    as_referee.moves("ranger.act", fighter=ogre, action="attack", targets=red.figure_id, prompt=turn)
    assert (as_referee.stamina(red), as_referee.table.boards["ranger"].stage.round) == (45, 2)


def test_ready_made_rangers_are_the_referees_and_come_once(campaign, as_referee, as_player):
    campaign.rule_sets = ["shojo", "roboteam", "ranger"]
    campaign.save()
    offer = "Add the ready-made heroes"
    assert all(offer in as_referee.reads(page) for page in ("cast", "bestiary"))
    assert offer not in as_player.reads("cast")
    assert as_player.post("ready-made-heroes").status_code in (403, 404)
    for _ in range(2):
        as_referee.does("ready-made-heroes")
    cast = list(campaign.characters.all())
    assert [(hero.player, set(hero.sheets)) for hero in cast] == [(None, set(campaign.rule_sets))] * 5
    assert cast[0].sheets["ranger"]["title"] == "Red Ranger"
    assert offer not in as_referee.reads("bestiary")


def test_a_new_campaign_can_start_with_rangers_and_foes(as_referee):
    as_referee.seat.user.is_owner = True
    as_referee.seat.user.save()
    form = {f"ranger.{name}": value for name, value in RANGER.settings().model_dump().items()}
    form |= {"name": "Show", "rule_sets": "ranger", "bestiary": "on", "heroes": "ranger"}
    assert as_referee.client.post(reverse("new-campaign"), form).status_code == 302
    show = Campaign.objects.get(name="Show")
    assert show.characters.count() == 5
    assert {foe.sheet["rank"] for foe in show.foes.all()} == {"soldier", "monster", "boss"}


def test_every_move_can_be_undone_and_redone(campaign, as_referee, as_player, red):
    bestiary.stock(campaign)
    as_referee.moves("start-episode")
    as_referee.moves("quick-fight", game="ranger")
    as_referee.moves("add-foe", encounter=as_referee.table.fight.pk, foe=campaign.foes.get(name="Gridlock").pk)
    hero, foe, made = red.figure_id, Fighter.objects.get().figure_id, set()

    def move(name, answering="", /, **typed):
        before = state_of(campaign)
        as_referee.moves(
            f"ranger.{name}", **typed, **({"prompt": prompt_id(as_referee, answering)} if answering else {})
        )
        after = state_of(campaign)
        assert after | {"log": []} != before | {"log": []}, name
        assert all(person.follows("table")["regions"] for person in (as_referee, as_player))
        as_referee.undo()
        assert state_of(campaign) == before, name
        as_referee.redo()
        assert state_of(campaign) == after, name
        made.add(name)

    move("focus", hero=hero)
    move("set-camera", shot="Monologue", spotlight=hero)
    move("reward", "camera", hero=hero)
    move("cut", "camera")
    move("roll-order", **{f"dice.{hero}": 10, f"dice.{foe}": 1})
    move("morph", hero=hero)
    move("allow-zords", allowed=True)
    move("board", hero=hero)
    move("act", "turn", fighter=hero, action="reel-Friction Burn", targets=foe)
    move("accept", "hit")
    move("act", "turn", fighter=foe, action="attack", targets=hero)
    move("contest", "hit", stat="piloting")
    move("dismount", hero=hero)
    move("pass", "turn")
    assert "Rewind Friction Burn" in as_referee.reads("hero-card", red.pk)
    assert "End: 5 damage a turn" in as_referee.reads("foe-card", Fighter.objects.get().pk)
    assert 'value="2"' in as_referee.reads("panel", "ranger", "turns")
    move("rewind", fighter=hero, action="reel-Friction Burn")
    move("end-effect", fighter=foe, source="Friction Burn", kind="burn")
    move("set-number", fighter=foe, number="hp", value=9)
    move("set-turns", order="foes", round=7)
    as_referee.end_episode()
    move("design", "level", name="Comet Kick", raises="tech")
    move("send-back", "design", remark="Make it do something.")
    assert "Make it do something." in as_player.reads("panel", "ranger", "design", figure=hero)
    move("design", "level", name="Comet Kick", times=3, raises="tech")
    move("approve", "design", name="Comet Punt", times=4)
    assert "Revise Comet Punt" in as_referee.reads("hero-card", red.pk)
    assert 'value="4"' in as_referee.reads("panel", "ranger", "revise", figure=hero, name="Comet Punt")
    move("revise", hero=hero, was="Comet Punt", name="Comet Kick", times=3)
    as_referee.moves("start-episode")
    as_referee.end_episode()
    assert "reel-Comet Kick" in as_player.reads("panel", "ranger", "level-up", figure=hero)
    move("level-up", "level", gain="color", raises="tech")
    assert made == set(RANGER.moves)

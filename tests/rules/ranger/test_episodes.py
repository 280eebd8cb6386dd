from random import Random

import pytest

from rules.dice import Dice
from rules.ranger import RANGER
from rules.ranger.creation import flags
from rules.ranger.sheets import Settings
from rules.refusal import Refusal
from rules.schema import read
from tests.rules.bare_table import player
from tests.rules.ranger.table import Show, fight, foe, ranger

KICK = {"name": "Comet Kick", "stat": "speed", "times": 9, "raises": "speed"}


def choose(show, move, by=None, **typed):
    waiting = show.prompts("level") + show.prompts("design")
    show.play(move, *([by] if by else []), prompt=waiting[0].id, **typed)


def ended(*cast, focus=""):
    show = Show(*cast)
    show.play("focus", hero=focus)
    return show.run(RANGER.end_episode)


def test_everyone_levels_up_and_chooses_in_their_own_time():
    show = ended(ranger("red"), ranger("blue")).run(RANGER.start_episode).run(RANGER.end_episode)
    with pytest.raises(Refusal, match="another player"):
        choose(show, "level-up", player("blue"), gain="color", raises="color")
    for _ in range(2):
        choose(show, "level-up", player("red"), gain="skill", dice="2", raises="color")
    assert "another copy of Trick Shot" in show.said()
    assert (show.action("red", "reel-Trick Shot").copies, show.stat("red", "color"), show.ap("red")) == (2, 7, 6)
    assert ([prompt.heroes for prompt in show.prompts("level")], show["blue"].condition.level) == ([["blue"]], 3)


def test_a_copy_is_of_a_known_ability_and_a_stat_stops_at_10():
    show = ended(ranger("red", "Trick Shot", speed=10))
    for gain, raises, why in [
        ("reel-Pit Stop", "tech", "you know"),
        ("tech", "speed", "past 10"),
        ("tech", "", "raise"),
    ]:
        with pytest.raises(Refusal, match=why):
            choose(show, "level-up", gain=gain, raises=raises)
    choose(show, "level-up", gain="reel-Trick Shot", raises="tech")
    assert show.action("red", "reel-Trick Shot").copies == 2


def test_only_the_focus_ranger_designs_and_the_referee_has_the_last_word():
    with pytest.raises(Refusal, match="focus episode"):
        choose(ended(ranger("red"), ranger("blue"), focus="blue"), "design", **KICK)
    show = ended(ranger("red"), focus="red")
    with pytest.raises(Refusal, match="name of its own"):
        choose(show, "design", **KICK | {"name": "Pit Stop"})
    choose(show, "design", player("red"), **KICK)
    with pytest.raises(Refusal, match="Only a referee"):
        choose(show, "approve", player("red"), **KICK)
    choose(show, "send-back", remark="Too much.")
    assert show.prompts("level", referee=False)[0].detail[1].draft.times == 9
    choose(show, "design", player("red"), **KICK)
    choose(show, "approve", **KICK | {"times": 4, "cost": 2})
    kick = show.action("red", "reel-Comet Kick")
    assert (kick.points, kick.ability.cost, kick.copies) == (24, 2, 1)
    show.run(RANGER.end_episode)
    assert not show.prompts("level")[0].detail[1].focus
    choose(show, "level-up", gain="reel-Comet Kick", raises="tech")
    assert show.action("red", "reel-Comet Kick").copies == 2


@pytest.mark.parametrize("continued", [False, True])
def test_an_episode_refills_and_a_continued_one_keeps_wounds_and_gadgets(continued):
    show = fight(ranger("red", "Servo Harness", wounds=20), foe("ogre"))
    show.act("red", "reel-Servo Harness", "red")
    if not continued:
        show.end_fight()
    show.run(RANGER.end_episode).run(RANGER.continue_episode if continued else RANGER.start_episode)
    assert (show.ap("red"), show.action("red", "reel-Servo Harness").left) == (5, 1)
    assert (show.hp("red"), show.stat("red", "strength")) == ((40, 9) if continued else (60, 5))


def test_the_camera_rewards_those_in_its_spotlight_once():
    show = Show(ranger("red"), ranger("blue"), ranger("pink"))
    for shot, spotlight in [("Monologue", "red,blue"), ("Draw In", "red,blue,pink"), ("Draw In", "")]:
        with pytest.raises(Refusal, match="spotlight"):
            show.play("set-camera", shot=shot, spotlight=spotlight)
    show.play("set-camera", shot="Draw In", spotlight="red,blue")
    prompt = show.prompts("camera", referee=False)[0].id
    show.play("reward", prompt=prompt, hero="red")
    assert show.ap("red") == 6
    for hero in ("red", "pink"):
        with pytest.raises(Refusal, match="no reward"):
            show.play("reward", prompt=prompt, hero=hero)


def test_the_referee_adds_camera_rules():
    show = Show(ranger("red"), cameras="Flashback: Post as a child.", reward=2)
    show.play("set-camera", shot="Flashback")
    assert show.said() == "Camera: Flashback. Post as a child. Playing along earns 2 AP."
    show.play("set-camera", name="Montage", rule="No dialogue.", reward="0")
    assert (show.said(), show.prompts("camera")[0].detail.unrewarded) == ("Camera: Montage. No dialogue.", [])


def test_rolled_and_ready_made_rangers_are_legal_and_a_bent_one_is_flagged():
    recipes = [RANGER.roll_hero(Dice(Random(seed)), "Jade", None) for seed in range(20)]
    for recipe in recipes + [hero.recipe for hero in RANGER.heroes]:
        assert flags(recipe.build(None)[0], Settings()) == []
    assert len(flags(read(RANGER.recipe, {"speed": "11", "reels": "Pit Stop"}).build(None)[0], Settings())) == 3
    with pytest.raises(Refusal, match="not one of the bonus abilities"):
        read(RANGER.recipe, {"reels": ["Pit Stop", "Moon Beam"]})

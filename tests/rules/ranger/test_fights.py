import pytest

from rules.refusal import Refusal
from tests.rules.bare_table import player
from tests.rules.ranger.table import Show, fight, foe, ranger


@pytest.mark.parametrize(
    ("action", "dice", "damage", "cost", "terms"),
    [
        ("unarmed", "", 7 + 2, 0, "melee, Strength 7"),
        ("weapon", "", 5 + 3, 0, "melee, Skill 5"),
        ("blaster", "4", 5 + 4, 0, "ranged, Tech 6"),
        ("power", "", 18, 1, "melee, Strength 7"),
        ("burst", "", 6, 1, "mystic, Color 3"),
    ],
)
def test_the_base_kit(action, dice, damage, cost, terms):
    show = fight(ranger("red", strength=7, skill=5, tech=6, color=3), foe("ogre"))
    show.act("red", action, "ogre", dice=dice, by=player("red"))
    assert show.hit("ogre").detail.terms == terms
    show.accept("ogre")
    assert (120 - show.hp("ogre"), 4 - show.ap("red")) == (damage, cost)


def test_an_unmorphed_ranger_has_only_fists_and_morphing_is_free():
    show = fight(ranger("red", "Giant Swing", morphed=False), foe("ogre"))
    assert [action.key for action in show.numbers("red").actions if not action.barred] == ["unarmed"]
    with pytest.raises(Refusal, match="Morph first"):
        show.act("red", "weapon", "ogre")
    show.play("morph", player("red"), hero="red")
    assert show.up == ["red"]
    assert not show.action("red", "weapon").barred


def test_each_copy_plays_once_and_ap_must_be_paid():
    show = fight(ranger("red", "Orbital Lance", "Orbital Lance", "Pressure Point"), foe("ogre", ap=0))
    for _ in range(2):
        show.act("red", "reel-Orbital Lance", "ogre")
    with pytest.raises(Refusal, match="has been used this episode"):
        show.act("red", "reel-Orbital Lance", "ogre")
    with pytest.raises(Refusal, match="costs 2 AP, and Red has 1"):
        show.act("red", "reel-Pressure Point", "ogre")
    show.play("rewind", fighter="red", action="reel-Orbital Lance")
    assert show.action("red", "reel-Orbital Lance").left == 1


@pytest.mark.parametrize("targets", [[], ["blue"], ["ghost"], ["nobody"]])
def test_an_attack_needs_a_foe_on_stage(targets):
    show = fight(ranger("red"), ranger("blue"), foe("ogre"), foe("ghost", visibility="hidden"))
    with pytest.raises(Refusal, match="Pick"):
        show.act("red", "weapon", *targets)


def test_turn_order_is_a_d10_plus_speed_and_a_newcomer_joins_it():
    show = fight(ranger("red", speed=7), ranger("blue", speed=2), foe("ogre"), order="initiative")
    assert show.up == []
    show.play("roll-order", dice={"red": "3", "blue": "10", "ogre": "5"})
    assert [(p.id, p.initiative) for p in show.board().stage.places] == [("blue", 12), ("red", 10), ("ogre", 10)]
    with pytest.raises(Refusal, match="only on their turn"):
        show.act("red", "weapon", "ogre", by=player("red"))
    show.add(foe("imp"))
    show.play("roll-order", dice={"imp": "10"})
    assert show.up == ["imp"]


def test_by_sides_anyone_goes_first_and_the_default_passes_once():
    show = fight(ranger("red"), ranger("blue"), foe("ogre"))
    move, values = show.prompts("turn")[1].default
    show.play(move, player("blue"), **values)
    assert show.up == ["red"]
    show.pass_round()
    with pytest.raises(Refusal, match="moved on"):
        show.play(move, **values)


def test_an_unanswered_hit_holds_up_only_its_targets_turn():
    show = fight(ranger("red"), ranger("blue"), foe("ogre"), order="foes")
    show.act("ogre", "attack", "red")
    assert show.up == ["blue"]
    show.accept("red")
    assert show.up == ["red", "blue"]


def test_benching_the_last_to_act_starts_the_next_round():
    show = fight(ranger("red"), ranger("blue"), foe("ogre"), order="foes")
    for id in ("ogre", "red"):
        show.play("pass", prompt=show.turn(id))
    show["blue"].benched = True
    assert (show.up, show.board().stage.round) == (["ogre"], 2)
    show.play("pass", prompt=show.turn("ogre"))
    assert show.up == ["red"]


def test_at_0_hp_a_ranger_is_down_and_demorphs_until_healed():
    show = fight(ranger("red", wounds=50), ranger("blue", "Pit Stop"), foe("ogre"), order="foes")
    show.act("ogre", "attack", "red")
    show.accept("red")
    assert (show.board().cards["red"].status, show["red"].condition.morphed, show.up) == ("down", False, ["blue"])
    with pytest.raises(Refusal, match="is down"):
        show.play("morph", hero="red")
    show.act("blue", "reel-Pit Stop", "red")
    assert (show.hp("red"), show.up) == (15, ["red"])


def test_a_zord_needs_leave_and_takes_the_blows_until_it_ejects_its_pilot():
    show = fight(ranger("red", piloting=6, zord="Lion"), foe("ogre", hit=70, ap=0))
    with pytest.raises(Refusal, match="not allowed Zords"):
        show.play("board", hero="red")
    show.play("allow-zords", allowed=True)
    show.play("board", player("red"), hero="red")
    show.act("red", "zord", "ogre", by=player("red"))
    show.act("ogre", "attack", "red")
    assert show.defences("red")["piloting"] == 6
    show.accept("red")
    assert (show.hp("ogre"), show.numbers("red").ride.now, show.hp("red")) == (96, 50, 60)
    show.act("ogre", "attack", "red")
    show.accept("red")
    assert (show.numbers("red").ride, show.hp("red")) == (None, 60)
    with pytest.raises(Refusal, match="no HP left"):
        show.play("board", hero="red")


def test_a_vehicle_rams_and_is_mended_before_its_rider():
    show = fight(ranger("red", "Ranger Cycle", "Pit Stop", wounds=10, piloting=6), foe("ogre", ap=0))
    show.act("red", "reel-Ranger Cycle")
    show.act("ogre", "attack", "red")
    show.accept("red")
    show.act("red", "ram", "ogre")
    assert (show.numbers("red").ride.now, show.hp("red"), show.hp("ogre")) == (9, 50, 108)
    show.act("red", "reel-Pit Stop", "red")
    assert (show.numbers("red").ride.now, show.hp("red")) == (24, 53)


def test_a_fights_end_sends_zords_home_and_leaves_only_what_lasts_the_episode():
    show = fight(ranger("red", "Servo Harness", "Battle Roar"), foe("ogre"), zords=True)
    show.play("board", hero="red")
    show.act("red", "reel-Servo Harness", "red")
    show.act("red", "reel-Battle Roar")
    show.end_fight()
    assert [effect.source for effect in show.numbers("red").lasting] == ["Servo Harness"]
    assert not show["red"].condition.in_zord


def test_a_gadget_needs_no_fight():
    show = Show(ranger("red", "Servo Harness"))
    show.act("red", "reel-Servo Harness", "red", by=player("red"))
    assert show.stat("red", "strength") == 9


def test_only_the_referee_sets_numbers_and_the_log_says_so():
    show = fight(ranger("red"), foe("ogre", visibility="secret"))
    with pytest.raises(Refusal, match="Only a referee"):
        show.play("set-number", player("red"), fighter="red", number="ap", value=9)
    with pytest.raises(Refusal, match="at most 120"):
        show.play("set-number", fighter="ogre", number="hp", value=121)
    show.play("set-number", fighter="ogre", number="hp", value=77)
    assert (show.hp("ogre"), "77" in show.said(), "77" in show.said(referee=False)) == (77, True, False)

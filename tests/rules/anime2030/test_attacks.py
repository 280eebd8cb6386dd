import pytest

from rules.anime2030 import ANIME2030
from rules.anime2030.sheets import PUNCH
from rules.refusal import Refusal
from tests.rules.anime2030.table import BAD, BEST, GOOD, fight, foe, hero, weapon
from tests.rules.bare_table import player


def test_turns_go_by_basic_speed_round_after_round():
    game, seen = fight(hero(), foe(speed=6.25), foe("imp")), []
    for _ in range(4):
        seen.append((game.board().stage.round, game.waiting[1]))
        game.answer("pass")
    assert seen == [(1, "rex"), (1, "ai"), (1, "imp"), (2, "rex")]


@pytest.mark.parametrize(
    ("penalty", "parts"),
    [(0, "torso"), (2, "arm leg"), (3, "vitals"), (4, "hand foot weapon"), (5, "face neck"), (7, "skull"), (9, "eye")],
)
def test_a_location_is_a_penalty_to_hit(penalty, parts):
    assert {fight(hero(), foe()).attack(location=part).target.value for part in parts.split()} == {14 - penalty}


@pytest.mark.parametrize(
    ("dice", "then"), [(BAD, ("turn", "rex")), (GOOD, ("defend", "rex")), (BEST, ("damage", "ai"))]
)
def test_a_miss_ends_the_turn_a_hit_is_defended_and_a_critical_hit_is_not(dice, then):
    game = fight(hero(), foe())
    game.attack(dice=dice)
    assert game.waiting == then


def test_a_gun_can_only_be_dodged():
    game = fight(hero(), foe())
    game.attack()
    assert game.offered == {"Dodge": 8, "Take it": None}
    with pytest.raises(Refusal, match="cannot parry"):
        game.answer("defend", defence="parry")


@pytest.mark.parametrize(("dice", "then"), [("4 4 2", ("turn", "rex")), ("4 4 3", ("damage", "ai"))])
def test_a_blade_can_be_parried(dice, then):
    game = fight(hero(), foe())
    game.attack(attack="2")
    assert game.prompt().default[1]["defence"] == "parry"
    game.answer("defend", defence="parry", dice=dice)
    assert game.waiting == then


@pytest.mark.parametrize(
    ("type", "location", "injury"),
    [
        *((type, "torso", 5) for type in ("blunt", "blast", "piercing", "burning")),
        ("cutting", "torso", 7),
        ("impaling", "torso", 10),
        ("cutting", "skull", 20),
        ("blunt", "eye", 20),
        ("piercing", "vitals", 15),
        ("impaling", "vitals", 15),
        ("cutting", "vitals", 7),
    ],
)
def test_injury_is_what_passes_dr_multiplied_and_rounded_down(type, location, injury):
    game = fight(hero(attacks=[weapon("1d+2", type)]), foe(hp=50, dr=2))
    game.hit("5", location=location, modifier=9)
    assert game.hp("rex") == 50 - injury


@pytest.mark.parametrize(("limb", "most"), [("arm", 6), ("leg", 6), ("hand", 4), ("foot", 4)])
def test_injury_over_a_share_of_hp_cripples_a_limb(limb, most):
    for injury, crippled in ((most, []), (most + 1, [limb])):
        game = fight(hero(attacks=[weapon("1d+1", "piercing")]), foe(hp=12))
        game.hit(str(injury - 1), location=limb)
        assert game["rex"].condition.crippled == crippled


@pytest.mark.parametrize("limb", ["arm", "hand"])
def test_a_crippled_arm_or_hand_drops_its_weapon(limb):
    game = fight(hero(attacks=[weapon("1d+1", "piercing")]), foe(hp=12))
    game.hit("6", location=limb)
    assert (game["rex"].condition.dropped, list(game.offered)) == (["1"], ["Attack", "Pick up", "Pass"])


@pytest.mark.parametrize("limb", ["leg", "foot"])
def test_on_a_crippled_leg_or_foot_a_fighter_falls_and_stays_down(limb):
    game = fight(hero(attacks=[weapon("1d+1", "piercing")]), foe(hp=12))
    game.hit("6", location=limb)
    assert (game["rex"].condition.prone, list(game.offered)) == (True, ["Attack", "Pass"])
    with pytest.raises(Refusal, match="cannot get up"):
        game.answer("get-up")


def test_only_the_armed_can_be_marked_as_disarmed():
    cards = fight(hero(), foe(attacks=[])).board().cards
    assert ["disarmed" in card.detail.settable_marks for card in cards.values()] == [True, False]


def test_a_hit_on_a_weapon_disarms_without_injury_until_it_is_picked_up():
    game = fight(hero(), foe(speed=9))
    game.attack("ai", attack="2", dice=BAD)
    game.attack(location="weapon", dice=BEST)
    assert (game.hp("rex"), game.waiting) == (10, ("turn", "rex"))
    with pytest.raises(Refusal, match="to hand"):
        game.attack("ai", attack="2")
    game.answer("pick-up")
    assert (game["rex"].condition.dropped, game.waiting) == ([], ("turn", "ai"))


def test_empty_hands_cannot_be_disarmed():
    with pytest.raises(Refusal, match="not holding a weapon"):
        fight(hero(), foe(attacks=[PUNCH])).attack(location="weapon")


@pytest.mark.parametrize(("marks", "dodge"), [("stunned", 4), ("prone", 5), ("stunned prone", 1)])
def test_stun_and_prone_lower_defences(marks, dodge):
    game = fight(hero(), foe())
    for mark in marks.split():
        game.play("set-mark", fighter="rex", mark=mark, on=True)
    game.attack()
    assert game.offered["Dodge"] == dodge


def test_the_stunned_lose_each_turn_until_an_ht_roll_at_its_end_succeeds():
    game = fight(hero(), foe())
    game.play("set-mark", fighter="ai", mark="stunned", on=True)
    with pytest.raises(Refusal):
        game.attack()
    for dice in (BAD, GOOD):
        game.answer("recover", dice=dice)
        assert game.waiting == ("turn", "rex")
        game.answer("pass")
    assert game.waiting == ("turn", "ai")


def test_getting_up_takes_a_turn():
    game = fight(hero(), foe())
    game.play("set-mark", fighter="ai", mark="prone", on=True)
    game.answer("get-up")
    assert (game["ai"].condition.prone, game.waiting) == (False, ("turn", "rex"))


def test_at_0_hp_each_turn_starts_with_a_roll_to_stay_conscious():
    game = fight(hero(), foe())
    game.hit("4 5")
    assert (game.hp("rex"), game.board().cards["rex"].health) == (0, "reeling")
    game.answer("hold-on", dice=GOOD)
    assert game.waiting == ("turn", "rex")
    game.answer("pass")
    game.answer("pass")
    game.answer("hold-on", dice=BAD)
    assert (game.board().stage.verdict, game.board().stage.prompt) == ("won", "")


@pytest.mark.parametrize(("face", "gone", "verdict"), [("5", "", ""), ("6", "dead", "lost")])
def test_death_comes_at_minus_five_times_hp(face, gone, verdict):
    game = fight(hero(), foe(speed=9, attacks=[weapon("1d+54", "piercing")]))
    game.hit(face, victim="ai")
    assert (game["ai"].gone, game.board().stage.verdict) == (gone, verdict)
    game.play("set-hp", fighter="ai", hp="−3")
    assert (game["ai"].gone, game.hp("ai")) == ("", -3)


@pytest.mark.parametrize(("look", "bonus"), [("plain", 0), ("eye-catching", 1), ("shocking", 2), ("outrageous", 3)])
def test_distraction_adds_to_active_defences_and_is_not_dr(look, bonus):
    game = fight(hero(), foe(distraction=look))
    game.attack(attack="2")
    assert game.offered == {"Parry": 10 + bonus, "Dodge": 8 + bonus, "Take it": None}
    game.answer("defend", defence="dodge", dice=BAD)
    assert game.answer("damage", dice="2 2").injury == 6


def test_the_referee_lowers_distraction_in_a_setting_or_against_one_attacker():
    game = fight(hero(), hero("bo"), hero("cy", unfazed=True), foe(distraction="outrageous"))
    game.play("set-distraction", fighter="rex", bonus=2)
    game.play("faze", fighter="rex", attacker="bo", bonus=1)
    dodges = []
    for _ in range(3):
        game.attack()
        dodges.append(game.answer("defend", defence="dodge", dice=BEST).target.value)
    assert dodges == [8 + 2, 8 + 1, 8]


def test_a_player_answers_only_for_their_own_hero_and_only_once():
    game = fight(hero(), hero("bo"), foe())
    first = game.prompt().id
    with pytest.raises(Refusal, match="another player"):
        game.answer("pass", player("bo"))
    game.attack(who=player("ai"))
    with pytest.raises(Refusal, match="another player"):
        game.answer("defend", player("ai"), defence="none")
    with pytest.raises(Refusal, match="moved on"):
        game.play("pass", player("ai"), prompt=first)


def test_an_attack_is_dropped_when_its_target_leaves():
    game = fight(hero(), foe(), foe("imp"))
    game.attack()
    del game.state.foes["rex"]
    assert game.waiting == ("turn", "imp")


def test_injury_outlasts_a_fight_and_a_cliffhanger_but_not_an_episode():
    game = fight(hero(), foe())
    game.play("set-hp", fighter="ai", hp=4)
    game.play("set-mark", fighter="ai", mark="stunned", on=True)
    game.run(ANIME2030.end_fight).run(ANIME2030.continue_episode)
    assert (game.hp("ai"), game["ai"].condition.stunned) == (4, False)
    assert game.run(ANIME2030.start_episode).hp("ai") == 10

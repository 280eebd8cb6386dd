import pytest

from rules.refusal import Refusal
from tests.rules.anime2030.table import BAD, GOOD, WORST, Game, fight, foe, hero, job, steps
from tests.rules.bare_table import player

SECONDS, MINUTES, TENS = "1d6 + 1 s", "1d6 + 1 min", "1d6 × 10 min"


def inside(**options):
    game = job(**options)
    game.answer("hack", step="enter", dice=GOOD, time_die="1")
    return game


@pytest.mark.parametrize(("pace", "easy", "hard"), [("cinematic", SECONDS, MINUTES), ("realistic", MINUTES, TENS)])
def test_each_step_has_its_penalty_and_its_time(pace, easy, hard):
    assert steps(inside(security=4, pace=pace)) == {
        "search": (16, easy),
        "trawl": (16, hard),
        "alter": (16, hard),
        "back-door": (12, hard),
        "exit": (12, hard),
        "quick-exit": (10, easy),
    }


def test_a_realistic_hard_step_takes_tens_of_minutes():
    game = job(security=8, pace="realistic")
    game.answer("hack", step="enter", time_die="4")
    assert game.state.table.clock == 40 * 60


@pytest.mark.parametrize(
    ("security", "rating", "entry"),
    [
        (2, "usual", (14, SECONDS)),
        ("−4", "usual", (12, MINUTES)),
        (11, "usual", (5, MINUTES)),
        (6, "ordinary", (10, SECONDS)),
        (0, "high", (16, MINUTES)),
    ],
)
def test_medium_security_and_above_is_high_unless_the_referee_says_otherwise(security, rating, entry):
    assert steps(job(security, rating=rating)) == {"enter": entry}


def test_going_in_blind_costs_2_more_and_extra_time():
    game = job(2, blind=True, extra_time="5 min")
    assert game.answer("hack", step="enter", dice=GOOD, time_die="2").target.value == 12
    assert game.state.table.clock == 303


@pytest.mark.parametrize(("dice", "alarm"), [(BAD, False), (WORST, True)])
def test_a_failed_step_uses_its_time_and_only_a_critical_failure_raises_the_alarm(dice, alarm):
    game = job(2)
    game.answer("hack", step="enter", dice=dice, time_die="6")
    network = game.state.table.networks[0]
    assert (game.state.table.clock, network.alarm, network.clues, list(steps(game))) == (7, alarm, 0, ["enter"])


def test_a_back_door_makes_the_network_ordinary_for_everyone_from_then_on():
    game = inside(security=8)
    game.answer("hack", step="back-door", dice=GOOD)
    assert "back-door" not in steps(game)
    game.answer("hack", step="exit", dice=GOOD)
    game.add(hero("bo"))
    game.play("start-job", player("bo"), fighter="bo", network="police")
    assert steps(game) == {"enter": (16, SECONDS)}


def test_a_failed_exit_and_pulling_the_plug_each_leave_clues():
    game = inside(security=4)
    game.answer("hack", step="quick-exit", dice=BAD)
    assert game.state.table.networks[0].clues == 1
    game.answer("abandon-job")
    assert (game.state.table.networks[0].clues, game.prompt()) == (2, None)


def test_an_all_easy_job_can_be_one_roll_of_ten_seconds():
    game = job(2, one_roll=True)
    game.answer("hack", step="whole", dice=GOOD)
    assert (game.state.table.clock, game.prompt()) == (10, None)
    with pytest.raises(Refusal, match="high security"):
        job(4, one_roll=True)


def test_data_cannot_be_reached_before_entering():
    with pytest.raises(Refusal, match="Choose from: Get in"):
        job().answer("hack", step="search")


def test_a_player_sets_neither_a_network_nor_a_jobs_terms():
    game = Game(hero())
    with pytest.raises(Refusal, match="Only a referee"):
        game.play("set-network", player("ai"), name="Bank")
    game.play("set-network", name="Bank")
    with pytest.raises(Refusal, match="The referee says"):
        game.play("start-job", player("ai"), fighter="ai", network="Bank", one_roll=True)


def test_forgetting_a_network_ends_the_jobs_on_it():
    game = inside()
    game.play("forget-network", name="Police")
    assert game["ai"].condition.job is None


def test_a_secret_network_is_unknown_to_players_until_the_referee_starts_a_job_on_it():
    game = Game(hero())
    game.play("set-network", name="Vault", security=8, secret=True)
    assert (game.said(referee=False), game.board(referee=False).networks) == ("", [])
    with pytest.raises(Refusal, match="No network is called"):
        game.play("start-job", player("ai"), fighter="ai", network="Vault")
    game.play("start-job", fighter="ai", network="Vault")
    assert [network.name for network, *_ in game.board(referee=False).networks] == ["Vault"]
    with pytest.raises(Refusal, match="know of Vault already"):
        game.play("set-network", name="Vault", secret=True)


def test_in_a_fight_a_step_takes_the_hackers_turn_and_the_next_waits_for_another():
    game = fight(hero(), foe())
    game.play("set-network", name="Police")
    game.play("start-job", player("ai"), fighter="ai", network="Police")
    game.play("hack", player("ai"), prompt=game.prompt("job").id, step="enter", dice=GOOD)
    assert game.waiting == ("turn", "rex")
    [offer] = game.board(referee=False).prompts
    assert [answer.move for answer in offer.detail.answers] == ["abandon-job"]
    with pytest.raises(Refusal, match="Wait for Ai’s turn"):
        game.play("hack", player("ai"), prompt=offer.id, step="search")

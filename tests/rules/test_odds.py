"""The exact odds, against brute force, against icepool, and against fights played through the real moves."""

from collections import Counter
from dataclasses import asdict
from itertools import product
from math import sqrt
from statistics import mean, stdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.peer_odds import Member, solve
from henshin.odds import contest, fighter
from rules.events import percent
from rules.refusal import Refusal
from rules.shojo import SHOJO
from rules.shojo.clash import Side, damage_dealt, propose_split
from rules.shojo.odds.contest import contests
from rules.shojo.odds.exchange import exchange
from rules.shojo.odds.outcome import odds
from tests.rules.table import fight, foe, hero, seeded

RULES = st.sampled_from(["lower", "higher", "total"])


def outlook(game):
    [clash] = SHOJO.forecast(game.state).clashes
    return clash


def mecha():
    return [hero(id, *scores, "mecha") for id, scores in {"a": (20, 2), "b": (12, 12), "c": (5, 12)}.items()]


def tyrant(**sheet):
    return foe("tyrant", 100, kind="kaiju", mega=True, damage="total", **sheet)


def test_the_books_duel():
    found = outlook(fight(hero("a", 20, 2), foe("x", 15, defence=12))).odds
    assert (found.win, found.lose, found.both_fall) == pytest.approx((0.382276, 0.468426, 0.149298), abs=5e-7)


def test_the_books_finale_apart_and_merged():
    game = fight(*mecha(), tyrant())
    apart = outlook(game)
    game.play("merge", pilots="a,b,c")
    merged = outlook(game)
    assert (apart.odds.win, merged.odds.win) == pytest.approx((0.078618, 0.595878), abs=5e-7)
    assert (apart.changes, merged.changes) == ([("merging now", merged.odds.win)], [])


@pytest.mark.parametrize(
    ("side", "other"),
    [
        (Side(20, 2, True, 2, "lower"), Side(15, 12, False, 2, "higher")),
        (Side(9, 30, True, 4, "higher"), Side(100, 60, True, 2, "total")),
        (Side(0, 14, False, 3, "total"), Side(12, 3, True, 3, "lower")),
    ],
)
def test_a_rounds_chances_are_those_of_playing_every_throw(side, other):
    throws = product(*(product(range(1, 7), repeat=each.dice) for each in (side, other)))
    counted = Counter((damage_dealt(side, a, other, b), damage_dealt(other, b, side, a)) for a, b in throws)
    assert exchange(side, other) == {damages: ways / counted.total() for damages, ways in counted.items()}


@seeded(100)
@given(st.lists(st.integers(0, 9), min_size=1, max_size=5), st.integers(0, 12), st.integers(0, 12))
def test_the_proposed_split_of_two_blows_is_that_of_their_sum(stamina, first, second):
    def after(stamina, damage):
        return [left - share for left, share in zip(stamina, propose_split(damage, stamina), strict=True)]

    assert after(after(stamina, first), second) == after(stamina, first + second)


def agrees_with_icepool(heroes, foes, merged=0):
    found = asdict(odds(contest(*([fighter(str(member)) for member in gang] for gang in (heroes, foes)), merged)))
    expected = solve(tuple(heroes), tuple(foes), merged, with_rounds=not found["stalemate"])
    assert {name: found[name] for name in expected} == pytest.approx(expected, abs=1e-9)
    return found


MEMBERS = st.builds(Member, st.integers(0, 30), st.integers(0, 45), st.integers(1, 3), st.booleans(), damage=RULES)


@seeded(25)
@given(st.lists(MEMBERS, min_size=1, max_size=3), st.lists(MEMBERS, min_size=1, max_size=2))
def test_small_fights_agree_with_icepool(heroes, foes):
    agrees_with_icepool(heroes, foes)


def test_a_merge_that_runs_out_or_loses_its_pilots_agrees_with_icepool():
    heroes = [Member(20, 2, 1, mega=True), Member(12, 12, 2, mega=True), Member(20, 3, 3, ordinary=True)]
    agrees_with_icepool(heroes, [Member(70, 70, 4)], merged=2)


def test_a_stalemate_that_comes_once_the_hard_hitters_fall_agrees_with_icepool():
    found = agrees_with_icepool([Member(60, 0, 1), Member(0, 40, 3)], [Member(60, 0, 1), Member(0, 50, 3)])
    assert 0 < found["stalemate"] < 1


def test_a_fight_in_which_nobody_can_be_hurt_has_no_rounds_even_merged():
    game = fight(hero("a", 0, 9000, "mecha"), hero("b", 0, 9000, "mecha"), foe("wall", 1, defence=9000))
    game.play("merge", pilots="a,b")
    assert asdict(outlook(game).odds) == {"win": 0, "lose": 0, "both_fall": 0, "stalemate": 1, "rounds": 0}


def merged_seven():
    pilots = [hero(f"p{n}", 4 + 3 * n, 20 - 2 * n, "mecha", stamina=2 + n % 3) for n in range(7)]
    game = fight(*pilots, foe("kaiju", 130, kind="kaiju", second=170, mega=True, damage="total", stamina=10))
    game.play("merge", pilots="p0,p1,p2")
    game.play("set-countdown", pilot="p0", rounds=3)
    return game


def mixed_gangs():
    heroes = [hero("a", 20, 12, stamina=2), hero("b", 24, 3, "everyday"), hero("c", 6, 18, "everyday", wounds=2)]
    thugs = [foe(f"t{n}", 10, kind="ordinary", second=4, stamina=3) for n in range(3)]
    return fight(*heroes, foe("dog", 6, ally=True, stamina=3), foe("boss", 22, stamina=4), *thugs, damage="higher")


@pytest.mark.parametrize("make", [merged_seven, mixed_gangs])
def test_large_fights_agree_with_seeded_play_through_the_real_moves(make):
    game, plays = make(), 400
    start, found, ends, lengths = game.state, outlook(game).odds, Counter(), []
    for _ in range(plays):
        game.state = start
        while not (stage := game.stage).verdict:
            game.play("roll", prompt=stage.prompt)
        ends[stage.verdict] += 1
        lengths.append(stage.round - 1)
    assert 0.2 < found.win < 0.8
    for verdict, chance in {"won": found.win, "lost": found.lose, "both-fall": found.both_fall}.items():
        assert ends[verdict] / plays == pytest.approx(chance, abs=3.5 * sqrt(chance * (1 - chance) / plays))
    assert mean(lengths) == pytest.approx(found.rounds, abs=3.5 * stdev(lengths) / sqrt(plays))


def test_the_odds_now_are_the_average_of_the_odds_after_every_real_round():
    """With a choice of Attack that lasts one round, and damage that waits to be shared."""
    game = fight(hero("a", 12, 6, stamina=1), hero("b", 20, 2, "everyday", stamina=3), foe("x", 6, second=18))
    usual = outlook(game).odds.win
    game.play("choose", fighter="x", ability="score", round=1)
    start, before, wins, hurt = game.state, outlook(game), 0, 0
    for a, b, c, d in product(range(1, 7), repeat=4):
        if a <= b and c <= d:
            game.state, ways = start, (2 - (a == b)) * (2 - (c == d))
            hurt += ways * bool(game.roll(f"{a} {b}", f"{c} {d}").foes.deals)
            verdict = game.stage.verdict
            wins += ways * (verdict == "won" if verdict else outlook(game).odds.win)
    assert before.odds.win > usual
    assert (before.odds.win, before.next.foes_hit) == pytest.approx((wins / 1296, hurt / 1296))


def test_each_change_that_is_offered_is_what_making_it_gives():
    game = fight(hero("a", form="everyday"), hero("b", 12, 12), foe("x", 40))
    state, offered = game.state, dict(outlook(game).changes)
    assert game.state == state.fork()
    game.play("transform", hero="a", form="henshin")
    transformed = outlook(game).odds.win
    game.play("transform-all", form="mecha")
    assert offered == {"transforming": transformed, "calling in the mecha": outlook(game).odds.win}


def test_a_world_without_henshin_heroes_offers_only_the_mecha():
    game = fight(hero("a", form="everyday"), foe("x", 30, kind="kaiju"), henshin_heroes=False)
    assert [deed for deed, _ in outlook(game).changes] == ["calling in the mecha"]
    assert outlook(game).next.heroes_hit > outlook(fight(*game.state.heroes.values(), game["x"])).next.heroes_hit


def test_a_transformation_that_waits_is_named_and_not_counted():
    game = fight(hero("a", form="everyday"), foe("x"), gate="unhurt")
    before = outlook(game)
    game.play("transform", hero="a", form="henshin")
    assert (outlook(game).odds, outlook(game).caveat) == (before.odds, "not counting that A may yet transform")
    game.play("set-gate", gate="round_out")
    assert SHOJO.forecast(game.state).transformed
    assert outlook(game).odds.win == dict(before.changes)["transforming at once"]


def test_each_clash_has_its_own_odds_and_the_hidden_take_no_part():
    game = fight(hero("a"), hero("b", 12, 12), foe("x"), foe("y", 9), foe("z", 900, "hidden"))
    for id in "by":
        game.play("place", fighter=id, place="2")
    duels = fight(hero("a"), foe("x")), fight(hero("b", 12, 12), foe("y", 9))
    assert [clash.odds for clash in SHOJO.forecast(game.state).clashes] == [outlook(duel).odds for duel in duels]


def test_a_fight_that_is_too_large_names_the_limit_and_still_has_a_next_round():
    game = fight(hero("a", stamina=1_000_000), foe("x", stamina=1_000_000))
    with pytest.raises(Refusal, match="is 1,000,000,000,000, and the limit is 60,000"):
        odds(contests(game.state, game.state.fight)["1"])
    assert (outlook(game).odds, outlook(game).next) == (None, outlook(fight(hero("a"), foe("x"))).next)


def test_the_mark_is_the_referees_and_changes_with_the_line_up_alone():
    game = fight(hero("a"), foe("x"))
    mark = game.stage.mark
    game.play("check", hero="a", ability="attack")
    assert (game.stage.mark, game.board(referee=False).stage.mark) == (mark, "")
    game.play("set-stamina", fighter="x", stamina=2)
    assert game.stage.mark != mark


def test_a_slim_chance_is_not_rounded_away():
    assert [percent(chance) for chance in (0, 0.001, 0.704, 0.999, 1 - 1e-15)] == ["0%", "<1%", "70%", ">99%", "100%"]

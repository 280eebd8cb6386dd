import pytest

from rules.schema import read
from rules.shojo import SHOJO
from rules.shojo.odds.tuning import rescaled
from rules.shojo.sheets import FoeSheet
from tests.rules.table import Game, fight, foe, hero


def party(form="everyday", **sheet):
    return [hero(id, *scores, form, **sheet) for id, scores in {"a": (20, 2), "b": (12, 12), "c": (5, 12)}.items()]


def study(*cast, house_rules=None, **asked):
    return read(SHOJO.workshop, asked).study(Game(*cast, **house_rules or {}).state)


def win(*cast):
    return SHOJO.forecast(fight(*cast).state).clashes[0].odds.win


def test_it_tries_each_form_at_full_stamina_whatever_the_heroes_are_doing():
    found = study(*party(wounds=5), foe("x", 100, kind="kaiju", mega=True, damage="total", wounds=3))
    assert (list(found.odds), found.formation) == (["everyday", "henshin", "mecha", "merged"], "mecha")
    assert (found.odds["mecha"].win, found.odds["merged"].win) == pytest.approx((0.078618, 0.595878), abs=5e-7)


def test_it_offers_only_the_forms_that_the_party_has():
    found = study(hero("a"), foe("x"), house_rules={"henshin_heroes": False}, formation="merged", ask="finale")
    assert (list(found.odds), found.formation) == (["everyday", "mecha"], "mecha")
    assert found.problem == "A finale needs two or more heroes, to merge."


def test_whoever_is_new_to_the_form_is_picked_unless_hidden():
    cast = [*party(), foe("x"), foe("y", 9, "hidden"), foe("dog", ally=True)]
    assert study(*cast, offered="a,b", picked="b").picked == {"b", "c", "x", "dog"}
    assert study(*cast, offered="a,b,c").problem == "Pick at least one hero."
    assert study(*cast, offered="x").problem == "Pick at least one foe."
    assert study(*party(), foe("y", 9, "hidden")).picked == {"a", "b", "c", "y"}


def test_the_chart_runs_from_nothing_to_hopeless_through_the_foes_own_score():
    curve = dict(study(*party(), foe("x", 37)).curve)
    assert curve[37] == win(*party("henshin"), foe("x", 37))
    assert curve[0] > 0.99 > 0.05 > curve[max(curve)]


@pytest.mark.parametrize("wanted", [5, 50, 70, 95])
@pytest.mark.parametrize("score", [0, 60, 1_000_000])
def test_tuning_comes_within_a_point_and_keeps_the_options(wanted, score):
    options = {"kind": "kaiju", "mega": True, "damage": "higher"}
    changes = study(*party(), foe("x", score, **options), ask="tune", wanted=wanted).proposal.changes
    assert set(changes) <= {"score", "stamina"}
    assert win(*party("mecha"), foe("x", **{"score": score} | options | changes)) == pytest.approx(
        wanted / 100, abs=0.01
    )


def test_tuning_moves_stamina_only_when_no_score_is_close_and_no_score_is_closer():
    changes = study(hero("a"), foe("x"), ask="tune").proposal.changes

    def miss(score, stamina):
        return abs(win(hero("a"), foe("x", score, stamina=stamina)) - 0.7)

    assert min(miss(score, 6) for score in range(40)) > max(0.005, miss(**changes))
    assert min(range(40), key=lambda score: miss(score, changes["stamina"])) == changes["score"]


def test_a_chance_that_cannot_be_reached_is_called_so():
    proposal = study(hero("a"), foe("x", 5), foe("giant", 500), subject="x", ask="tune").proposal
    assert not proposal.near


def test_other_scores_keep_their_proportion():
    sheet = rescaled(FoeSheet(score=60, second=90, defence=45), 80, 7)
    assert (sheet.score, sheet.second, sheet.defence, sheet.stamina) == (80, 120, 60, 7)


def test_foes_that_are_alike_are_tuned_together_and_the_strongest_first():
    cast = [*party(), foe("t1", 6), foe("boss", 20), foe("t2", 6)]
    assert [foe.id for foe in study(*cast).subjects] == ["boss"]
    assert [foe.id for foe in study(*cast, subject="t1").subjects] == ["t1", "t2"]


def test_a_finale_is_probably_lost_apart_and_won_merged():
    changes = study(*party(), foe("x"), ask="finale").proposal.changes
    game = fight(*party("mecha"), foe("x", **changes))
    [apart] = SHOJO.forecast(game.state).clashes
    assert apart.odds.win < 1 / 3 < 2 / 3 < dict(apart.changes)["merging now"]


def test_too_large_a_fight_is_not_charted_and_a_larger_one_has_no_odds():
    found = study(*party(), foe("x", stamina=2000), ask="tune")
    assert (found.curve, found.proposal) == ([], None)
    assert "36,000, and the limit is 20,000" in found.problem
    assert found.odds["henshin"].lose > 0.5
    assert "limit is 60,000" in found.odds["merged"]

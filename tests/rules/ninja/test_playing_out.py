from rules.ninja.playing_out import MOST_ROLLS, ROLLS_LOGGED
from tests.rules.ninja.dojo import Dojo, fighter


def test_a_round_is_played_as_one_event_by_standing_orders_and_without_ki():
    dojo = Dojo(fighter("h"), fighter("f", stamina=3))
    event = dojo.do("play-round", rolls=[1, 12, 5, 2, 1, 6, 3])
    assert (dojo.events, dojo.fight.round, dojo.left("f", "ki")) == ([event], 2, 20)
    told = event.tell(False)
    assert (told.heading, told.text) == ("Round 1, played out", "H takes 2 hits (Health 110 → 106).")
    assert [[die.face for die in working.dice] for working in told.workings] == [[1, 12], [5, 2], [1, 6], [3]]
    dojo.do("orders", fighter="h", orders="never")
    dojo.do("play-round", rolls=[1, 12, 1, 1, 1])
    assert dojo.left("h", "health") == 100


def test_playing_on_stops_at_the_blow_that_takes_someone_below_the_mark():
    dojo = Dojo()
    event = dojo.do("play-on", below=30)
    assert min(dojo.left(id, "health") for id in "hf") == 28
    assert (len(dojo.events), len(event.rolls), event.limit) == (1, ROLLS_LOGGED, "")


def test_playing_on_never_strikes_the_fallen():
    dojo = Dojo(fighter("h", health=999), fighter("f1", health=14), fighter("f2", health=14))
    dojo.do("play-on", below=1)
    assert [dojo.left(id, "health") for id in ("f1", "f2")] == [10, 10]
    assert "each side" in dojo.cannot("play-round")


def test_a_fight_that_cannot_end_stops_after_a_thousand_rounds():
    event = Dojo(fighter("h", strength=0), fighter("f", stamina=0)).do("play-on", below=11)
    assert (event.first, event.last) == (1, 1000)
    assert event.tell(False).text.endswith("It stops at the limit of 1000 rounds.")


def test_a_round_that_cannot_end_stops_too():
    dojo = Dojo(fighter("h", strength=0, stamina=1_000_000), fighter("f", defense=0))
    dojo.control("h")
    assert "10,000 rolls" in dojo.do("play-round").limit
    assert dojo["h"].condition.stamina_spent == MOST_ROLLS

from functools import partial

import pytest

from rules import limits


@pytest.fixture
def saves_score(as_player, mika):
    return partial(as_player.saves, "save-sheet", mika.pk, "shojo")


def stored(hero):
    hero.refresh_from_db()
    return hero


def test_edits_to_different_fields_both_stay(as_referee, mika, saves_score):
    saves_score(field="attack_name", value="Flare Lance")
    as_referee.saves("save-sheet", mika.pk, "shojo", field="defence_name", value="Buckler")
    as_referee.saves("save-profile", mika.pk, field="background", value="A firefighter")
    sheet = stored(mika).sheets["shojo"]
    assert (sheet["attack_name"], sheet["defence_name"], mika.background) == ("Flare Lance", "Buckler", "A firefighter")


def test_an_edit_over_unseen_words_is_answered_with_them_and_can_then_keep_both(as_referee, as_player, mika):
    as_referee.saves("save-profile", mika.pk, field="notes", value="Theirs")
    clash = as_player.saves("save-profile", mika.pk, field="notes", value="Mine")
    assert (clash.status_code, clash.json(), stored(mika).notes) == (409, {"value": "Theirs"}, "Theirs")
    as_player.saves("save-profile", mika.pk, field="notes", value="Theirs\n\nMine", base="Theirs")
    assert stored(mika).notes == "Theirs\n\nMine"


def test_a_save_whose_answer_was_lost_does_not_clash_with_itself(as_player, mika):
    save = partial(as_player.saves, "save-profile", mika.pk, field="roll_call")
    answers = [save(value="First  "), save(value="First  "), save(value="First through", base=["", "First  "])]
    assert [answer.status_code for answer in answers] == [200, 200, 200]
    assert stored(mika).roll_call == "First through"


def test_line_ends_do_not_make_a_clash(as_player, mika):
    as_player.saves("save-profile", mika.pk, field="notes", value="\r\nOne\r\nTwo ")
    assert stored(mika).notes == "\nOne\nTwo "
    assert as_player.saves("save-profile", mika.pk, field="notes", value="", base="\r\nOne\r\nTwo ").status_code == 200


@pytest.mark.parametrize(("typed", "score"), [("１８", 18), (" 18 ", 18), ("+18", 18), ("1,000", 1000)])
def test_a_score_is_read_as_people_type_it(mika, saves_score, typed, score):
    assert saves_score(field="attack", value=typed, base="12").json() == {"value": str(score)}
    assert stored(mika).sheets["shojo"]["attack"] == score


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("lots", "Attack must be a whole number, not “lots”."),
        ("1.5", "Attack must be a whole number, not “1.5”."),
        ("", "Attack must be a whole number."),
        ("−1", "Attack must be at least 0."),
        ("9" * 30, "Attack can be at most 1,000,000."),
    ],
)
def test_what_is_no_score_is_refused_with_the_reason(as_player, mika, typed, reason):
    assert as_player.is_refused("save-sheet", mika.pk, "shojo", field="attack", value=typed, base="12") == reason


def test_a_players_score_change_is_logged_during_an_episode_only(campaign, as_referee, saves_score):
    saves_score(field="attack", value="13", base="12")
    as_referee.moves("start-episode")
    saves_score(field="attack", value="14", base="13")
    saves_score(field="attack", value="14", base="13")
    saves_score(field="attack_name", value="Flare Lance")
    saves_score(field="mecha_attack", value="20")
    assert [entry.text for entry in campaign.entries.filter(text__contains="changes").order_by("pk")] == [
        "Player changes Mika’s Attack from 13 to 14.",
        "Player changes Mika’s Mecha Attack from nothing to 20.",
    ]


def test_lowering_full_stamina_below_the_wounds_leaves_none_rather_than_less(as_referee, mika, saves_score):
    as_referee.moves("shojo.set-stamina", fighter=mika.figure_id, stamina=1)
    saves_score(field="stamina", value="2", base="6")
    assert as_referee.stamina(mika) == 0


@pytest.mark.parametrize("field", ["tactics", "tags", "player_id", "conditions", "binned"])
def test_a_player_cannot_save_to_a_field_that_is_not_theirs(as_player, mika, field):
    assert "cannot change that field" in as_player.is_refused("save-profile", mika.pk, field=field, value="1", base="")


def test_a_text_holds_two_hundred_thousand_characters(as_player, mika):
    longest = "戦" * limits.TEXT
    assert "at most 200,000" in as_player.is_refused(
        "save-profile", mika.pk, field="notes", value=longest + "!", base=""
    )
    as_player.saves("save-profile", mika.pk, field="notes", value=longest)
    assert stored(mika).notes == longest

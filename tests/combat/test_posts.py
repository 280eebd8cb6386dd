"""Narration, speech, whispers and /roll."""

import pytest

from rules import limits


def test_speech_keeps_the_name_and_colour_that_it_was_spoken_in(campaign, as_player, mika):
    as_player.says("Then it’s us.", voice=mika.figure_id)
    as_player.saves("save-profile", mika.pk, field="name", value="Renamed", base="Mika")
    entry = campaign.entries.get(kind="speech")
    assert (entry.speaker, entry.colour, entry.text) == ("Mika", "#ff5468", "Then it’s us.")


def test_a_player_speaks_only_as_themselves_or_their_own_hero(as_player, teo, mirage):
    for voice in ("narration", "scene", teo.figure_id, mirage.figure_id):
        assert "cannot speak as" in as_player.cannot("post", text="Hello", voice=voice)


def test_a_hidden_foe_cannot_give_itself_away_by_speaking(as_referee, fight):
    lurker = as_referee.make_up(fight, "Lurker", visibility="hidden")
    assert "is hidden" in as_referee.cannot("post", text="Boo", voice=lurker.figure_id)


def test_a_scene_is_for_everyone(as_referee, as_spectator, player):
    assert "for everyone" in as_referee.cannot("post", text="A vault", voice="scene", to=player.pk)
    as_referee.says("A rooftop", voice="scene")
    assert "A rooftop" in as_spectator.follows("table")["regions"]["stage"]


def test_a_whisper_is_between_the_referee_and_one_player(as_referee, as_player, as_friend, as_spectator, player):
    as_referee.says("Psst", to=player.pk)
    as_player.says("Who, me?", to="referee")
    for words in ("Psst", "Who, me?"):
        readers = [words in person.reads("log") for person in (as_referee, as_player, as_friend, as_spectator)]
        assert readers == [True, True, False, False]


def test_players_do_not_whisper_to_each_other(as_player, friend):
    assert "referee only" in as_player.cannot("post", text="Psst", to=friend.pk)


def test_a_whisper_to_someone_who_has_left_is_not_sent_to_the_table(as_referee, player):
    as_referee.post("member-remove", player.pk)
    assert "no longer at this table" in as_referee.cannot("post", text="Psst", to=player.pk)


@pytest.mark.parametrize("typed", ["/roll 2d6+3 = 4 5", "/R 2D6 + 3=4,5", "／ｒｏｌｌ　２ｄ６＋３　＝　４　５"])
def test_a_roll_shows_its_arithmetic(as_player, typed):
    as_player.says(typed)
    log = as_player.reads("log")
    assert all(words in log for words in ("rolls 2d6 + 3: 12", "9 + 3 = 12", "real dice"))


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("/roll", "is not a roll"),
        ("/roll 1001d6", "1,000 dice"),
        ("/roll d6 = 7", "A d6 has no 7"),
        ("/w referee I am the traitor", "To whisper"),
        ("／ｗ　I am the traitor", "To whisper"),
        (" \n\x00 ", "Write something"),
    ],
)
def test_a_post_that_cannot_be_what_was_meant_is_refused(as_player, typed, reason):
    assert reason in as_player.cannot("post", text=typed)


def test_a_post_holds_two_hundred_thousand_characters(campaign, as_player):
    assert "at most 200,000 characters" in as_player.cannot("post", text="戦" * (limits.TEXT + 1))
    as_player.says("戦" * limits.TEXT)
    assert campaign.entries.get().text == "戦" * limits.TEXT

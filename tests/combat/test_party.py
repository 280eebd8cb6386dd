"""Benching and lending an absent player's hero."""

import pytest


def test_a_benched_hero_sits_out_until_brought_back(as_referee, as_player, mika, fight):
    as_referee.moves("bench", hero=mika.figure_id, benched=True)
    assert "on the bench" in as_player.cannot("shojo.check", hero=mika.figure_id, ability="attack")
    assert as_referee.table.boards["shojo"].stage.matchups[0].heroes is None
    as_referee.moves("bench", hero=mika.figure_id, benched=False)
    assert as_referee.table.boards["shojo"].stage.matchups[0].heroes.members == [mika.figure_id]


def test_a_lent_hero_is_played_but_not_edited_until_the_episode_ends(as_referee, as_friend, friend, mika, fight):
    as_referee.moves("lend", hero=mika.figure_id, player=friend.pk)
    as_friend.moves("shojo.check", hero=mika.figure_id, ability="attack")
    assert "Only its player" in as_friend.is_refused("save-profile", mika.pk, field="name", value="X", base="Mika")
    as_referee.end_episode()
    assert "another player" in as_friend.cannot("shojo.check", hero=mika.figure_id, ability="attack")


def test_a_hero_cannot_be_lent_to_a_spectator(as_referee, spectator, mika):
    assert "no longer at this table" in as_referee.cannot("lend", hero=mika.figure_id, player=spectator.pk)


@pytest.mark.parametrize("name", ["bench", "lend", "change-side", "edit-foe", "reveal"])
def test_asking_for_what_is_so_already_logs_nothing_and_keeps_redo(campaign, as_referee, mika, fight, mirage, name):
    as_referee.undo()
    logged = campaign.entries.count()
    asked = {"benched": False, "ally": False, "visibility": "secret", "sheet.score": 6}
    as_referee.moves(name, hero=mika.figure_id, encounter=fight.pk, fighter=mirage.figure_id, **asked)
    assert campaign.entries.count() == logged
    assert as_referee.table.redo


def test_the_table_still_plays_when_a_hero_is_binned_with_damage_to_share(as_referee, as_friend, mika, teo, fight):
    as_referee.roll_round({"heroes.1": "1 1", "foes.1": "6 5"})
    assert "Share 5 damage" in as_friend.reads("table")
    as_friend.does("bin-character", teo.pk)
    as_referee.moves("end-fight", encounter=fight.pk)
    assert as_referee.stamina(mika) == 1

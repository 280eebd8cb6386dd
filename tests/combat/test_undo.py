from tests.playing import FOES_HIT, HEROES_HIT


def test_undo_names_a_round_and_takes_it_back_in_view_of_the_table(as_referee, as_player, mirage):
    as_referee.roll_round(HEROES_HIT)
    assert as_referee.stamina(mirage) == 1
    assert 'undo <span class="what">Round 1' in as_referee.reads("table")
    as_referee.undo()
    assert as_referee.stamina(mirage) == 6
    assert "Referee takes back: Round 1" in as_player.reads("log")


def test_redo_brings_back_the_same_dice(campaign, as_referee, fight):
    as_referee.roll_round({})
    rolled = as_referee.table.boards["shojo"].stage.last
    as_referee.undo()
    as_referee.redo()
    assert as_referee.table.boards["shojo"].stage.last == rolled != []
    assert not campaign.entries.filter(undone=True).exists()


def test_a_new_move_ends_redo_but_talk_does_not(as_referee, fight):
    as_referee.undo()
    step = as_referee.table.redo.pk
    as_referee.says("Sorry, my mistake.")
    assert as_referee.table.redo.pk == step
    as_referee.moves("shojo.heal")
    assert as_referee.cannot("redo", step=step) == "There is nothing to redo."


def test_undo_takes_back_only_the_move_that_the_referee_was_shown(as_referee, as_player, mika, fight):
    shown = as_referee.table.undo.pk
    as_player.moves("shojo.check", hero=mika.figure_id, ability="attack")
    assert "moved on" in as_referee.cannot("undo", step=shown)


def test_undo_leaves_prose_typing_and_reveals(campaign, as_referee, as_player, mika, mirage, fight):
    as_referee.roll_round(FOES_HIT)
    as_player.says("That hurt!")
    as_referee.says("Rain falls.", voice="scene")
    as_player.saves("save-profile", mika.pk, field="background", value="Born on Level 9")
    as_player.saves("save-sheet", mika.pk, "shojo", field="attack", value="15", base="12")
    as_referee.saves("save-fighter", mirage.pk, field="tactics", value="Flee")
    as_referee.moves("reveal", encounter=fight.pk, fighter=mirage.figure_id, visibility="open")
    assert as_referee.stamina(mika) == 1
    as_referee.undo()
    mika.refresh_from_db()
    mirage.refresh_from_db()
    assert (as_referee.stamina(mika), as_referee.table.scene) == (6, "Rain falls.")
    assert (mika.background, mika.sheets["shojo"]["attack"]) == ("Born on Level 9", 15)
    assert (mirage.visibility, mirage.tactics) == ("open", "Flee")
    assert set(campaign.entries.filter(undone=True).values_list("kind", flat=True)) == {"event"}


def test_a_foe_that_is_undone_and_redone_keeps_the_notes_on_its_card(as_referee, fight):
    trooper = as_referee.make_up(fight, "Trooper")
    as_referee.saves("save-fighter", trooper.pk, field="tactics", value="Guard the door")
    as_referee.undo()
    assert trooper.figure_id not in as_referee.table.pieces
    as_referee.redo()
    assert as_referee.table.pieces[trooper.figure_id].tactics == "Guard the door"


def test_an_episodes_end_can_be_undone_until_the_next_starts(as_referee, fight):
    as_referee.end_episode()
    as_referee.undo()
    table = as_referee.table
    assert (table.episode.number, table.episode.ended_at, table.fight.pk) == (1, None, fight.pk)
    as_referee.redo()
    step = as_referee.table.undo.pk
    as_referee.moves("start-episode")
    assert as_referee.cannot("undo", step=step) == "There is nothing to undo."


def test_redo_cannot_start_a_fight_from_the_bin(as_referee):
    encounter = as_referee.prepare()
    as_referee.moves("start-fight", encounter=encounter.pk)
    as_referee.undo()
    as_referee.does("bin-encounter", encounter.pk)
    assert as_referee.table.redo is None


def test_redo_cannot_replay_a_fight_whose_roster_has_since_changed(as_referee):
    encounter = as_referee.prepare()
    as_referee.moves("start-fight", encounter=encounter.pk)
    as_referee.make_up(encounter, "Trooper", count=40)
    as_referee.undo()
    as_referee.undo()
    as_referee.make_up(encounter, "Trooper", count=40)
    assert as_referee.table.redo is None

"""Preparing encounters, and who is in them."""

from characters import bestiary
from rules import limits
from tests.playing import HEROES_HIT


def names_in(encounter):
    return [fighter.name for fighter in encounter.fighters.filter(present=True)]


def test_copies_of_a_foe_are_numbered_and_leave_the_bestiary_alone(campaign, as_referee):
    encounter = as_referee.prepare()
    as_referee.make_up(encounter, "Trooper", keep="true")
    foe = campaign.foes.get()
    as_referee.moves("add-foe", encounter=encounter.pk, foe=foe.pk, count=3)
    as_referee.moves("edit-foe", encounter=encounter.pk, fighter=encounter.fighters.last().figure_id)
    assert names_in(encounter) == ["Trooper", "Trooper 2", "Trooper 3", "Trooper 4"]
    assert campaign.foes.get().sheet["score"] == 6


def test_copies_of_the_longest_name_stay_distinct_and_within_the_limit(as_referee):
    encounter = as_referee.prepare()
    as_referee.make_up(encounter, "影" * limits.NAME, count=12)
    assert len(set(names_in(encounter))) == 12
    assert max(map(len, names_in(encounter))) == limits.NAME


def test_preparation_leaves_no_log_and_nothing_to_undo(campaign, as_referee):
    encounter = as_referee.prepare()
    doomed, ally = as_referee.make_up(encounter, "Doomed"), as_referee.make_up(encounter, "Stranger")
    as_referee.moves("remove-foe", encounter=encounter.pk, fighter=doomed.figure_id)
    for name, typed in [("change-side", {"ally": True}), ("reveal", {"visibility": "open"}), ("edit-foe", {})]:
        as_referee.moves(name, encounter=encounter.pk, fighter=ally.figure_id, **typed)
    ally = encounter.fighters.get(present=True)
    assert (ally.ally, ally.visibility, ally.sheet["score"]) == (True, "open", 12)
    assert (campaign.entries.count(), as_referee.table.undo) == (0, None)


def test_preparing_one_encounter_does_not_disturb_the_live_one(as_referee, fight):
    step = as_referee.table.undo
    as_referee.make_up(as_referee.prepare("Later"), "Boss")
    assert (names_in(fight), as_referee.table.undo) == (["Mirage"], step)


def test_changes_to_a_live_roster_are_logged(as_referee, as_player, fight):
    there = {"encounter": fight.pk, "fighter": as_referee.make_up(fight, "Heron", visibility="hidden").figure_id}
    assert "Heron" not in as_player.reads("table")
    as_referee.moves("reveal", visibility="secret", **there)
    as_referee.moves("change-side", ally=True, **there)
    as_referee.moves("remove-foe", **there)
    log = as_player.reads("log")
    assert log.index("Heron appears!") < log.index("Heron joins the heroes.") < log.index("Heron leaves the fight.")
    assert "no longer in the encounter" in as_referee.cannot("remove-foe", **there)


def test_an_open_foe_shows_players_its_numbers_and_tags(as_referee, as_player, fight, mirage):
    as_referee.saves("save-fighter", mirage.pk, field="tags", value="burning, , slow")
    as_referee.moves("reveal", encounter=fight.pk, fighter=mirage.figure_id, visibility="open")
    assert '<span class="pill">burning</span><span class="pill">slow</span>' in as_player.reads("table")


def test_a_fight_starts_with_the_options_that_were_prepared(as_referee):
    encounter = as_referee.prepare()
    as_referee.saves("save-setup", encounter.pk, field="gate", value="unhurt", base="none")
    as_referee.saves("save-setup", encounter.pk, field="may_merge", value="True", base="False")
    assert as_referee.moves("start-fight", encounter=encounter.pk, go=True)["HX-Redirect"] == as_referee.url("table")
    stage = as_referee.table.boards["shojo"].stage
    assert (stage.gate, stage.may_merge) == ("unhurt", True)


def test_one_fight_is_on_at_a_time_and_an_ended_one_stays_ended(as_referee, fight):
    assert "“Ambush” is still on" in as_referee.cannot("quick-fight", game="shojo")
    assert "not started" in as_referee.cannot("end-fight", encounter=as_referee.prepare().pk)
    as_referee.moves("end-fight", encounter=fight.pk)
    assert "is over" in as_referee.cannot("start-fight", encounter=fight.pk)


def test_a_duplicate_is_in_preparation_with_its_foes_unhurt(campaign, as_referee, fight):
    as_referee.roll_round(HEROES_HIT)
    as_referee.does("duplicate-encounter", fight.pk)
    as_referee.moves("end-fight", encounter=fight.pk)
    copy = campaign.encounters.get(name="Ambush (copy)")
    as_referee.moves("start-fight", encounter=copy.pk)
    assert as_referee.stamina(copy.fighters.get()) == 6


def test_a_binned_encounter_cannot_start_until_it_is_restored(as_referee):
    encounter = as_referee.prepare()
    as_referee.does("bin-encounter", encounter.pk)
    assert as_referee.table.prepared == []
    assert "in the bin" in as_referee.cannot("start-fight", encounter=encounter.pk)
    as_referee.does("bin-encounter", encounter.pk, restore="1")
    as_referee.moves("start-fight", encounter=encounter.pk)
    assert "part of the record" in as_referee.is_refused("bin-encounter", encounter.pk)


def test_a_binned_foe_cannot_be_added(campaign, as_referee):
    bestiary.stock(campaign)
    foe = campaign.foes.first()
    as_referee.does("bin-foe", foe.pk)
    assert "no longer in the bestiary" in as_referee.cannot("add-foe", encounter=as_referee.prepare().pk, foe=foe.pk)


def test_an_encounter_holds_sixty_fighters_heroes_included(as_referee, mika, fight):
    assert "at most 60 fighters" in as_referee.cannot("make-up-foe", encounter=fight.pk, name="Trooper", count=59)
    as_referee.make_up(fight, "Trooper", count=58)
    as_referee.roll_round({})
    as_referee.moves("bench", hero=mika.figure_id, benched=True)
    as_referee.make_up(fight, "Straggler")
    assert "at most 60 fighters" in as_referee.cannot("bench", hero=mika.figure_id, benched=False)


def test_an_encounter_that_the_cast_has_outgrown_does_not_start(as_referee):
    encounter = as_referee.prepare()
    as_referee.make_up(encounter, "Trooper", count=60)
    as_referee.build_hero("Latecomer")
    assert "at most 60 fighters" in as_referee.cannot("start-fight", encounter=encounter.pk)


def test_those_fought_are_listed_in_pages_from_the_latest_and_the_prepared_on_each(as_referee, campaign):
    as_referee.prepare("Finale")
    for number in range(9):
        campaign.encounters.create(rule_set="shojo", name=f"Brawl {number}", status="ended")
    pages = [as_referee.reads("encounters", page=page) for page in ("", "2")]
    assert [[f"Brawl {number}" in page for number in (0, 1, 8)] for page in pages] == [
        [False, True, True],
        [True, False, False],
    ]
    assert all("Finale" in page for page in pages)

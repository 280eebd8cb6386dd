"""Two groups, each with its own scene and fight."""

import pytest

from campaign.models import Campaign
from combat.game import Party
from rules.registry import RULE_SETS
from tests.playing import FOES_HIT, table_of


@pytest.fixture
def roof(as_referee, fight, teo, campaign):
    """Teo has left Mika to her fight. The number of his group."""
    as_referee.moves("split-party", heroes=teo.figure_id, name="On the roof")
    campaign.refresh_from_db()
    return int(*campaign.groups)


@pytest.fixture
def second_fight(as_referee, roof):
    encounter = as_referee.prepare("Gargoyles")
    as_referee.make_up(encounter, "Gargoyle")
    as_referee.moves("start-fight", encounter=encounter.pk, in_group=roof)
    return encounter


def names(table):
    return [piece.card.name for piece in table.pieces.values()]


def test_two_fights_run_at_once_and_each_hurts_only_its_own(as_referee, campaign, mika, teo, roof, second_fight):
    upstairs = table_of(campaign.pk, roof)
    assert (names(as_referee.table), names(upstairs)) == (["Mika", "Mirage"], ["Teo", "Gargoyle"])
    as_referee.moves("shojo.roll", prompt=upstairs.boards["shojo"].stage.prompt, in_group=roof, **FOES_HIT)
    assert table_of(campaign.pk, roof).pieces[teo.figure_id].card.gauge.now == 1
    assert (as_referee.stamina(mika), as_referee.table.boards["shojo"].stage.round) == (6, 1)


def test_each_player_follows_their_own_group_and_can_look_at_the_other(as_referee, as_player, as_friend, roof):
    as_referee.says("Wind and pigeons.", voice="scene", in_group=roof)
    assert "Wind and pigeons" in as_friend.follows("table")["regions"]["stage"]
    assert "Wind and pigeons" not in as_player.follows("table")["regions"]["stage"]
    assert "Wind and pigeons" in as_player.follows(f"table@{roof}")["regions"]["stage"]
    assert "On the roof · Scene" in as_player.reads("log")


def test_a_players_move_is_made_in_their_heros_group(as_referee, as_friend, campaign, teo, roof):
    as_referee.moves("shojo.call-check", heroes=teo.figure_id, ability="shojo", how="ask", in_group=roof)
    assert f'data-group="{roof}"' in as_friend.follows("cast")["regions"]["dock"]
    as_friend.moves("shojo.check", hero=teo.figure_id, ability="shojo")
    assert not table_of(campaign.pk, roof).boards["shojo"].prompts


def test_a_group_rejoins_once_its_fight_is_over_and_undo_splits_it_again(as_referee, roof, second_fight):
    assert "still on" in as_referee.cannot("reunite", group=roof)
    as_referee.moves("end-fight", encounter=second_fight.pk)
    as_referee.moves("reunite", group=roof)
    assert names(as_referee.table) == ["Mika", "Teo", "Mirage"]
    assert "rejoined" in as_referee.cannot("shojo.heal", in_group=roof)
    as_referee.undo()
    assert names(as_referee.table) == ["Mika", "Mirage"]


def test_a_hero_who_is_being_waited_on_answers_before_leaving(as_referee, mika):
    as_referee.moves("shojo.call-check", heroes=mika.figure_id, ability="shojo", how="ask")
    assert "Roll a check" in as_referee.cannot("split-party", heroes=mika.figure_id)


def test_one_encounter_cannot_be_fought_by_two_groups(as_referee, fight, roof):
    assert "Another group" in as_referee.cannot("start-fight", encounter=fight.pk, in_group=roof)


@pytest.mark.parametrize(("continued", "status"), [(False, "ended"), (True, "live")])
def test_an_episodes_end_reaches_every_group(as_referee, campaign, second_fight, continued, status):
    as_referee.end_episode(to_be_continued=continued)
    assert [encounter.status for encounter in campaign.encounters.all()] == [status, status]
    assert "Start episode 2" in as_referee.reads("table").split("main-actions")[1][:400]


def test_what_a_game_keeps_for_the_whole_campaign_is_the_same_in_every_group(as_referee, campaign, roof):
    Campaign.objects.update(rule_sets=["shojo", "anime2030"])

    def clocks():
        return [game.state(RULE_SETS["anime2030"]).table.clock for game in Party(Campaign.objects.get()).games]

    as_referee.moves("anime2030.move-clock", by="1 min")
    as_referee.moves("anime2030.move-clock", by="2 min", in_group=roof)
    assert clocks() == [180, 180]
    as_referee.undo()
    assert clocks() == [60, 60]


def test_level_ups_made_in_two_groups_by_one_move_stay_apart_and_do_not_delay_a_reunion(
    as_referee, as_player, as_friend
):
    Campaign.objects.update(rule_sets=["ranger"])
    for person in (as_player, as_friend):
        person.does("roll-hero")
    heroes = [hero.figure_id for hero in Campaign.objects.get().characters.order_by("pk")]
    as_referee.moves("split-party", heroes=heroes[1])
    as_referee.moves("start-episode")
    as_referee.end_episode()
    as_referee.moves("reunite", group=int(*Campaign.objects.get().groups))
    first, second = as_referee.table.boards["ranger"].prompts
    assert ([*first.heroes, *second.heroes], first.id != second.id) == (heroes, True)


@pytest.mark.parametrize("last", [0, 1])
def test_an_episode_has_one_focus_ranger_across_all_groups(as_referee, as_player, as_friend, last):
    Campaign.objects.update(rule_sets=["ranger"])
    for person in (as_player, as_friend):
        person.does("roll-hero")
    cast = Campaign.objects.get().characters.order_by("pk")
    as_referee.moves("split-party", heroes=cast[1].figure_id)
    as_referee.moves("start-episode")

    def conditions():
        return [hero.figure(RULE_SETS["ranger"]).condition for hero in cast.all()]

    for star in (cast[1 - last], cast[last]):
        as_referee.moves("ranger.focus", hero=star.figure_id, in_group=star.group)
    assert [own.focus for own in conditions()] == [last == 0, last == 1]
    as_referee.end_episode()
    assert [(own.focus, own.level_ups[0].focus) for own in conditions()] == [(False, last == 0), (False, last == 1)]


@pytest.mark.parametrize("game", ["ranger", "ninja", "anime2030"])
def test_a_hero_can_leave_a_fight_between_turns(as_referee, as_player, as_friend, game):
    Campaign.objects.update(rule_sets=[game])
    for person in (as_player, as_friend):
        person.does("roll-hero")
    as_referee.moves("quick-fight", game=game)
    campaign = Campaign.objects.get()
    as_referee.make_up(campaign.encounters.get(), "Thug")
    if game == "ranger":
        as_referee.moves("ranger.roll-order")
    for hero in campaign.characters.all():
        as_referee.moves("split-party", heroes=hero.figure_id)
        assert all(hero.figure_id not in prompt.heroes for prompt in as_referee.table.boards[game].prompts)
    assert names(as_referee.table) == ["Thug"]

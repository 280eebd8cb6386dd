from tests.playing import FOES_HIT


def test_episodes_are_numbered_and_titled(as_referee, as_player):
    as_referee.moves("start-episode", title="Pilot")
    assert "still open" in as_referee.cannot("start-episode")
    as_referee.end_episode()
    as_referee.moves("start-episode")
    assert str(as_referee.table.episode) == "Episode 2: Untitled"
    as_referee.saves("save-episode", 2, field="title", value="The Crack", base="Untitled")
    page = as_player.reads("episodes")
    assert page.index("The Crack") < page.index("Pilot")


def test_a_late_request_to_end_an_episode_does_not_end_the_next(as_referee):
    as_referee.moves("start-episode")
    first = as_referee.table.episode.pk
    as_referee.end_episode()
    as_referee.moves("start-episode")
    assert "ended already" in as_referee.cannot("end-episode", episode=first)


def test_an_episodes_end_closes_its_fight_and_the_next_starts_fresh(as_referee, mika, fight):
    as_referee.roll_round(FOES_HIT)
    as_referee.end_episode()
    as_referee.moves("start-episode")
    assert (as_referee.table.fight, as_referee.stamina(mika)) == (None, 6)
    assert "undecided" in as_referee.reads("episode", 1)


def test_to_be_continued_carries_the_fight_and_the_wounds(as_referee, mika, fight):
    as_referee.roll_round(FOES_HIT)
    as_referee.end_episode(to_be_continued="true")
    as_referee.moves("start-episode")
    assert (as_referee.table.boards["shojo"].stage.round, as_referee.stamina(mika)) == (2, 1)
    as_referee.moves("end-fight", encounter=fight.pk, outcome="The foes escape.")
    assert "The fight goes on" in as_referee.reads("episode", 1)
    assert "Ambush</span><span>The foes escape." in as_referee.reads("episode", 2)


def test_wounds_carry_from_fight_to_fight(as_referee, mika, fight):
    as_referee.roll_round(FOES_HIT)
    as_referee.moves("end-fight", encounter=fight.pk)
    as_referee.moves("quick-fight", game="shojo")
    assert (as_referee.table.fight.name, as_referee.stamina(mika)) == ("A sudden fight", 1)

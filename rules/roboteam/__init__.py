"""Robo-Team GO! A test's arithmetic is in `ratings.py`, and its steps are in `calls.py` and `testing.py`."""

from rules.events import Note
from rules.protocol import RuleSet
from rules.roboteam import calls, creation, dying, foes, honor, pep_talks, story, team, testing, view
from rules.roboteam.reference import HEADINGS
from rules.roboteam.results import StatRolls, TestRoll
from rules.roboteam.sheets import FoeSheet, Settings, Sheet, describe_foe
from rules.roboteam.state import Condition, Fight, FoeCondition, Table, TeamState

ROBOTEAM = RuleSet[TeamState](
    key="roboteam",
    title="Robo-Team GO!",
    blurb="Teenagers in a sentai team: six stats, Fate and Booster, and a Code of Honor.",
    on_by_default=True,
    settings=Settings,
    sheet=Sheet,
    condition=Condition,
    foe_sheet=FoeSheet,
    foe_condition=FoeCondition,
    table=Table,
    fight=Fight,
    event=Note | TestRoll | StatRolls,
    creation_roll=creation.roll_stats,
    headings=HEADINGS,
    recipe=creation.Placing,
    roll_hero=creation.roll_hero,
    view_sheet=view.view_sheet,
    describe_foe=describe_foe,
    bestiary=foes.BESTIARY,
    words=view.WORDS,
    moves={
        "call-test": calls.CallTest,
        "ask-test": calls.AskTest,
        "rate-test": calls.RateTest,
        "aid": calls.OfferAid,
        "roll": testing.RollTest,
        "reroll": testing.Reroll,
        "boost": testing.Boost,
        "fail": testing.TakeFailure,
        "drop-test": calls.DropTest,
        "answer-for-all": testing.AnswerForAll,
        "pep-talk": pep_talks.GivePepTalk,
        "rule-on-pep-talk": pep_talks.RuleOnPepTalk,
        "send-mooks": foes.SendMooks,
        "aim-monster": foes.AimMonster,
        "allow-aid": foes.AllowAid,
        "break-oath": honor.BreakOath,
        "ask-redemption": honor.AskRedemption,
        "rule-on-redemption": honor.RuleOnRedemption,
        "call-deed": honor.CallDeed,
        "end-redemption": honor.EndRedemption,
        "call-rescue": dying.CallRescue,
        "revive": dying.Revive,
        "join": team.JoinTeam,
        "go-solo": team.GoSolo,
        "decree": team.Decree,
        "rest": team.Rest,
        "set-number": team.SetNumber,
    },
    setup=story.Setup,
    end_fight=story.end_fight,
    start_episode=story.start_episode,
    continue_episode=story.start_episode,
    end_episode=story.end_episode,
    settle=story.settle,
    board=view.board,
    routine={"test": "Roll my tests, with any aid that helps", "failed": "Take the failure, and spend no points"},
)

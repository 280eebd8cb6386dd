"""Ninja vs. Samurai. A melee round is in `control.py` and `melee.py`, and what it does to a fighter in `wounds.py`."""

from rules.events import Note
from rules.ninja import by_hand, control, creation, melee, playing_out, recovery, story, testing, view, wounds
from rules.ninja.bestiary import BESTIARY
from rules.ninja.reference import HEADINGS
from rules.ninja.results import AttributeRolls, ControlRoll, Exchange, Recovery, Stretch, Swing, TestRoll
from rules.ninja.sheets import Settings, Sheet, describe_foe
from rules.ninja.state import Condition, Fight, NinjaState, Table
from rules.protocol import RuleSet

NINJA = RuleSet[NinjaState](
    key="ninja",
    title="Ninja vs. Samurai",
    blurb="Martial arts blow by blow: win control, spend Ki on techniques, or talk your way past in disguise.",
    on_by_default=False,
    settings=Settings,
    sheet=Sheet,
    condition=Condition,
    foe_sheet=Sheet,
    foe_condition=Condition,
    table=Table,
    fight=Fight,
    event=Note | AttributeRolls | ControlRoll | Swing | Exchange | Stretch | TestRoll | Recovery,
    headings=HEADINGS,
    creation_roll=creation.roll_attributes,
    recipe=creation.Training,
    roll_hero=creation.roll_hero,
    view_sheet=view.view_sheet,
    describe_foe=describe_foe,
    bestiary=BESTIARY,
    words=view.WORDS,
    moves={
        "ready": control.GetReady,
        "roll-control": control.RollControl,
        "attack": melee.Attack,
        "react": melee.React,
        "advance": melee.Advance,
        "hold": melee.Hold,
        "orders": melee.GiveOrders,
        "play-round": playing_out.PlayRound,
        "play-on": playing_out.PlayOn,
        "ask-test": testing.AskTest,
        "call-test": testing.CallTest,
        "allow-test": testing.AllowTest,
        "drop-test": testing.DropTest,
        "roll-test": testing.RollTest,
        "roll-hours": wounds.RollHours,
        "rest": recovery.Rest,
        "care": recovery.Care,
        "mend": recovery.Mend,
        "pass-time": recovery.PassTime,
        "wield": by_hand.Wield,
        "wear": by_hand.Wear,
        "set-number": by_hand.SetNumber,
    },
    setup=story.Setup,
    end_fight=story.end_fight,
    start_episode=story.start_episode,
    continue_episode=story.start_episode,
    end_episode=story.end_episode,
    settle=story.settle,
    board=view.board,
    beats={"fall": "finish"},
    routine={
        "ready": "Roll for control, with no technique",
        "attack": "Keep attacking the same foe, with no technique",
        "test": "Roll my tests, with no technique",
    },
)

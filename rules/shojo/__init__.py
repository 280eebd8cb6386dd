"""Shōjo & Shōnen. The round of combat is in `clash.py`."""

from rules.events import Note
from rules.protocol import RuleSet
from rules.shojo import checks, creation, forms, merging, orders, rounds, sharing, story, view
from rules.shojo.bestiary import BESTIARY
from rules.shojo.fighters import describe_foe
from rules.shojo.odds.forecast import forecast
from rules.shojo.odds.workshop import Trial
from rules.shojo.reference import HEADINGS
from rules.shojo.results import CheckResult, ClashResult
from rules.shojo.sheets import FoeSheet, Settings, Sheet
from rules.shojo.state import Condition, Fight, FoeCondition, ShojoState, Table

SHOJO = RuleSet[ShojoState](
    key="shojo",
    title="Shōjo & Shōnen",
    blurb="Everyday people, henshin heroes and mecha against kaijū, with two dice multiplied.",
    on_by_default=True,
    settings=Settings,
    sheet=Sheet,
    condition=Condition,
    foe_sheet=FoeSheet,
    foe_condition=FoeCondition,
    table=Table,
    fight=Fight,
    event=Note | ClashResult | CheckResult,
    headings=HEADINGS,
    recipe=creation.Pairs,
    roll_hero=creation.roll_hero,
    view_sheet=view.view_sheet,
    describe_foe=describe_foe,
    bestiary=BESTIARY,
    moves={
        "check": checks.Check,
        "call-check": checks.CallCheck,
        "answer-check": checks.AnswerCheck,
        "rule-on-sensei": checks.RuleOnSensei,
        "drop-check": checks.DropCheck,
        "transform": forms.Transform,
        "transform-all": forms.TransformAll,
        "set-gate": forms.SetGate,
        "choose": orders.Choose,
        "place": orders.Place,
        "gang-up": orders.GangUp,
        "roll": rounds.Roll,
        "roll-side": rounds.RollSide,
        "share": sharing.ShareDamage,
        "allow-merge": merging.AllowMerge,
        "merge": merging.MergeMecha,
        "split": merging.Split,
        "heal": story.Heal,
        "set-stamina": story.SetStamina,
        "set-round": story.SetRound,
        "set-countdown": merging.SetCountdown,
    },
    setup=story.Setup,
    end_fight=story.end_fight,
    start_episode=story.start_episode,
    continue_episode=story.continue_episode,
    end_episode=story.end_episode,
    settle=story.settle,
    board=view.board,
    beats={"transform": "transformation", "merge": "transformation", "out": "finish"},
    routine={"share": "Accept the proposed share of damage", "roll": "Roll for my side", "check": "Roll my checks"},
    forecast=forecast,
    workshop=Trial,
)

"""Anime 2030. The success roll is in `success.py`, and an attack's steps are in `attacks.py`."""

from rules.anime2030 import (
    attacks,
    by_hand,
    checks,
    creation,
    defences,
    hacking,
    knockback,
    networks,
    story,
    teleporting,
    turns,
    view,
)
from rules.anime2030.bestiary import BESTIARY
from rules.anime2030.reference import HEADINGS
from rules.anime2030.results import DamageRoll, SuccessRoll
from rules.anime2030.sheet_view import view_sheet
from rules.anime2030.sheets import Settings, Sheet, describe_foe
from rules.anime2030.state import AnimeState, Condition, Fight, Table
from rules.events import Note
from rules.protocol import RuleSet

ANIME2030 = RuleSet[AnimeState](
    key="anime2030",
    title="Anime 2030",
    blurb="Cinematic house rules for GURPS: distraction, hacking, targeting, knockback and teleporting, on 3d6.",
    on_by_default=False,
    settings=Settings,
    sheet=Sheet,
    condition=Condition,
    foe_sheet=Sheet,
    foe_condition=Condition,
    table=Table,
    fight=Fight,
    event=Note | SuccessRoll | DamageRoll,
    headings=HEADINGS,
    recipe=creation.Casting,
    roll_hero=creation.roll_hero,
    view_sheet=view_sheet,
    describe_foe=describe_foe,
    bestiary=BESTIARY,
    words=view.WORDS,
    moves={
        "check": checks.Check,
        "answer-check": checks.AnswerCheck,
        "drop-check": checks.DropCheck,
        "attack": attacks.Strike,
        "defend": attacks.Defend,
        "damage": attacks.RollDamage,
        "knock-back": knockback.KnockBack,
        "faze": defences.Faze,
        "hold-on": turns.HoldOn,
        "recover": turns.Recover,
        "get-up": turns.GetUp,
        "pick-up": turns.PickUp,
        "pass": turns.Pass,
        "set-network": networks.SetNetwork,
        "forget-network": networks.ForgetNetwork,
        "start-job": hacking.StartJob,
        "hack": hacking.Hack,
        "abandon-job": hacking.AbandonJob,
        "teleport": teleporting.Teleport,
        "move-clock": story.MoveClock,
        "set-hp": by_hand.SetHp,
        "heal": by_hand.Heal,
        "set-mark": by_hand.SetMark,
        "set-distraction": by_hand.SetDistraction,
        "set-power": by_hand.SetPower,
        "set-round": by_hand.SetRound,
    },
    setup=story.Setup,
    end_fight=story.end_fight,
    start_episode=story.start_episode,
    continue_episode=story.continue_episode,
    end_episode=story.end_episode,
    settle=story.settle,
    board=view.board,
    beats={"death": "finish"},
    routine={
        "defend": "Roll my best defence",
        "damage": "Roll my damage",
        "hold-on": "Roll to stay conscious",
        "recover": "Roll to recover from stun",
        "check": "Roll what the referee asks for",
    },
)

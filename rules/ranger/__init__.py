"""Ranger Episodes. An action is in `actions.py`, and the table that settles a contest in `contests.py`."""

from rules.events import Note
from rules.protocol import RuleSet
from rules.ranger import actions, by_hand, camera, contests, creation, levels, morphing, ready_made, story, turns, view
from rules.ranger.results import Acted, Contested, Drawn, Initiative
from rules.ranger.sheets import FoeSheet, Settings, Sheet, describe_foe
from rules.ranger.state import Body, Condition, Fight, RangerState, Table

RANGER = RuleSet[RangerState](
    key="ranger",
    title="Ranger Episodes",
    blurb="A ranger show made for play by post: actions always hit, defenders contest, and stock footage runs once.",
    on_by_default=False,
    settings=Settings,
    sheet=Sheet,
    condition=Condition,
    foe_sheet=FoeSheet,
    foe_condition=Body,
    table=Table,
    fight=Fight,
    event=Note | Acted | Contested | Initiative | Drawn,
    recipe=creation.PointBuy,
    roll_hero=creation.roll_hero,
    view_sheet=view.view_sheet,
    describe_foe=describe_foe,
    bestiary=ready_made.BESTIARY,
    heroes=ready_made.RANGERS,
    words=view.WORDS,
    moves={
        "act": actions.Act,
        "pass": turns.Pass,
        "roll-order": turns.RollOrder,
        "accept": contests.Accept,
        "contest": contests.Contest,
        "morph": morphing.Morph,
        "board": morphing.BoardZord,
        "dismount": morphing.Dismount,
        "allow-zords": morphing.AllowZords,
        "set-camera": camera.SetCamera,
        "reward": camera.Reward,
        "cut": camera.Cut,
        "focus": levels.DeclareFocus,
        "level-up": levels.ChooseLevel,
        "design": levels.Design,
        "approve": levels.Approve,
        "send-back": levels.SendBack,
        "set-number": by_hand.SetNumber,
        "rewind": by_hand.Rewind,
        "end-effect": by_hand.EndEffect,
        "set-turns": by_hand.SetTurns,
    },
    setup=story.Setup,
    end_fight=story.end_fight,
    start_episode=story.start_episode,
    continue_episode=story.continue_episode,
    end_episode=story.end_episode,
    settle=story.settle,
    board=view.board,
    routine={"hit": "Accept every hit, and spend no AP", "turn": "Pass my turns"},
)

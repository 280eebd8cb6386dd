"""The one function through which every change in play goes."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from django.db import transaction

from campaign.actions import once
from campaign.changes import changing
from campaign.games import FAIR_DICE, rule_set
from campaign.models import Campaign, Member, Role
from campaign.queries import insert
from combat import defaults, focus, guide, keyframes
from combat.game import Party
from combat.memory import Memory
from combat.moves import episodes, fights, groups, history, pace, party, posts, roster
from combat.moves.base import TableMove
from combat.play import Play
from rules.dice import Dice
from rules.refusal import Refusal
from rules.schema import read

TABLE_MOVES: dict[str, type[TableMove]] = {
    "post": posts.Post,
    "edit-post": posts.EditPost,
    "start-episode": episodes.StartEpisode,
    "end-episode": episodes.EndEpisode,
    "start-fight": fights.StartFight,
    "quick-fight": fights.QuickFight,
    "end-fight": fights.EndFight,
    "add-foe": roster.AddFoe,
    "make-up-foe": roster.MakeUpFoe,
    "edit-foe": roster.EditFoe,
    "remove-foe": roster.RemoveFoe,
    "change-side": roster.ChangeSide,
    "reveal": roster.Reveal,
    "bench": party.Bench,
    "lend": party.Lend,
    "split-party": groups.SplitParty,
    "reunite": groups.Reunite,
    "set-deadline": pace.SetDeadline,
    "set-away": pace.SetAway,
    "set-orders": pace.SetOrders,
    "undo": history.Undo,
    "redo": history.Redo,
}


def make_move(
    seat: Member,
    name: str,
    typed: Mapping[str, Any],
    key: str,
    dice: Dice = FAIR_DICE,
    group: int | None = None,
    memory: Memory | None = None,
) -> str:
    """Authorise, lock, load, play, save with the log, and publish. A rule set's move is named `<key>.<verb>`.

    In a split party the move is made in `group`, or else in that of the seat's first hero.
    """
    if seat.is_spectator:
        raise Refusal("Spectators can watch, but not play.")
    memory = memory or Memory()
    with changing(seat.campaign_id) as campaign:
        rows = Party(campaign) if name in TABLE_MOVES else memory.to_change(campaign)
        return once(campaign, key, lambda: _play(Play(rows, seat, dice, group), name, typed, memory))


def take_defaults(campaign_id: int) -> None:
    with changing(campaign_id) as campaign:
        _follow_up(campaign, FAIR_DICE, answering=True)


def _play(play: Play, name: str, typed: Mapping[str, Any], memory: Memory) -> str | None:
    game, _, verb = name.rpartition(".")
    redirect, kind = None, TABLE_MOVES.get(name)
    if game and verb in (rules := rule_set(play.campaign, game)).moves:
        play.make(rules, read(rules.moves[verb], typed))
        if verb == "focus":
            focus.follow_the_table(play)
    elif kind is None:
        raise Refusal("There is no such move.")
    elif kind.referee_only and not play.seat.is_referee:
        raise Refusal("Only a referee can do that.")
    else:
        redirect = read(kind, typed).apply(play)
    _save(play, kind.undo if kind else "takes")
    if defaults.in_use(play.party):
        play.campaign.refresh_from_db()  # Undo writes to the rows directly.
        _follow_up(play.campaign, play.dice, answering=kind is None or kind.invites_defaults)
    elif kind is None:
        transaction.on_commit(partial(memory.keep, play))
    return redirect


def _save(play: Play, undo: str) -> None:
    is_step, frame = bool(play.entries) and undo != "passes", {}
    if is_step:
        guide.note_debuts(play)
        frame = keyframes.take(play)
    changes = play.ledger.save()
    entries = [insert(entry) for entry in play.entries]
    if is_step:
        history.record(play.campaign, entries, changes, final=undo == "stops", **frame)
    elif changes:  # to an encounter in preparation, which may be the very fight that redo would start again
        history.forget_redo(play.campaign)
        keyframes.lose_track(play)


def _follow_up(campaign: Campaign, dice: Dice, answering: bool) -> None:
    """Default answers are a step of their own, so that the referee can undo just them and answer otherwise."""
    if answering:
        campaign.version += 1  # so that their prompts' ids are new
        campaign.save(update_fields=["version"])
        referee = campaign.members.filter(removed=False, role=Role.REFEREE)[0]
        play = Play(Party(campaign), referee, dice, None, automatic=True)
        defaults.answer(play)
        _save(play, "takes")
    if campaign.deadline:
        defaults.start_clocks(campaign)

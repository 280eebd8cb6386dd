"""The one function through which every change in play goes."""

from collections.abc import Mapping
from typing import Any

from campaign.actions import once
from campaign.changes import changing
from campaign.games import FAIR_DICE, rule_set
from campaign.models import Entry, Member
from combat.moves import episodes, fights, history, party, posts, roster
from combat.moves.base import TableMove
from combat.play import Play
from rules.dice import Dice
from rules.refusal import Refusal
from rules.schema import read

TABLE_MOVES: dict[str, type[TableMove]] = {
    "post": posts.Post,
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
    "undo": history.Undo,
    "redo": history.Redo,
}


def make_move(seat: Member, name: str, typed: Mapping[str, Any], key: str, dice: Dice = FAIR_DICE) -> str:
    """Authorise, lock, load, play, save with the log, and publish. A rule set's move is named `<key>.<verb>`."""
    if seat.is_spectator:
        raise Refusal("Spectators can watch, but not play.")
    with changing(seat.campaign_id) as campaign:
        return once(campaign, key, lambda: _play(Play(campaign, seat, dice), name, typed))


def _play(play: Play, name: str, typed: Mapping[str, Any]) -> str | None:
    game, _, verb = name.rpartition(".")
    redirect, undo = None, "takes"
    if game and verb in (rules := rule_set(play.campaign, game)).moves:
        play.make(rules, read(rules.moves[verb], typed))
    elif kind := TABLE_MOVES.get(name):
        if kind.referee_only and not play.seat.is_referee:
            raise Refusal("Only a referee can do that.")
        redirect, undo = read(kind, typed).apply(play), kind.undo
    else:
        raise Refusal("There is no such move.")
    changes = play.ledger.save()
    entries = Entry.objects.bulk_create(play.entries)
    if entries and undo != "passes":
        history.record(play.campaign, entries, changes, final=undo == "stops")
    elif changes:  # to an encounter in preparation, which may be the very fight that redo would start again
        history.forget_redo(play.campaign)
    return redirect

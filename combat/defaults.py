"""Answering for those who are away, have left standing orders, or have let a deadline pass."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from campaign.games import rule_sets_of
from campaign.models import Campaign, Kind
from characters.models import Character
from combat.game import Game, Party
from combat.play import Play
from rules.board import Prompt
from rules.events import listed
from rules.protocol import AnyRuleSet
from rules.refusal import Refusal
from rules.schema import read

_MOST_IN_A_ROW = 100


def wait_key(group: int, game: str, prompt: Prompt) -> str:
    return f"{group}:{game}:{prompt.id}"


def due(campaign: Campaign, key: str) -> datetime | None:
    since = campaign.waits.get(key)
    return datetime.fromisoformat(since) + timedelta(minutes=campaign.deadline) if since else None


@dataclass(frozen=True)
class _Waiting:
    game: Game
    rules: AnyRuleSet
    prompt: Prompt

    @property
    def key(self) -> str:
        return wait_key(self.game.group, self.rules.key, self.prompt)


def _waiting(party: Party) -> Iterator[_Waiting]:
    """The players' prompts that have a default answer."""
    for game in party.games:
        for rules in rule_sets_of(party.campaign):
            for prompt in rules.board(game.state(rules), True).prompts:
                if prompt.default and prompt.heroes and not prompt.optional:
                    yield _Waiting(game, rules, prompt)


def _is_away(campaign: Campaign, hero: Character) -> bool:
    return (hero.lent_to_id or hero.player_id) in campaign.away


def _why(waiting: _Waiting, now: datetime) -> str:
    """Why the default is taken now, if it is. Anyone present who could answer is waited for."""
    campaign, prompt = waiting.game.campaign, waiting.prompt
    heroes = [waiting.game.party.characters[id] for id in prompt.heroes]
    who, ordered = listed([hero.name for hero in heroes]), f"{waiting.rules.key}.{prompt.kind}"
    if all(ordered in hero.orders for hero in heroes):
        return f"Standing orders answer for {who}"
    if all(ordered in hero.orders or _is_away(campaign, hero) for hero in heroes):
        return f"With nobody here to answer, the default is taken for {who}"
    deadline = due(campaign, waiting.key)
    return f"The deadline has passed, so the default is taken for {who}" if deadline and deadline <= now else ""


def in_use(party: Party) -> bool:
    campaign = party.campaign
    return bool(campaign.deadline or campaign.away or any(hero.orders for hero in party.characters.values()))


def answer(play: Play) -> None:
    """Take every default that is owed, and those that follow from them."""
    now, refused = timezone.now(), set()
    for _ in range(_MOST_IN_A_ROW):
        owed = ((w, why) for w in _waiting(play.party) if w.key not in refused and (why := _why(w, now)))
        waiting, why = next(owed, (None, ""))
        if waiting is None or waiting.prompt.default is None:
            return
        play.game, written = waiting.game, len(play.entries)
        name, values = waiting.prompt.default
        play.write(Kind.NOTICE, f"{why}: {waiting.prompt.title}.", play.party.characters[waiting.prompt.heroes[0]])
        try:
            play.make(waiting.rules, read(waiting.rules.moves[name], values))
        except Refusal:
            del play.entries[written:]
            refused.add(waiting.key)


def start_clocks(campaign: Campaign) -> None:
    """Note when each open prompt began to wait, and when the first falls due."""
    now = timezone.now()
    keys = [waiting.key for waiting in _waiting(Party(campaign))]
    # One whose deadline has passed is still open only if its default was refused. It waits another term.
    running = {key: campaign.waits[key] for key in keys if (due(campaign, key) or now) > now}
    campaign.waits = dict.fromkeys(keys, now.isoformat()) | running
    campaign.due_at = min(filter(None, (due(campaign, key) for key in keys)), default=None)
    campaign.save(update_fields=["waits", "due_at"])

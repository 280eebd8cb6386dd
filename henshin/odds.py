"""`henshin odds`: the exact odds of a Shōjo & Shōnen clash, with no server and no data folder."""

import io
import json
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Literal

from pydantic import Field

from rules import limits
from rules.events import percent
from rules.refusal import Refusal
from rules.schema import Count, Model, Score, read
from rules.shojo.clash import FEWEST_PILOTS, Fighter
from rules.shojo.fighters import Clash
from rules.shojo.odds.contest import Contest
from rules.shojo.odds.outcome import next_round, odds
from rules.shojo.sheets import DAMAGE_RULES, STAMINA, DamageRule, Kind, Settings
from rules.shojo.state import Merge

OPTIONS = "ordinary, mega, stamina=N and damage=lower|higher|total"
FIGHTER = f"""A fighter is SCORE or ATTACK/DEFENCE, then any of {OPTIONS}, with commas between.
An ordinary fighter's two numbers are its two everyday abilities.
For example: henshin odds --hero 20/2 --hero 12/12 --foe 50,stamina=12,damage=higher"""


class _Typed(Model):
    first: Score = Field(title="A score")
    second: Score = Field(title="A score")
    stamina: Count = Field(STAMINA, title="Stamina")
    damage: DamageRule = "lower"
    ordinary: Literal[""] | None = None
    mega: Literal[""] | None = None


def _read(text: str) -> _Typed:
    scores, *options = (part.strip() for part in text.split(","))
    first, slash, second = scores.partition("/")
    typed = {"first": first, "second": second if slash else first}
    for option in options:
        name, equals, value = (part.strip() for part in option.lower().partition("="))
        if name + equals not in ("ordinary", "mega", "stamina=", "damage="):
            raise Refusal(f"“{option}” is not an option. They are {OPTIONS}.")
        if name in typed:
            raise Refusal(f"It has {name} twice.")
        if name == "damage" and value not in DAMAGE_RULES:
            raise Refusal(f"Damage is lower, higher or total, not “{value}”.")
        typed[name] = value
    return read(_Typed, typed)


def fighter(text: str) -> Fighter:
    try:
        typed = _read(text)
    except Refusal as reason:
        raise ArgumentTypeError(f"“{text}” is not a fighter. {reason}") from None
    scores, mega = (typed.first, typed.second), typed.mega is not None
    kind: Kind = "ordinary" if typed.ordinary is not None else "mecha" if mega else "powered"
    attack, defence = (max(scores), max(scores)) if kind == "ordinary" else scores
    return Fighter("", text, kind, attack, defence, min(scores), typed.stamina, mega, damage=typed.damage)


def _rounds(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= limits.SCORE):
        raise ArgumentTypeError(f"a merge lasts from 1 to {limits.SCORE:,} rounds")
    return int(text)


def contest(heroes: Sequence[Fighter], foes: Sequence[Fighter], merged: int | None) -> Contest:
    if len(heroes) + len(foes) > limits.FIGHTERS:
        raise Refusal(f"A fight holds at most {limits.FIGHTERS} fighters.")
    gang = [replace(hero, id=str(id), ultra=bool(merged) and hero.kind == "mecha") for id, hero in enumerate(heroes)]
    pilots = [hero.id for hero in gang if hero.ultra]
    if merged and len(pilots) < FEWEST_PILOTS:
        raise Refusal("--merged needs two or more mega heroes, such as --hero 20/2,mega --hero 12/12,mega.")
    merges = [Merge(name="", pilots=pilots, rounds=merged)] if merged else []
    return Contest(Clash("1", gang, list(foes)), Settings(), merges)


def main(arguments: list[str]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    parser = ArgumentParser(
        prog="henshin odds", description="The exact odds of a Shōjo & Shōnen clash.", epilog=FIGHTER
    )
    for side in ("hero", "foe"):
        parser.add_argument(
            f"--{side}", type=fighter, action="append", required=True, metavar="FIGHTER", help=f"once for each {side}"
        )
    parser.add_argument("--merged", type=_rounds, metavar="ROUNDS", help="the mega heroes are merged for this long")
    parser.add_argument("--json", action="store_true", help="print win, lose, both_fall, stalemate and rounds as JSON")
    options = parser.parse_args(arguments)
    try:
        fight = contest(options.hero, options.foe, options.merged)
        found = odds(fight)
    except Refusal as reason:
        parser.error(str(reason))
    if options.json:
        print(json.dumps(asdict(found)))
        return
    coming = next_round(fight)
    print(f"Heroes win   {found.win:9.4%}")
    print(f"Heroes lose  {found.lose:9.4%}")
    print(f"Both fall    {found.both_fall:9.4%}")
    print(f"Stalemate    {found.stalemate:9.4%}")
    print(f"Rounds       {found.rounds:6.2f} on average")
    print(
        f"Next round, the heroes hit {percent(coming.heroes_hit)} of the time, and the foes {percent(coming.foes_hit)}."
    )

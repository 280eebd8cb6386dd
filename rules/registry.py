"""The games that Henshin knows."""

from rules.anime2030 import ANIME2030
from rules.ninja import NINJA
from rules.protocol import AnyRuleSet
from rules.ranger import RANGER
from rules.roboteam import ROBOTEAM
from rules.shojo import SHOJO

_GAMES: list[AnyRuleSet] = [
    SHOJO,
    ROBOTEAM,
    NINJA,
    ANIME2030,
    RANGER,
]
RULE_SETS = {rules.key: rules for rules in _GAMES}

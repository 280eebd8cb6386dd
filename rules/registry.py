"""The games that Henshin knows."""

from rules.protocol import AnyRuleSet
from rules.roboteam import ROBOTEAM
from rules.shojo import SHOJO

_GAMES: list[AnyRuleSet] = [
    SHOJO,
    ROBOTEAM,
]
RULE_SETS = {rules.key: rules for rules in _GAMES}

"""The games that Henshin knows."""

from rules.protocol import AnyRuleSet
from rules.shojo import SHOJO

RULE_SETS: dict[str, AnyRuleSet] = {rules.key: rules for rules in [SHOJO]}

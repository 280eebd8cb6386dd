"""A campaign's rule sets and their house rules."""

from random import SystemRandom

from django.dispatch import Signal

from campaign.models import Campaign
from rules.dice import Dice
from rules.protocol import AnyRuleSet
from rules.refusal import Refusal
from rules.registry import RULE_SETS
from rules.schema import Model

FAIR_DICE = Dice(SystemRandom())

# Sent with `campaign` when its maker asks for the ready-made foes, which live in an app above this one.
bestiary_wanted = Signal()
# The same for the ready-made heroes, sent with the referee's `seat` and the keys of the `games`.
heroes_wanted = Signal()


def rule_sets_of(campaign: Campaign) -> list[AnyRuleSet]:
    return [RULE_SETS[key] for key in campaign.rule_sets]


def rule_set(campaign: Campaign, key: str) -> AnyRuleSet:
    if key not in campaign.rule_sets:
        raise Refusal("That rule set is not turned on in this campaign.")
    return RULE_SETS[key]


def settings_of(campaign: Campaign, rules: AnyRuleSet) -> Model:
    return rules.settings.model_validate(campaign.settings.get(rules.key, {}))

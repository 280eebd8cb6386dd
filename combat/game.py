"""A campaign's play as it stands: its rows, and each rule set's state made from them."""

from functools import cached_property

from campaign.games import settings_of
from campaign.models import Campaign, Member
from characters.cast import cast_of
from characters.models import Character
from combat.models import Encounter, Fighter, Status
from rules.protocol import AnyRuleSet
from rules.state import Actor, AnyState, State


class Game:
    """Each part is read when first needed. The encounter is the live one, unless another is assigned."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    @cached_property
    def characters(self) -> dict[str, Character]:
        return {hero.figure_id: hero for hero in cast_of(self.campaign).defer("background", "notes")}

    @cached_property
    def encounter(self) -> Encounter | None:
        return self.campaign.encounters.filter(status=Status.LIVE).first()

    @cached_property
    def fighters(self) -> dict[str, Fighter]:
        rows = self.encounter.fighters.filter(present=True) if self.encounter else ()
        return {fighter.figure_id: fighter for fighter in rows}

    def fight_under(self, rules: AnyRuleSet) -> Encounter | None:
        return self.encounter if self.encounter and self.encounter.rule_set == rules.key else None

    def heroes_of(self, seat: Member) -> frozenset[str]:
        return frozenset(id for id, character in self.characters.items() if character.is_in_hands_of(seat))

    def actor(self, seat: Member) -> Actor:
        return Actor(seat.is_referee, self.heroes_of(seat))

    def state(self, rules: AnyRuleSet) -> AnyState:
        encounter = self.fight_under(rules)
        return State(
            settings=settings_of(self.campaign, rules),
            heroes={
                id: character.figure(rules)
                for id, character in self.characters.items()
                if rules.key in character.sheets
            },
            foes={id: fighter.figure(rules) for id, fighter in self.fighters.items()} if encounter else {},
            table=rules.table.model_validate(self.campaign.tables.get(rules.key, {})),
            fight=rules.fight.model_validate(encounter.fight) if encounter and encounter.fight else None,
            serial=self.campaign.version,
        )

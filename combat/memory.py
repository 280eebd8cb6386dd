"""What a campaign's last move left, so that neither the update nor the move that follows reads it again."""

from campaign.models import Campaign, Entry
from combat.game import Party
from combat.play import Play


class Memory:
    """It counts only while the campaign stays at that move's version. One thread uses it at a time."""

    def __init__(self) -> None:
        self._party: Party | None = None
        self._version = 0
        self._entries: list[Entry] = []

    def keep(self, play: Play) -> None:
        """Of a rule set's move that is committed. Other moves also write to rows that the party does not hold."""
        game, key, state = play.result
        game.states[key] = state
        self._party, self._version, self._entries = play.party, play.campaign.version, play.entries

    def _at(self, version: int, campaign: Campaign) -> Party:
        if self._party is None or self._version != version:
            self._party = None
            return Party(campaign)
        self._party.campaign = campaign
        return self._party

    def to_show(self, campaign: Campaign) -> Party:
        return self._at(campaign.version, campaign)

    def to_change(self, campaign: Campaign) -> Party:
        """Given the campaign from `changing`. A move may fail half made, so nothing is remembered until it is kept."""
        party, self._party = self._at(campaign.version - 1, campaign), None
        return party

    def entries(self, after: int, until: int) -> list[Entry] | None:
        """Those that were written between two versions, if the last move is all that lies between."""
        return self._entries if self._party and after + 1 == until == self._version else None

"""What to do with an absent player's hero."""

from campaign.models import Kind
from characters.cast import find_player
from combat.encounters import check_room
from combat.moves.base import TableMove
from combat.play import Play


class Bench(TableMove):
    hero: str
    benched: bool

    def apply(self, play: Play) -> None:
        hero = play.hero(self.hero)
        if hero.benched == self.benched:
            return
        if not self.benched:
            check_room(play.party.game(play.party.group_of(hero)), 1)
        hero.benched = self.benched
        play.write(Kind.NOTICE, f"{hero.name} {'goes to' if self.benched else 'is back from'} the bench.", hero)


class Lend(TableMove):
    """Until the episode ends, or the referee names nobody."""

    hero: str
    player: str = ""

    def apply(self, play: Play) -> None:
        hero = play.hero(self.hero)
        borrower = find_player(play.campaign, self.player)
        if hero.lent_to == borrower:
            return
        hero.lent_to = borrower
        deed = f"is lent to {borrower.name} for the night" if borrower else "is no longer on loan"
        play.write(Kind.NOTICE, f"{hero.name} {deed}.", hero)

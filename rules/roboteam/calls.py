"""Before the dice: a test is called for or asked for, offered aid, or called off."""

from pydantic import Field

from rules.events import listed
from rules.protocol import Move
from rules.refusal import Refusal
from rules.roboteam.ratings import RATINGS, Rating
from rules.roboteam.sheets import STATS, Stat
from rules.roboteam.state import (
    Hero,
    Request,
    TeamTurn,
    Test,
    able_hero,
    answering,
    own_hero,
)
from rules.roboteam.terms import no_aid
from rules.roboteam.waiting import open_test
from rules.schema import Ids, Line
from rules.state import stale

MOST_OPEN = 5  # for one hero


def _open(turn: TeamTurn, heroes: list[Hero], stat: Stat, rating: Rating, reason: str) -> None:
    tests = turn.state.table.tests
    for hero in heroes:
        if sum(test.hero == hero.id for test in tests) >= MOST_OPEN:
            raise Refusal(f"{hero.name} has {MOST_OPEN} tests waiting already, which is the most.")
        tests.append(Test(prompt=turn.new_prompt(), hero=hero.id, stat=stat, rating=rating, reason=reason))
    why = f" ({reason})" if reason else ""
    who = listed([hero.name for hero in heroes])
    turn.note("test", f"The Mentor sets {who} a test: {RATINGS[rating]} {STATS[stat]}{why}.")


class CallTest(Move):
    referee_only = True
    heroes: Ids = []
    stat: Stat = Field(title="The stat")
    rating: Rating
    reason: Line = ""

    def apply(self, turn: TeamTurn) -> None:
        if not self.heroes:
            raise Refusal("Pick at least one hero to test.")
        _open(turn, [able_hero(turn, id) for id in dict.fromkeys(self.heroes)], self.stat, self.rating, self.reason)


class AskTest(Move):
    """A second request takes the place of the first."""

    hero: str
    stat: Stat

    def apply(self, turn: TeamTurn) -> None:
        hero, table = own_hero(turn, self.hero), turn.state.table
        table.requests = [request for request in table.requests if request.hero != hero.id]
        table.requests.append(Request(prompt=turn.new_prompt(), hero=hero.id, stat=self.stat))
        turn.note("test", f"{hero.name} asks to test {STATS[self.stat]}.", hero)


class RateTest(Move):
    referee_only = True
    prompt: str
    rating: Rating | None = None  # None turns the request down

    def apply(self, turn: TeamTurn) -> None:
        request = answering(turn.state.table.requests, self.prompt)
        turn.state.table.requests.remove(request)
        hero = able_hero(turn, request.hero)
        if self.rating:
            _open(turn, [hero], request.stat, self.rating, "")
        else:
            turn.note("test", f"The Mentor sets {hero.name} no test.", hero)


class OfferAid(Move):
    prompt: str
    hero: str
    offered: bool = True

    def apply(self, turn: TeamTurn) -> None:
        helper, test = own_hero(turn, self.hero), open_test(turn, self.prompt)
        if reason := no_aid(turn.state, test, helper):
            raise Refusal(reason)
        if self.offered == (helper.id in test.offers):
            raise stale()
        test.offers = [*test.offers, helper.id] if self.offered else [id for id in test.offers if id != helper.id]
        deed = "offers to aid" if self.offered else "no longer aids"
        turn.note("aid", f"{helper.name} {deed} {turn.state.heroes[test.hero].name}.", helper)


class DropTest(Move):
    """The Mentor calls a test off. For a foe's, that ends its tests of this hero."""

    referee_only = True
    prompt: str

    def apply(self, turn: TeamTurn) -> None:
        test = open_test(turn, self.prompt)
        turn.state.table.tests.remove(test)
        hero = turn.state.heroes[test.hero]
        turn.note("test", f"The Mentor calls off {hero.name}’s {STATS[test.stat]} test.", hero)

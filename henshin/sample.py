"""The sample campaign. Its episodes are played through the same moves as any other's."""

from datetime import timedelta
from itertools import count
from random import Random
from typing import Any

from django.utils import timezone

from campaign import marks
from campaign.changes import changing
from campaign.members import create_campaign
from campaign.models import Campaign, Member, NextEpisode, Role, User
from campaign.reading import caught_up
from characters import bestiary, creation
from characters.models import Character
from combat.game import Game
from combat.models import Encounter
from combat.moves import make_move
from henshin.sample_cast import HEROES
from henshin.sample_setting import write_setting
from rules.board import Board
from rules.dice import Dice
from rules.protocol import AnyRuleSet
from rules.roboteam import ROBOTEAM
from rules.shojo import SHOJO

NAME = "Dark Predators"


class _Evening:
    """The referee at the table, with dice that fall the same way every time."""

    def __init__(self, referee: Member) -> None:
        self.referee, self.campaign = referee, referee.campaign
        self.dice, self._keys = Dice(Random(3)), count()

    def move(self, move: str, /, **typed: Any) -> None:
        make_move(self.referee, move, typed, f"sample-{next(self._keys):04}", self.dice)

    def say(self, voice: str, text: str, to: str = "") -> None:
        self.move("post", voice=voice, text=text, to=to)

    def prepare(self, name: str, notes: str, *foes: tuple[str, int, str], **setup: Any) -> Encounter:
        game = self.campaign.foes.get(name=foes[0][0]).rule_set
        encounter = self.campaign.encounters.create(rule_set=game, name=name, notes=notes, setup=setup)
        for foe, copies, visibility in foes:
            source = self.campaign.foes.get(name=foe)
            self.move("add-foe", encounter=encounter.pk, foe=source.pk, count=copies, visibility=visibility)
        return encounter

    def board(self, rules: AnyRuleSet = SHOJO) -> Board:
        self.campaign.refresh_from_db()
        return rules.board(Game(self.campaign).state(rules), True)

    def take_tests(self) -> None:
        """Each hero rolls, and after a failure spends Booster if that is enough, or else takes the fatigue."""
        while prompt := next((prompt for prompt in self.board(ROBOTEAM).prompts if prompt.default), None):
            roller = next((roller for roller in prompt.detail.rollers if roller.can_boost), None)
            boost = ("boost", {"prompt": prompt.id, "hero": roller.id, "points": roller.short}) if roller else None
            name, values = boost or prompt.default or ("", {})
            self.move(f"roboteam.{name}", **values)

    def accept_shares(self) -> None:
        for prompt in self.board().prompts:
            if prompt.kind == "share":
                self.move("shojo.share", prompt=prompt.id)

    def round(self) -> None:
        self.move("shojo.roll", prompt=self.board().stage.prompt)

    def fight_it_out(self, encounter: Encounter, won: str) -> None:
        while not (verdict := self.board().stage.verdict):
            self.round()
        outcome = f"The heroes win. {won}" if verdict == "won" else "The heroes fall."
        self.move("end-fight", encounter=encounter.pk, outcome=outcome)


def _first_episode(table: _Evening, mika: str, teo: str, noor: str, yui: str) -> None:
    table.move("start-episode", title="Something in the Lower Levels")
    table.say(
        "scene",
        "The City: one dome, a billion people, and machines that see to everything. On Level 9, where the misfits "
        "end up, the lights have been going out one street at a time.",
    )
    table.say(mika, "Three fires in a week, and every one of them cold by the time we got there.")
    table.move(
        "shojo.call-check",
        heroes=[teo],
        ability="sensei",
        how="roll",
        modifier=5,
        reason="he has the plans",
        difficulty=15,
    )
    table.say("narration", "The cables did not burn. Something bit through them, and it came in from outside the dome.")
    table.say(yui, "Nothing comes in from outside. That is the whole point of a dome.")
    drones = table.prepare("Static in the Arcade", "Only Mika and Yui are inside.", ("Static Drones", 1, "secret"))
    table.move("start-fight", encounter=drones.pk)
    table.say("narration", "In the arcade every screen goes to snow, and the snow climbs out.")
    table.move("roboteam.send-mooks", foe=drones.fighters.get().figure_id, heroes=[mika, yui])
    table.take_tests()
    table.move("end-fight", encounter=drones.pk, outcome="The heroes win. Somebody pulls the plug.")
    table.move("roboteam.rest")
    ambush = table.prepare(
        "Ambush on Level 9", "She wants to see what they can do.", ("Madame Mirage", 1, "secret"),
        ("Shade Trooper", 3, "open"), gate="unhurt",
    )  # fmt: skip
    table.move("start-fight", encounter=ambush.pk)
    table.say("narration", "Every shop window shows the same woman, smiling. One of her steps out of the glass.")
    table.move("shojo.transform-all", form="henshin")
    table.round()
    table.say(noor, "Get behind me, all of you!")
    table.fight_it_out(ambush, "Mirage shatters, laughing, and leaves a service key behind.")
    table.say("scene", "The key opens a hatch that is on no map. Beyond it there is wind, and a smell of rain.")
    table.say(teo, "The City says this door does not exist. I asked it twice.")
    table.say("narration", "The City’s AI knows about the hatch, and is lying to protect someone.", to="referee")
    table.move("roboteam.rest")
    table.move("end-episode", episode=table.campaign.episode_id)


def _look_back(table: _Evening) -> None:
    """What the table adds to the first episode afterwards. Its stars go into the second's recap."""
    campaign = table.campaign
    campaign.episodes.update(
        synopsis="Cold fires lead four misfits down to Level 9, where a woman in the shop windows has been waiting "
        "to see what they can do. She leaves them a key to a door that the City swears is not there.",
        focus=campaign.characters.get(name__startswith="Noor").pk,
    )
    seats = list(campaign.members.order_by("pk"))
    for words, fans in (("Get behind me", seats), ("The City says this door", seats[:2])):
        entry = campaign.entries.get(text__startswith=words)
        for seat in fans:
            marks.set_star(seat, entry, True)
    marks.comment(seats[0], entry, "Ask it a third time, and it may answer.")


def _plan_the_third(campaign: Campaign) -> None:
    NextEpisode.objects.create(
        campaign=campaign,
        title="What the City Knows",
        date=timezone.localdate() + timedelta(days=7),
        notes="Open on the hatch. The AI confesses only if Teo asks it a third time.",
        focus=campaign.characters.get(name__startswith="Teo").pk,
    )
    campaign.encounters.filter(name="The Tyrant Wakes").update(planned_for=3)


def _second_episode(table: _Evening, mika: str, noor: str) -> None:
    table.move("start-episode", title="The Crack in the Sky")
    table.say(
        "scene",
        "The sirens stop. Something leans on the dome, and the dome leans back. The Warriors of the Wasteland are "
        "an hour away, on the far side of the wilderness.",
    )
    table.say(mika, "Then it’s us.")
    table.prepare("The Tyrant Wakes", "Let them lose a round apart first.", ("Tyrant of the Waste", 1, "secret"))
    table.prepare(
        "Mooks in the Mall", "Shuffle their tests.", ("Chrome Guard", 1, "secret"), ("The Better You", 1, "hidden")
    )
    gate = table.prepare(
        "Battle at the North Gate", "Reveal the heron when the Breaker is reeling.", ("Dome Breaker", 1, "secret"),
        ("Storm Heron", 1, "hidden"), may_merge=True,
    )  # fmt: skip
    table.move("start-fight", encounter=gate.pk)
    table.move("shojo.transform-all", form="mecha")
    table.round()
    table.accept_shares()
    table.say(noor, "If that gate goes, so does the park. Hold it here!")


def _hero(table: _Evening, hero: dict[str, Any], with_player: bool) -> Character:
    player = None
    if with_player:
        name = f"{hero['name'].split()[0]}’s player"
        player = table.campaign.members.create(user=User.objects.create(name=name), name=name, role=Role.PLAYER)
    creation.roll_dice(table.referee, ROBOTEAM, table.dice)
    totals = sorted(getattr(creation.rolled(table.referee, ROBOTEAM), "totals", ()), reverse=True)
    placed = dict(zip(hero["best first"].split(), totals, strict=True))
    character = creation.build(table.referee, player, {**hero, ROBOTEAM.key: hero[ROBOTEAM.key] | placed})
    character.background = hero["background"]
    character.sheets[SHOJO.key] |= hero["mecha"]
    character.save()
    return character


def create_sample(owner: User, with_players: bool) -> Campaign:
    campaign = create_campaign(
        owner, NAME, [SHOJO.key, ROBOTEAM.key], {ROBOTEAM.key: {"theme": "Guardians of the dome"}}
    )
    with changing(campaign.pk) as campaign:
        bestiary.stock(campaign)
        table = _Evening(campaign.members.get(user=owner))
        mika, teo, noor, yui = (_hero(table, hero, with_players).figure_id for hero in HEROES)
        write_setting(table.referee)
        _first_episode(table, mika, teo, noor, yui)
        _look_back(table)
        _second_episode(table, mika, noor)
        _plan_the_third(campaign)
        campaign.members.update(read_to=caught_up(campaign))
    return campaign

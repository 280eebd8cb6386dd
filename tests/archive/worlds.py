"""Campaigns made by seeded random play, with something in every table that an export holds."""

from contextlib import suppress
from datetime import date
from io import BytesIO
from random import Random

from PIL import Image

from campaign import members
from campaign.changes import changing
from campaign.models import Campaign, Comment, NextEpisode, Role, Star, User
from characters import bestiary, creation
from combat.moves import make_move
from henshin.data.bin import remove_for_good
from rules.dice import Dice
from rules.refusal import Refusal
from rules.registry import RULE_SETS
from tests.playing import new_key, table_of
from tests.rules.anime2030 import random_play as anime2030
from tests.rules.ninja import random_play as ninja
from tests.rules.roboteam import random_play as roboteam

WORDS = '戦隊 “Shōjo” 🦖 \\u0000 <b>"h1"</b>\nf1'


def webp(colour="red", size=(8, 8)):
    Image.new("RGB", size, colour).save(encoded := BytesIO(), "WEBP")
    return encoded.getvalue()


def _shojo(random, board):
    heroes, pick = [id for id in board.cards if id.startswith("h")], random.choice
    return pick(
        [("roll", {"prompt": board.stage.prompt if board.stage else ""})] * 4
        + [
            ("transform-all", {"form": pick(["henshin", "mecha"])}),
            ("merge", {"pilots": board.stage.pilots if board.stage else []}),
            ("call-check", {"heroes": heroes, "ability": "any", "how": "ask", "reason": "h1"}),
            ("check", {"hero": pick(heroes), "ability": "attack", "reason": "f1"}),
            ("place", {"fighter": pick(list(board.cards)), "place": pick(["1", "2"])}),
        ]
    )


def _ranger(random, board):
    id = random.choice(list(board.cards))
    detail = board.cards[id].detail
    if detail.ranger and not detail.ranger.morphed:
        return "morph", {"hero": id}
    action = random.choice(detail.numbers.actions)
    return "act", {"fighter": id, "action": action.key, "targets": detail.targets.get(action.key, [])[:1]}


_MOVES = {
    "shojo": _shojo,
    "roboteam": roboteam.any_move,
    "ranger": _ranger,
    "ninja": lambda random, board: (
        ninja.offered(random, random.choice(board.prompts))
        if board.prompts and random.random() < 0.7
        else ninja.anything(random, board)
    ),
    "anime2030": lambda random, board: (
        anime2030.offered_move if board.prompts and random.random() < 0.7 else anime2030.free_move
    )(random, board),
}


class World:
    """Some names and words are just like figures' ids, which an export changes."""

    def __init__(self, seed, games, moves=25):
        self.random = Random(seed)
        self.dice = Dice(self.random)
        self.campaign = campaign = members.create_campaign(User.objects.create(name="Referee"), "Neon Guard", games, {})
        self.referee = campaign.members.get()
        self.player, self.friend, left = (
            campaign.members.create(user=User.objects.create(name=name), name=name, role=Role.PLAYER)
            for name in ("Player", "Friend", "Leaver")
        )
        bestiary.stock(campaign)
        cast = {"h2": self.player, "f1": self.friend, "Mika": None, "Retired": left}
        self.heroes = [creation.roll(self.referee, seat, self.dice, name) for name, seat in cast.items()]
        campaign.characters.filter(name="h2").update(picture=self.picture(), background=WORDS, notes="h1", tactics="f1")
        campaign.foes.update(picture=self.picture("green"))
        members.leave(left)
        self.move("start-episode", title="Pilot")
        self.write()
        if seed % 2:
            self.move("split-party", heroes=[self.heroes[2].figure_id], name="f1")
        for game in games:
            self.fight(game, moves)
            self.move("end-fight", encounter=self.table.fight.pk, outcome="f1")
        self.move("end-episode", episode=self.table.episode.pk)
        campaign.characters.filter(name="Retired").update(binned=True)
        with changing(campaign.pk):
            remove_for_good(self.referee, "character", self.heroes.pop().pk)
        self.move("start-episode", title="Part two")
        NextEpisode.objects.create(campaign=campaign, title="Next", date=date(2030, 1, 2), focus=self.heroes[0].pk)
        with suppress(Refusal):  # They may have died.
            self.move("lend", hero=self.heroes[0].figure_id, player=str(self.friend.pk))
        self.fight(self.random.choice(games), moves)
        self.move("post", self.friend, text="/roll 3d6kh2+1 h1")
        self.move("set-away", self.friend, away=True)
        self.move("set-deadline", minutes=1440)

    @property
    def table(self):
        return table_of(self.campaign.pk)

    def picture(self, colour="red"):
        return self.campaign.pictures.create(data=webp(colour))

    def move(self, move, seat=None, /, **typed):
        make_move(seat or self.referee, move, typed, new_key(), self.dice)

    def fight(self, game, moves):
        encounter, pick = self.campaign.encounters.create(rule_set=game, name="h1", notes=WORDS), self.random.choice
        foes = list(self.campaign.foes.filter(rule_set=game))
        self.move("make-up-foe", encounter=encounter.pk, name="h1", sheet=pick(foes).sheet, visibility="open")
        self.move("start-fight", encounter=encounter.pk)
        for visibility in ("secret", "hidden"):
            self.move("add-foe", encounter=encounter.pk, foe=pick(foes).pk, visibility=visibility)
        for _ in range(moves):
            table = self.table
            board = table.boards[game]
            defaults = [prompt.default for prompt in board.prompts if prompt.default]
            with suppress(Refusal):
                if self.random.random() < 0.05:
                    self.move("undo", step=table.undo.pk) if table.undo and table.undo.label[:5] != "Start" else None
                    continue
                ask = not defaults or self.random.random() < 0.7
                name, typed = _MOVES[game](self.random, board) if ask else pick(defaults)
                self.move(f"{game}.{name}", **typed)

    def write(self):
        campaign, hero, by = self.campaign, self.heroes[0], {"author": self.player}
        self.move("post", text=WORDS, voice="scene")
        self.move("post", text="Psst", to=str(self.friend.pk))
        self.move("post", self.player, text="First", voice=hero.figure_id)
        said = campaign.entries.latest("pk")
        self.move("edit-post", self.player, entry=said.pk, text="h1")
        self.move("post", self.friend, text="Agreed", reply_to=said.pk)
        Star.objects.create(entry=said, member=self.friend)
        Comment.objects.create(entry=said, text=WORDS, binned_by=self.referee, **by)
        campaign.episodes.update(synopsis=WORDS, recap=WORDS, notes=WORDS, focus=hero.pk)
        for game, sheet in [("", {"name": "Once", "colour": "#123456"}), *hero.sheets.items()]:
            hero.versions.create(rule_set=game, sheet=sheet, player=self.player, episode=said.episode, **by)
        note = campaign.notes.create(number=3, title="Harbour", former_titles=["Docks"], text=WORDS, aside="f1", **by)
        note.versions.create(part="aside", text="Draft", secret=True, **by)
        note.pictures.create(number=1, picture=self.picture("blue"), thumbnail=self.picture("navy"), caption="Map")
        shown = {"note": 3, "picture": 1, "title": "Map", "version": 1}
        Campaign.objects.filter(pk=campaign.pk).update(handout=shown)
        campaign.encounters.create(rule_set=campaign.rule_sets[0], name="Later", planned_for=3, binned=True)


assert set(_MOVES) == set(RULE_SETS), "Every game needs a way to be played at random."

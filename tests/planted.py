"""A campaign in mid-fight, with a secret planted in every place that can hold one."""

import re
from random import Random
from types import SimpleNamespace

from django.conf import settings
from django.test import Client

from campaign import marks
from campaign.members import create_campaign
from campaign.models import NextEpisode, Role, User
from characters import creation, versions
from combat.moves import make_move
from rules.dice import Dice
from tests.planted_notes import SECRETS_IN_NOTES, plant_notes
from tests.playing import new_key, table_of

VISITORS = ["signed out", "outsider", "spectator", "player", "referee"]

# A number's last digits are left open, so that a total or a wounded Stamina is caught as the score itself is.
SECRETS = {
    **SECRETS_IN_NOTES,
    "a hidden foe": "Lurkerzz",
    "a hidden foe's score": r"\b824,?\d{3}\b",
    "a secret foe's Attack": r"\b731,?\d{3}\b",
    "a secret foe's second Attack": r"\b376,?\d{3}\b",
    "a secret foe's Defence": r"\b642,?\d{3}\b",
    "a secret foe's Stamina": r"\b553,?\d{3}\b",
    "a secret foe's ability": "Clawzz",
    "a secret foe's second ability": "Tailzz",
    "a secret foe's tags": "Tagzz",
    "a secret ally's numbers": r"\b465,?\d{3}\b",
    "a secret foe's tactics": "Plotzz",
    "an open foe's tactics": "Ployzz",
    "tactics on a hero's card": "Weaknesszz",
    "the live fight's notes": "Twistzz",
    "an encounter in preparation": "Finalezz",
    "its notes": "Schemezz",
    "its foe": "Bosszz",
    "the bestiary": "Beastzz",
    "referee-only text": "Asidezz",
    "a secret /roll": "Fudgezz",
    "a secret check": "Noticezz",
    "an undone secret check": "Regretzz",
    "a whisper to another player": "Psstzz",
    "another player's whisper": "Confesszz",
    "another player's notes": "Diaryzz",
    "the notes of a hero on loan": "Journalzz",
    "a comment on a secret": "Remarkzz",
    "a removed comment": "Retractzz",
    "an episode's notes": "Cuezz",
    "the next episode's notes": "Sequelzz",
    "the next episode's recap": "Rerunzz",
    "what a hero's notes said before it was handed over": "Erasedzz",
    "a hidden foe's picture": "HiddenPixelszz",
    "the picture of a foe in preparation": "PreparedPixelszz",
    "a picture in the bestiary": "BestiaryPixelszz",
}


def secrets_in(text):
    text = re.sub(r"(?<=:\d\d)\.\d{6}", "", text)  # A time's microseconds can be any number.
    return {name for name, pattern in SECRETS.items() if re.search(pattern, text)}


def live_pages(world):
    """Every kind of page that follows live, and a region of it that the referee gets."""
    return {
        "table": "roster",
        "table:player": "stage",
        "log": "voices",
        "cast": "cast",
        "members": "member-list",
        **{f"{page}:{number}": page for page in ("note", "editor") for number in (1, 2)},
        "episodes": "episodes",
        "episode:1": "title-card",
        f"sheet:{world.own_hero}": "sheet",
        f"sheet:{world.other_hero}": "sheet",
        f"sheet:{world.lent_hero}": "sheet",
        f"foe:{world.foe}": "foe",
        f"encounter:{world.fight}": "encounter",
        f"encounter:{world.prepared}": "encounter",
    }


def session_of(user):
    client = Client()
    client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
    return client.cookies[settings.SESSION_COOKIE_NAME].value


def plant():
    """Return the ids of what was made, and a session for each visitor."""
    campaign = create_campaign(User.objects.create(name="Referee"), "Neon Guard", ["shojo"], {})
    referee, dice = campaign.members.get(), Dice(Random(1))
    player, friend, spectator = (
        campaign.members.create(user=User.objects.create(name=name), name=name, role=role)
        for name, role in [("Player", Role.PLAYER), ("Friend", Role.PLAYER), ("Spectator", Role.SPECTATOR)]
    )

    def move(move, /, seat=referee, **typed):
        make_move(seat, move, typed, new_key(), dice)

    def write(row, **columns):
        type(row).objects.filter(pk=row.pk).update(**columns)

    def picture(data):
        return campaign.pictures.create(data=data)

    def make_up(encounter, name, visibility, sheet, ally=False, **columns):
        move("make-up-foe", encounter=encounter.pk, name=name, visibility=visibility, sheet=sheet, ally=ally)
        write(encounter.fighters.last(), **columns)
        return encounter.fighters.last()

    own, other, lent = (creation.roll(referee, seat, dice) for seat in (player, friend, friend))
    write(own, tactics="Weaknesszz", sheets={"shojo": {"attack": 999_000, "defence": 300_000, "stamina": 50}})
    write(other, notes="Diaryzz")
    write(lent, notes="Journalzz")
    foe = campaign.foes.create(rule_set="shojo", name="Beastzz", colour="#c79bff", sheet={})
    write(foe, picture=picture(b"BestiaryPixelszz"))
    prepared = campaign.encounters.create(rule_set="shojo", name="Finalezz", notes="Schemezz")
    boss = make_up(prepared, "Bosszz", "open", {}, picture=picture(b"PreparedPixelszz"))

    move("start-episode", title="Pilot")
    notes = plant_notes(referee, player)
    move("lend", hero=lent.figure_id, player=str(player.pk))
    fight = campaign.encounters.create(rule_set="shojo", name="Ambush", notes="Twistzz")
    move("start-fight", encounter=fight.pk)
    sheet = {"score": 731_100, "second": 376_100, "defence": 642_100, "stamina": 553_500}
    sheet |= {"score_name": "Clawzz", "second_name": "Tailzz"}
    secret = make_up(fight, "Mirage", "secret", sheet, tags="Tagzz", tactics="Plotzz", picture=picture(b"Shown"))
    hidden = make_up(fight, "Lurkerzz", "hidden", {"score": 824_100}, picture=picture(b"HiddenPixelszz"))
    make_up(fight, "Trooper", "open", {"stamina": 40}, tactics="Ployzz")
    make_up(fight, "Stranger", "secret", {"score": 465_100, "stamina": 465_500}, ally=True, tags="Tagzz")
    move("shojo.transform-all", form="henshin")
    for round in (1, 2, 3):
        choice = table_of(campaign.pk).pieces[secret.figure_id].card.detail.choices[round == 2]
        move("shojo.choose", fighter=secret.figure_id, ability=choice.key, round=round)
        move("shojo.roll", prompt=table_of(campaign.pk).boards["shojo"].stage.prompt)
    move("edit-foe", encounter=fight.pk, fighter=secret.figure_id, sheet={**sheet, "score": 731_200})
    move("shojo.set-stamina", fighter=secret.figure_id, stamina=553_100)
    move("shojo.heal", fighter=hidden.figure_id)
    for name in ("undo",) * 3 + ("redo",) * 3:
        move(name, step=getattr(table_of(campaign.pk), name).pk)

    move("post", text="Asidezz", voice="narration", to="referee")
    move("post", text="/roll d20 Fudgezz", to="referee")
    move("post", text="Psstzz", to=str(friend.pk))
    move("post", seat=friend, text="Confesszz", to="referee")
    for reason in ("Noticezz", "Regretzz"):
        move("shojo.call-check", heroes=[own.figure_id], ability="attack", how="secret", reason=reason)
    move("undo", step=table_of(campaign.pk).undo.pk)

    campaign.refresh_from_db()
    for entry in campaign.entries.filter(secret=True):
        marks.set_star(referee, entry, True)
        marks.comment(referee, entry, "Remarkzz")
    opening = campaign.entries.earliest("pk")
    opening.comments.create(author=friend, text="Retractzz", binned_by=friend)
    write(campaign.episode, notes="Cuezz")
    NextEpisode.objects.create(campaign=campaign, notes="Sequelzz", recap="Rerunzz")
    own.versions.create(sheet=versions.current(own, "") | {"notes": "Erasedzz"}, author=referee)
    binned = campaign.characters.create(name="Retired", colour="#ff5468", player=player, binned=True)

    users = {"outsider": User.objects.create(name="Outsider")}
    users |= {seat.role: seat.user for seat in (spectator, player, referee)}
    return SimpleNamespace(
        campaign=campaign.pk,
        sessions={"signed out": "", **{name: session_of(user) for name, user in users.items()}},
        cookies=[settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME],
        invite=campaign.invites.get().token,
        **notes,
        referee=referee.pk,
        player=player.pk,
        friend=friend.pk,
        own_hero=own.pk,
        other_hero=other.pk,
        lent_hero=lent.pk,
        binned_hero=binned.pk,
        foe=foe.pk,
        fight=fight.pk,
        prepared=prepared.pk,
        fighters=[hidden.pk, secret.pk, boss.pk],
        entries=[
            *campaign.entries.filter(secret=True).values_list("pk", flat=True),
            campaign.entries.earliest("pk").pk,
        ],
        pictures=list(campaign.pictures.values_list("pk", flat=True)),
    )

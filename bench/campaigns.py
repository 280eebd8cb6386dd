"""The sample campaign, and the same with a long past. Django must be set up first."""

from random import Random
from typing import Any, TypeVar

from django.db import transaction
from django.db.models import F, Model

from campaign.models import Campaign, Entry, Episode, Kind, User
from campaign.models.campaigns import Receipt
from characters import bestiary, creation
from characters.cast import at_the_table
from characters.models import Character
from combat.game import Game
from combat.models import Encounter, Fighter, Step
from henshin.sample import create_sample
from henshin.search import index
from rules import names
from rules.dice import Dice
from rules.registry import RULE_SETS

from bench.world import move  # isort: skip

EPISODES, ENTRIES, CHARACTERS = 100, 100_000, 500
M = TypeVar("M", bound=Model)


def sample() -> Campaign:
    campaign = create_sample(User.objects.create(name="Referee", is_owner=True), with_players=True)
    index.rebuild(campaign)
    return campaign


def _copy(row: M, **changes: Any) -> M:
    values = {field.attname: getattr(row, field.attname) for field in row._meta.fields if not field.primary_key}
    return type(row)(**(values | changes))


def _retell(model: Episode, number: int, length: int, guests: list[Character], random: Random) -> None:
    """An episode like the model, whose ordinary lines are repeated to this length and shared with some guests."""
    episode = _copy(model, number=number, season=(number - 1) // 13 + 1, title=f"The Return of {guests[0].name}")
    episode.save()
    told = list(model.entries.order_by("pk"))
    fights = {}
    for fight in Encounter.objects.filter(pk__in={entry.fight for entry in told}):
        fights[fight.pk] = again = _copy(fight)
        again.save()
        Fighter.objects.bulk_create(
            _copy(foe, encounter_id=again.pk, debut_id=episode.pk) for foe in fight.fighters.all()
        )
    frames = (Kind.EPISODE, Kind.FIGHT, Kind.OUTCOME, Kind.SCENE)
    ordinary = [entry for entry in told if entry.kind not in frames and not (entry.beat or entry.marked)]
    entries = []
    for entry in sorted(told + random.choices(ordinary, k=length - len(told)), key=lambda entry: entry.pk):
        fight_id = fights[entry.fight].pk if entry.fight else None
        who = entry.character and random.choice([entry.character, random.choice(guests).pk])
        entries.append(_copy(entry, episode_id=episode.pk, fight=fight_id, character=who, marked=0))
    Entry.objects.bulk_create(entries)


@transaction.atomic
def large() -> Campaign:
    """The sample's two episodes are its last. Its four heroes are at the table, and all the others have retired."""
    random, owner = Random(1), User.objects.create(name="Referee", is_owner=True)
    past = create_sample(owner, with_players=True)
    model, heroes = past.episodes.get(number=1), list(past.characters.all())
    played = list(past.episodes.values_list("pk", flat=True))
    guests = Character.objects.bulk_create(
        _copy(random.choice(heroes), name=names.roll_name(Dice(random)), retired=True, player_id=None)
        for _ in range(CHARACTERS - len(heroes))
    )
    count, left = EPISODES - 2, ENTRIES - past.entries.count()
    for number in range(count):
        length = left // count + (number < left % count)
        _retell(model, number + 3, length, guests[number::count], random)
    step = past.steps.filter(keyframe=[]).latest("pk")
    steps = Step.objects.bulk_create(_copy(step, encounter_id=None, final=True) for _ in range(ENTRIES // 2))
    Receipt.objects.bulk_create(Receipt(campaign=past, key=f"earlier-{step.pk}") for step in steps)

    # The present is played after all that, so that its rows are the latest, and then takes the past as its own.
    campaign = create_sample(owner, with_players=True)
    seats = dict(zip(past.members.order_by("pk"), campaign.members.order_by("pk"), strict=True))
    retold = past.entries.filter(episode__isnull=False).exclude(episode__in=played)
    for was, now in seats.items():
        retold.filter(author=was).update(author=now)
    for before, after in zip(heroes, campaign.characters.all(), strict=True):
        retold.filter(character=before.pk).update(character=after.pk)
    campaign.episodes.update(number=F("number") + count, season=count // 13 + 1)
    Episode.objects.filter(pk__in=played).update(number=F("number") + 1000)
    Encounter.objects.filter(pk__in=retold.values("fight")).update(campaign=campaign)
    retold.update(campaign=campaign)
    for episode in past.episodes.exclude(pk__in=played):
        Episode.objects.filter(pk=episode.pk).update(campaign=campaign, number=episode.number - 2)
    past.characters.filter(retired=True).update(campaign=campaign)
    past.steps.filter(pk__gte=steps[0].pk).update(campaign=campaign)
    Receipt.objects.filter(key__startswith="earlier-").update(campaign=campaign)
    past.members.update(removed=True)
    index.rebuild(campaign)
    assert (campaign.episodes.count(), campaign.entries.count()) == (EPISODES, ENTRIES)
    return campaign


def start_fight(campaign: Campaign, game: str) -> None:
    """Switch the campaign to one game, and set its heroes against two of that game's first ready-made foe."""
    campaign.refresh_from_db()
    referee, rules = campaign.members.earliest("pk"), RULE_SETS[game]
    if fight := Game(campaign).encounter:
        move(referee, "end-fight", encounter=fight.pk)
    Campaign.objects.filter(pk=campaign.pk).update(rule_sets=[game])
    campaign.refresh_from_db()
    bestiary.stock(campaign)
    for hero in at_the_table(campaign):
        if game not in hero.sheets:
            creation.roll_sheet(referee, hero, rules, Dice(Random(hero.name)))
    move(referee, "quick-fight", game=game)
    foe = campaign.foes.filter(rule_set=game).earliest("pk")
    move(referee, "add-foe", encounter=campaign.encounters.latest("pk").pk, foe=foe.pk, count=2)

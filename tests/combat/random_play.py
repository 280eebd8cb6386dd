"""Random moves through the apps, and what to compare once they are undone."""

from campaign.models import Campaign, Kind
from combat.models import Fighter
from combat.moves import make_move
from tests.playing import new_key, table_of


def state_of(campaign):
    """All that play changes. An encounter that a move made stays in preparation once that move is undone."""
    return {
        "campaign": Campaign.objects.values("tables", "episode").get(pk=campaign.pk),
        "episodes": list(campaign.episodes.order_by("pk").values()),
        "heroes": list(campaign.characters.values()),
        "fights": list(campaign.encounters.exclude(status="prepared").values()),
        "fighters": list(Fighter.objects.filter(present=True).values()),
        "log": list(campaign.entries.filter(undone=False).exclude(kind=Kind.UNDO).order_by("pk").values_list("pk")),
    }


def travel(referee, way):
    """Undo or redo, and return the state that it leaves."""
    make_move(referee, way, {"step": getattr(table_of(referee.campaign_id), way).pk}, new_key())
    return state_of(referee.campaign)


def any_move(random, campaign, player):
    table, pick = table_of(campaign.pk), random.choice
    board, heroes = table.boards["shojo"], [id for id, piece in table.pieces.items() if piece.hero]
    hero, anyone, yes = pick(heroes), pick(list(table.pieces)), random.random() < 0.5
    moves = [
        ("end-episode", {"episode": table.episode.pk, "to_be_continued": yes})
        if table.episode
        else ("start-episode", {}),
        ("bench", {"hero": hero, "benched": random.random() < 0.3}),
        ("lend", {"hero": hero, "player": str(player.pk) if yes else ""}),
        ("post", {"text": "/roll 2d6"}),
        ("shojo.call-check", {"heroes": heroes, "ability": pick(["any", "sensei"]), "how": pick(["ask", "secret"])}),
        ("shojo.transform-all", {"form": pick(["henshin", "mecha", "mecha"])}),
        ("shojo.set-stamina", {"fighter": anyone, "stamina": random.randint(0, 6)}),
        ("shojo.heal", {}),
    ]
    answers = {"check": "answer-check", "sensei": "rule-on-sensei", "share": "share", "roll": "roll-side"}
    for prompt in board.prompts:
        if prompt.kind in answers:
            moves.append((f"shojo.{answers[prompt.kind]}", {"prompt": prompt.id, "ability": "sensei", "fit": "fully"}))
    if table.fight is None:
        return pick(moves + [("quick-fight", {"game": "shojo"})] * 12)
    there = {"encounter": table.fight.pk}
    foes = [id for id in table.pieces if id not in heroes]
    foe = {**there, "fighter": pick(foes or [""])}
    visibility = pick(["hidden", "secret", "open", "open"])
    arrival = {**there, "foe": pick(campaign.foes.all()).pk, "count": pick([1, 2]), "visibility": visibility}
    moves += [("shojo.roll", {"prompt": board.stage.prompt})] * 8 + [("add-foe", arrival)] * (2 if foes else 30)
    moves += [
        ("end-fight", there),
        ("remove-foe", foe),
        ("change-side", {**foe, "ally": yes}),
        ("reveal", {**foe, "visibility": visibility}),
        ("edit-foe", {**foe, "sheet": {"stamina": random.randint(1, 9), "kind": pick(["ordinary", "kaiju"])}}),
        ("shojo.merge", {"pilots": board.stage.pilots}),
        ("shojo.set-gate", {"gate": pick(["none", "unhurt", "round_out"])}),
        ("shojo.place", {"fighter": anyone, "place": pick(["1", "2", "aside"])}),
    ]
    return pick(moves)

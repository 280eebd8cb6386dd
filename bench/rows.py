"""What bench/features times: the addresses of the pages, and a typical move of each game."""

from typing import Any

from django.urls import reverse

from campaign.models import Campaign, ScreenLink
from characters.cast import at_the_table
from combat.game import Game
from combat.models import Status
from rules.registry import RULE_SETS


def pages(campaign: Campaign) -> dict[str, str]:
    """As the referee. The episode is the longest."""

    def url(name: str, *arguments: Any) -> str:
        return reverse(name, args=[campaign.pk, *arguments])

    hero, foe = at_the_table(campaign).earliest("pk").pk, campaign.foes.filter(rule_set="shojo").earliest("pk").pk
    fought, planned = (
        campaign.encounters.filter(status=Status.ENDED),
        campaign.encounters.filter(status=Status.PREPARED),
    )
    screen = ScreenLink.objects.get_or_create(campaign=campaign)[0]
    return {
        "Home": "/",
        "Dashboard": url("table"),
        "Player’s view": url("table") + "?as=player",
        "Log": url("log"),
        "Cast": url("cast"),
        "Sheet": url("sheet", hero),
        "Character’s page": url("career", hero),
        "Builder": url("builder"),
        "Bestiary": url("bestiary"),
        "Foe": url("foe", foe),
        "Workshop": url("foe-workshop", foe),
        "Encounters": url("encounters"),
        "Encounter": url("encounter", planned.earliest("pk").pk),
        "Odds": url("forecast"),
        "Guide": url("episodes"),
        "Episode": url("episode", 1),
        "Replay": url("replay", fought.latest("pk").pk),
        "Notes": url("notes"),
        "Note": url("note", 1),
        "Search, common word": url("search") + "?q=round",
        "Search, absent word": url("search") + "?q=戦隊",
        "Members": url("members"),
        "Settings": url("settings"),
        "Bin and export": url("data"),
        "Rules": url("rules", "shojo"),
        "Big screen": reverse("screen", args=[screen.token]),
        "Printed sheet": url("print-sheet", hero),
    }


def downloads(campaign: Campaign) -> dict[str, str]:
    """These hold all that they are of, so they grow with it."""
    return {
        "Episode as HTML": reverse("episode-html", args=[campaign.pk, 1]),
        "Season as Markdown": reverse("season-markdown", args=[campaign.pk, 1]),
        "Export": reverse("export-campaign", args=[campaign.pk]),
    }


def calls(campaign: Campaign) -> dict[str, str]:
    return {name: f"/api/v1/campaigns/{campaign.pk}/{name}" for name in ("table", "log", "characters", "encounters")}


def typical_move(campaign: Campaign, key: str) -> tuple[str, dict[str, Any]]:
    """One that rolls or deals damage, in the fight that `campaigns.start_fight` made."""
    campaign.refresh_from_db()
    state = Game(campaign).state(RULE_SETS[key])
    board, heroes, foes = RULE_SETS[key].board(state, True), list(state.heroes), list(state.foes)
    if key in ("shojo", "ninja"):
        return f"{key}.{'roll' if key == 'shojo' else 'play-round'}", {"prompt": board.stage.prompt}
    if key == "roboteam":
        return "roboteam.send-mooks", {"foe": foes[0], "heroes": heroes}
    if key == "ranger":
        return "ranger.act", {"fighter": foes[0], "action": "attack", "targets": heroes[:1]}
    turn = next(prompt for prompt in board.prompts if prompt.kind == "turn")
    return "anime2030.attack", {"prompt": turn.id, "attack": "1", "victim": (foes if turn.heroes else heroes)[0]}

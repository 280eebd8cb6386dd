"""Creating a campaign, and its settings."""

import json
from functools import lru_cache
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from markupsafe import Markup
from pydantic import Field

from campaign import log
from campaign.access import for_referees
from campaign.changes import changing
from campaign.forms import SchemaForm
from campaign.games import bestiary_wanted, heroes_wanted, settings_of
from campaign.members import create_campaign
from campaign.models import Campaign, Kind, Member, Site, User
from rules.registry import RULE_SETS
from rules.schema import Model, RequiredName


class Basics(Model):
    name: RequiredName = Field(title="Campaign name")


@lru_cache(maxsize=32)
def _as_stored(game: str, stored: str) -> Markup:
    """The fields of a game's house rules. Drawing them is most of what these pages would cost."""
    form = SchemaForm(RULE_SETS[game].settings, None, json.loads(stored), game)
    return Markup(render_to_string("campaign/house_rules.html", {"form": form}))


class CampaignForms:
    """The name and the choice of games, then a form of house rules for each game."""

    def __init__(self, request: HttpRequest, campaign: Campaign) -> None:
        data = request.POST if request.method == "POST" else None
        self.basics = SchemaForm(Basics, data, {"name": campaign.name, "rule_sets": campaign.rule_sets})
        self.basics.fields["name"].widget.attrs["autofocus"] = not campaign.name
        self.basics.fields["rule_sets"] = forms.MultipleChoiceField(
            label="Rule sets",
            choices=[(rules.key, rules.title) for rules in RULE_SETS.values()],
            widget=forms.CheckboxSelectMultiple,
            help_text="Turning one off hides its sheets and deletes nothing.",
            error_messages={"required": "Turn on at least one rule set."},
        )
        # A game that is turned off keeps the house rules that it had.
        on, self._stored = request.POST.getlist("rule_sets"), campaign.settings
        self.games = [
            (rules, SchemaForm(rules.settings, data if key in on else None, dict(settings_of(campaign, rules)), key))
            for key, rules in RULE_SETS.items()
        ]
        self.posted = [(rules, form) for rules, form in self.games if form.is_bound]

    @staticmethod
    def untouched(form: SchemaForm[Any]) -> Markup:
        return _as_stored(form.prefix, json.dumps(form.initial))

    def values(self) -> dict[str, Any] | None:
        if not all([self.basics.is_valid(), *(form.is_valid() for _, form in self.posted)]):
            return None
        return {
            "name": self.basics.value.name,
            "rule_sets": [rules.key for rules, _ in self.posted],
            "settings": self._stored | {rules.key: form.value.model_dump() for rules, form in self.posted},
        }


@login_required
def new_campaign(request: HttpRequest) -> HttpResponse:
    if not (isinstance(request.user, User) and Site.current().lets_start_campaigns(request.user)):
        raise PermissionDenied("Only the owner of this server, and those they choose, can start a campaign.")
    page = CampaignForms(request, Campaign(rule_sets=[key for key, rules in RULE_SETS.items() if rules.on_by_default]))
    if values := page.values():
        campaign = create_campaign(request.user, **values)
        if "bestiary" in request.POST:
            bestiary_wanted.send(Campaign, campaign=campaign)
        heroes_wanted.send(Campaign, seat=campaign.members.get(), games=request.POST.getlist("heroes"))
        return redirect("members", campaign.pk)
    return render(request, "campaign/new_campaign.html", {"forms": page})


@for_referees
def settings(request: HttpRequest, seat: Member) -> HttpResponse:
    page = CampaignForms(request, seat.campaign)
    if values := page.values():
        with changing(seat.campaign_id) as campaign:
            changed = any(form.value != settings_of(campaign, rules) for rules, form in page.posted)
            for field, value in values.items():
                setattr(campaign, field, value)
            campaign.save(update_fields=list(values))
            if changed:
                log.write(campaign, Kind.NOTICE, f"{seat.name} changed the house rules.")
        messages.success(request, "Settings saved.")
        return redirect("settings", seat.campaign_id)
    return render(request, "campaign/settings.html", {"seat": seat, "forms": page})

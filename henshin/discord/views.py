"""The referee's Discord page, and a person's choice to be mentioned."""

import re

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaign import log
from campaign.access import for_referees
from campaign.changes import changing, writing
from campaign.devices import signed_in
from campaign.models import Campaign, Kind, Member, User
from campaign.reading import caught_up
from characters.cast import players_of
from henshin.discord import wire, wording
from henshin.models import Mention, Webhook
from rules.refusal import Refusal
from rules.schema import plain


def _connect(campaign: Campaign, seat: Member, address: str) -> None:
    """A replacement takes over what its forerunner had yet to post. A first one starts from now."""
    parts = {"campaign": campaign, **wire.read_address(address)}
    if Webhook.objects.filter(**parts).update(stopped=False):
        return
    hook = Webhook(**parts)
    if old := Webhook.objects.select_for_update().filter(campaign=campaign).first():
        hook.entry, hook.outbox, hook.announced = old.entry, old.outbox, old.announced
        old.delete()
    else:
        log.write(campaign, Kind.NOTICE, f"{seat.name} connects this campaign to a Discord channel.")
        hook.entry = caught_up(campaign)
    greeting = wire.Message(text=f"**{wording.escaped(campaign.name)}** now posts here.", mentions=[])
    hook.outbox = [greeting, *(message for message in hook.outbox if message != greeting)]
    hook.save()


def _change(seat: Member, form: QueryDict) -> str:
    with changing(seat.campaign_id) as campaign:
        hook = Webhook.objects.filter(campaign=campaign)
        if "disconnect" in form:
            if hook.delete()[0]:
                log.write(campaign, Kind.NOTICE, f"{seat.name} disconnects this campaign from Discord.")
            return "Nothing more will be posted."
        if "retry" in form:
            hook.update(stopped=False)
            return "Trying again."
        if "posts_log" not in form and "posts_waiting" not in form:
            raise Refusal("Tick something to post.")
        if (address := form.get("address", "").strip()) or not hook.exists():
            _connect(campaign, seat, address)
        hook.update(posts_log="posts_log" in form, posts_waiting="posts_waiting" in form)
        return "Saved."


@for_referees
@never_cache
def page(request: HttpRequest, seat: Member) -> HttpResponse:
    problem = ""
    if request.method == "POST":
        try:
            messages.success(request, _change(seat, request.POST))
            return redirect("discord", seat.campaign_id)
        except Refusal as refusal:
            problem = str(refusal)
    context = {
        "seat": seat,
        "problem": problem,
        "typed": request.POST,
        "hook": Webhook.objects.filter(campaign=seat.campaign_id).defer("token").first(),
        "mentioned": players_of(seat.campaign).filter(user__in=Mention.objects.values("user")),
    }
    return render(request, "henshin/discord.html", context)


@require_POST
@signed_in
def set_mention(request: HttpRequest, user: User) -> HttpResponse:
    number = plain(request.POST.get("number", ""))
    with writing():
        if not number:
            Mention.objects.filter(user=user).delete()
            messages.success(request, "You will not be mentioned on Discord.")
        elif re.fullmatch(wire.ID, number) and int(number) < 2**63:
            Mention.objects.update_or_create(user=user, defaults={"number": str(int(number))})
            messages.success(request, "You will be mentioned when it is your move.")
        else:
            messages.error(request, "A Discord user ID is a number of 17 to 20 digits, and not your username.")
    return redirect("account")

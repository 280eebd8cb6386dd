"""Personal tokens: making one, revoking one, and finding whose it is."""

import secrets

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST
from pydantic import Field

from campaign.changes import writing
from campaign.links import digest
from campaign.models import User
from campaign.views.accounts import signed_in
from henshin.models import ApiToken
from rules.refusal import Refusal
from rules.schema import Model, RequiredName, read

MOST_TOKENS = 20


def issue(user: User, name: str) -> str:
    """256 random bits cannot be guessed from their hash, so a fast one will do."""
    token = f"henshin_{secrets.token_hex(32)}"
    with writing():
        if user.api_tokens.count() >= MOST_TOKENS:
            raise Refusal(f"You can have at most {MOST_TOKENS} tokens. Revoke one first.")
        user.api_tokens.create(name=name, digest=digest(token))
    return token


def holder(token: str) -> User | None:
    found = ApiToken.objects.select_related("user").filter(digest=digest(token.strip()), user__is_active=True).first()
    if found is None:
        return None
    if found.used_on != (today := timezone.now().date()):
        with writing():
            ApiToken.objects.filter(pk=found.pk).update(used_on=today)
    return found.user


class Label(Model):
    name: RequiredName = Field(title="A token’s name")


@require_POST
@signed_in
def create(request: HttpRequest, user: User) -> HttpResponse:
    try:
        name = read(Label, request.POST.dict()).name
        return render(request, "henshin/new_token.html", {"name": name, "token": issue(user, name)})
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("account")


@require_POST
@signed_in
def revoke(request: HttpRequest, user: User) -> HttpResponse:
    for token in user.api_tokens.all():
        if str(token.pk) == request.POST.get("token"):
            with writing():
                token.delete()
            messages.success(request, f"“{token.name}” is revoked.")
    return redirect("account")

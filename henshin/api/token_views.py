"""The account page's buttons that make and revoke a token."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST
from pydantic import Field

from campaign.changes import writing
from campaign.devices import signed_in
from campaign.models import User
from campaign.parameters import number_in
from henshin.api.tokens import issue
from rules.refusal import Refusal
from rules.schema import Model, RequiredName, read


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
    if token := user.api_tokens.filter(pk=number_in(request.POST, "token") or 0).first():
        with writing():
            token.delete()
        messages.success(request, f"“{token.name}” is revoked.")
    return redirect("account")

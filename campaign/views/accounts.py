"""Signing in and out, and the account page."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaign import accounts, devices, links
from campaign.devices import signed_in
from campaign.models import User
from campaign.people_forms import CredentialsForm, NameForm, SignInForm
from campaign.sharing import share
from rules.refusal import Refusal


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(request, request.POST if request.method == "POST" else None)
    if form.is_valid():
        devices.sign_in(request, form.get_user())
        onward = request.GET.get("next", "")
        is_ours = onward.startswith("/") and url_has_allowed_host_and_scheme(onward, allowed_hosts=None)
        return redirect(onward if is_ours else "home")
    return render(request, "campaign/sign_in.html", {"form": form})


@require_POST
@signed_in
def sign_out(request: HttpRequest, user: User) -> HttpResponse:
    if not user.has_password and "sure" not in request.POST:
        return render(request, "campaign/sign_out.html", {"user": user})
    devices.sign_out(request, user)
    return redirect("home")


def _page(request: HttpRequest, user: User, **shown: Any) -> HttpResponse:
    forms = {"name_form": NameForm(initial={"name": user.name}), "credentials_form": CredentialsForm(user)}
    return render(request, "campaign/account.html", {"user": user, **forms, **shown})


@require_safe
@signed_in
def account(request: HttpRequest, user: User) -> HttpResponse:
    return _page(request, user)


@require_POST
@signed_in
def rename(request: HttpRequest, user: User) -> HttpResponse:
    form = NameForm(request.POST)
    if form.is_valid():
        try:
            accounts.rename(user, form.cleaned_data["name"])
        except Refusal as refusal:
            form.add_error("name", str(refusal))
    if form.errors:
        return _page(request, user, name_form=form)
    messages.success(request, "Your name is saved.")
    return redirect("account")


@require_POST
@signed_in
def set_credentials(request: HttpRequest, user: User) -> HttpResponse:
    form = CredentialsForm(user, request.POST)
    replacing = user.has_password
    if form.is_valid():
        try:
            accounts.set_credentials(user, **form.cleaned_data)
        except Refusal as refusal:
            form.add_error("username", str(refusal))
    if form.errors:
        return _page(request, user, credentials_form=form)
    if replacing and form.cleaned_data["password"]:
        devices.sign_out_others(request, user)
    messages.success(request, f"Saved. You can sign in anywhere as {form.cleaned_data['username']}.")
    return redirect("account")


@require_POST
@signed_in
def add_device(request: HttpRequest, user: User) -> HttpResponse:
    context = {"shared": share(request, links.device_link(user)), "life": links.DEVICE_LINK_LIFE}
    return render(request, "campaign/add_device.html", context)


@require_POST
@signed_in
def sign_out_others(request: HttpRequest, user: User) -> HttpResponse:
    devices.sign_out_others(request, user)
    messages.success(request, "Your other devices are signed out.")
    return redirect("account")

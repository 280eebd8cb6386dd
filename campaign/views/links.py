"""Opening a one-time link. Chat apps fetch links to preview them, so only a POST spends one."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_http_methods

from campaign import devices, links
from campaign.models import SignInLink
from campaign.people_forms import FirstNameForm
from rules.refusal import Refusal


def _spent(request: HttpRequest) -> HttpResponse:
    return render(request, "campaign/link_spent.html", {"user": devices.visitor(request)}, status=410)


@csrf_exempt  # Signing in outdates the form's token, and a second tap should not be scolded for it.
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def link(request: HttpRequest, token: str) -> HttpResponse:
    found = links.usable(token, devices.browser_key(request)).first()
    if found:
        return _use(request, found, token)
    user = devices.visitor(request)
    if user and user.links.filter(digest=links.digest(token)).exclude(browser="").exists():
        return redirect("home")
    return _spent(request)


@csrf_protect
def _use(request: HttpRequest, found: SignInLink, token: str) -> HttpResponse:
    person = links.person_of(found)
    form = FirstNameForm(request.POST if request.method == "POST" else None)
    if form.is_bound and (person or form.is_valid()):
        try:
            user = links.use(token, devices.browser_key(request), "" if person else form.cleaned_data["name"])
        except Refusal:
            return _spent(request)
        devices.sign_in(request, user)
        return redirect("home")
    return render(request, "campaign/link.html", {"person": person, "form": form, "user": devices.visitor(request)})

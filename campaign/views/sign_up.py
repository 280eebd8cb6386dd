"""Making an account without an invite, where the owner has opened that door."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from campaign import accounts, devices
from campaign.models import SignUp, Site, User
from campaign.people_forms import CredentialsForm, FirstNameForm
from rules.refusal import Refusal


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def sign_up(request: HttpRequest) -> HttpResponse:
    if devices.visitor(request):
        return redirect("home")
    if Site.current().sign_up != SignUp.OPEN:
        raise PermissionDenied("Sign-up is not open on this server, so ask your referee for an invite.")
    data = request.POST if request.method == "POST" else None
    name, credentials = FirstNameForm(data), CredentialsForm(User(), data)
    if name.is_valid() and credentials.is_valid():
        try:
            user = accounts.sign_up(request.META["REMOTE_ADDR"], **name.cleaned_data, **credentials.cleaned_data)
        except Refusal as refusal:
            credentials.add_error(None, str(refusal))
        else:
            devices.sign_in(request, user)
            return redirect("home")
    return render(request, "campaign/sign_up.html", {"forms": [name, credentials]})

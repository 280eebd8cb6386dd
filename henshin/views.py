from django.core.exceptions import PermissionDenied
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST, require_safe

from campaign.devices import sign_in, visitor
from campaign.models import Role, Site
from henshin import demo
from henshin.sample import create_sample


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return HttpResponse("ok", content_type="text/plain")


@require_POST
def add_sample(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    if not (user and Site.current().lets_start_campaigns(user)):
        raise PermissionDenied("Only the owner of this server, and those they choose, can add the sample campaign.")
    return redirect("table", create_sample(user, with_players=False).pk)


@require_GET
@never_cache
def enter_demo(request: HttpRequest, token: str) -> HttpResponse:
    if token not in demo.tokens:
        raise PermissionDenied("A demo link lasts only until its server stops, so use the one that it printed last.")
    campaign_id, role = demo.tokens[token]
    sign_in(request, demo.demo_user(campaign_id, Role(role)))
    return redirect("table", campaign_id)

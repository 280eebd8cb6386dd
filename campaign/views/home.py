from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign.devices import visitor
from campaign.models import Member, User


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    if user is None:
        return render(request, "campaign/welcome.html", {"has_owner": User.objects.filter(is_owner=True).exists()})
    seats = Member.objects.seated().filter(user=user).select_related("campaign__episode").order_by("-campaign")
    return render(request, "campaign/home.html", {"user": user, "seats": list(seats)})

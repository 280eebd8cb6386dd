"""The demo's campaign, and the two links that sign a visitor in to it."""

import secrets

from django.db import transaction
from django.urls import reverse

from campaign.changes import changing
from campaign.models import Member, Role, User
from henshin.models import Demo
from henshin.sample import create_sample

# A campaign and a role for each token. They are held in memory only, so the links die with the process.
tokens: dict[str, tuple[int, str]] = {}


@transaction.atomic
def open_demo() -> dict[Role, str]:
    """Make the demo's campaign unless an earlier start did, and return the path of a link for each role."""
    demo = Demo.objects.first()
    if demo is None:
        demo = Demo.objects.create(campaign=create_sample(User.objects.create(name="Referee"), with_players=True))
    paths = {}
    for role in (Role.REFEREE, Role.PLAYER):
        token = secrets.token_urlsafe(16)
        tokens[token] = (demo.campaign_id, role.value)
        paths[role] = reverse("demo", args=[token])
    return paths


def _holds_more(seat: Member) -> bool:
    user = seat.user
    return user.is_owner or bool(user.username) or user.seats.exclude(campaign=seat.campaign_id).exists()


def demo_user(campaign_id: int, role: Role) -> User:
    """Whoever has the role's first seat. If that has become a real account, the seat passes to a new one."""
    with changing(campaign_id) as campaign:
        seat = Member.objects.seated().filter(campaign=campaign, role=role).order_by("pk").first()
        if seat is None:
            user = User.objects.create(name=role.label)
            seat = Member.objects.create(campaign=campaign, user=user, name=user.name, role=role)
        elif _holds_more(seat):
            seat.user = User.objects.create(name=seat.name)
            seat.save(update_fields=["user"])
        return seat.user

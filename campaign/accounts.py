"""What people change about themselves."""

from contextlib import ExitStack

from django.db import IntegrityError, transaction

from campaign import log
from campaign.changes import changing
from campaign.members import namesake
from campaign.models import Kind, Member, User
from campaign.models.people import folded
from rules.refusal import Refusal


def find(typed: str) -> User:
    """The account with this username, else this name, or with the number after a #."""
    wanted, everyone = folded(typed), list(User.objects.order_by("pk"))
    found = [user for user in everyone if wanted == f"#{user.pk}"]
    found = found or [user for user in everyone if wanted == user.username]
    found = found or [user for user in everyone if wanted == folded(user.name)]
    if not found:
        raise Refusal(f"Nobody has the name or username “{typed}”. The owner’s page lists the accounts.")
    if len(found) > 1:
        tables = {
            user: ", ".join(seat.campaign.name for seat in Member.objects.seated().filter(user=user)) for user in found
        }
        lines = [f'  --user "#{user.pk}"  {user.name}, in {names or "no campaign"}' for user, names in tables.items()]
        raise Refusal("\n".join([f"{len(found)} people have that name. Choose one:", *lines]))
    return found[0]


def rename(user: User, name: str) -> None:
    """Change a person's name at all of their tables, or at none."""
    with ExitStack() as locks:
        for seat in Member.objects.seated().filter(user=user).exclude(name=name).order_by("campaign"):
            campaign = locks.enter_context(changing(seat.campaign_id))
            if (twin := namesake(campaign, name)) and twin != seat:
                raise Refusal(f"Someone in {campaign.name} is already called {twin.name}.")
            log.write(campaign, Kind.NOTICE, f"{seat.name} is now called {name}.", author=seat)
            seat.name = name
            seat.save(update_fields=["name"])
        user.name = name
        user.save(update_fields=["name"])


def set_credentials(user: User, username: str, password: str) -> None:
    """Set a folded username, and the password unless it is empty."""
    changed = User.objects.get(pk=user.pk)
    changed.username = username
    if password:
        changed.set_password(password)
    try:
        with transaction.atomic():
            changed.save(update_fields=["username", "password"])
    except IntegrityError:
        raise Refusal("That username is taken. Choose another.") from None

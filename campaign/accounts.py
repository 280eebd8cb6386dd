"""Accounts: finding one, signing up, and what people change about themselves."""

from contextlib import ExitStack
from datetime import timedelta

from django.db import IntegrityError
from django.utils import timezone
from django.utils.crypto import salted_hmac

from campaign import log
from campaign.changes import changing, writing
from campaign.members import namesake
from campaign.models import Kind, Member, User
from campaign.models.people import folded
from rules.refusal import Refusal

SIGN_UPS_AN_HOUR = 30


def matching(typed: str) -> list[User]:
    """The accounts with these letters in their name or username: the owner's, then the newest."""
    # What a deleted account leaves behind to hold its old seats is nobody.
    stand_ins = User.objects.filter(last_login=None, seats__removed=True).exclude(seats__removed=False)
    wanted, everyone = folded(typed), User.objects.exclude(pk__in=stand_ins).order_by("-is_owner", "-pk")
    return [user for user in everyone if wanted in folded(user.name) or wanted in (user.username or "")]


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


def sign_up(address: str, name: str, username: str, password: str) -> User:
    place = salted_hmac("campaign.sign_up", address, algorithm="sha256").hexdigest()
    recent = User.objects.filter(signed_up_from=place, created_at__gt=timezone.now() - timedelta(hours=1))
    if recent.count() >= SIGN_UPS_AN_HOUR:
        raise Refusal(
            f"At most {SIGN_UPS_AN_HOUR} people an hour can sign up from one address. Use an invite, or wait."
        )
    _save_credentials(user := User(name=name, signed_up_from=place), username, password)
    return user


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
    _save_credentials(User.objects.get(pk=user.pk), username, password)


def _save_credentials(user: User, username: str, password: str) -> None:
    user.username = username
    if password:
        user.set_password(password)
    try:
        with writing():
            user.save(update_fields=["username", "password"] if user.pk else None)
    except IntegrityError:
        raise Refusal("That username is taken. Choose another.") from None

"""One-time links that sign a browser in: the owner's, and those that add a device."""

import hashlib
import secrets
from datetime import timedelta

from axes.utils import reset as forget_attempts
from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from campaign.models import SignInLink, User
from rules.refusal import Refusal

OWNER_LINK_LIFE = timedelta(hours=1)
DEVICE_LINK_LIFE = timedelta(minutes=10)
# For this long, a browser that never got its answer can send the same request again.
SECOND_TAP = timedelta(minutes=2)


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def _issue(user: User | None, life: timedelta) -> str:
    token, now = secrets.token_hex(16), timezone.now()
    SignInLink.objects.filter(expires_at__lte=now).delete()
    if user:
        user.links.all().delete()
    SignInLink.objects.create(digest=digest(token), user=user, expires_at=now + life)
    return reverse("link", args=[token])


def owner_link() -> str:
    """The path of a fresh link that creates the owner, or signs them in if they exist."""
    return _issue(None, OWNER_LINK_LIFE)


def device_link(user: User) -> str:
    """The path of a fresh link that signs this person in. It replaces their last one."""
    return _issue(user, DEVICE_LINK_LIFE)


def rescue_link(user: User) -> str:
    """The path of a link for someone who is locked out. It also ends any pause after wrong passwords."""
    if not user.is_active:
        raise Refusal(f"{user.name} is suspended. Restore the account on the owner’s page first.")
    if user.username:
        forget_attempts(username=user.username)
    return _issue(user, OWNER_LINK_LIFE)


def usable(token: str, browser: str) -> QuerySet[SignInLink]:
    return SignInLink.objects.filter(digest=digest(token), expires_at__gt=timezone.now(), browser__in=["", browser])


def person_of(link: SignInLink) -> User | None:
    """Whom the link signs in, or None if it is to create the owner."""
    return link.user or User.objects.filter(is_owner=True).order_by("pk").first()


@transaction.atomic
def use(token: str, browser: str, name: str) -> User:
    """Spend a link and return whom it signs in. The name is for an owner who does not exist yet."""
    link = usable(token, browser).select_for_update().first()
    if link is None:
        raise Refusal("This link has been used or has expired.")
    link.user = user = person_of(link) or User.objects.create(name=name, is_owner=True)
    link.browser = browser
    link.expires_at = min(link.expires_at, timezone.now() + SECOND_TAP)
    link.save()
    return user

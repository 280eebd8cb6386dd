"""Personal tokens: making one, and finding whose it is."""

import secrets

from django.utils import timezone

from campaign.changes import writing
from campaign.links import digest
from campaign.models import User
from henshin.models import ApiToken
from rules.refusal import Refusal

MOST_TOKENS = 20


def issue(user: User, name: str) -> str:
    """256 random bits cannot be guessed from their hash, so a fast one will do."""
    token = f"henshin_{secrets.token_hex(32)}"
    with writing():
        if user.api_tokens.count() >= MOST_TOKENS:
            raise Refusal(f"You can have at most {MOST_TOKENS} tokens. Revoke one first.")
        user.api_tokens.create(name=name, digest=digest(token))
    return token


def holder(token: str) -> User | None:
    found = ApiToken.objects.select_related("user").filter(digest=digest(token.strip()), user__is_active=True).first()
    if found is None:
        return None
    if found.used_on != (today := timezone.now().date()):
        with writing():
            ApiToken.objects.filter(pk=found.pk).update(used_on=today)
    return found.user

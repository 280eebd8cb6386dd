import unicodedata

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone
from django.utils.crypto import salted_hmac

from rules import limits


def folded(name: str) -> str:
    """What two names are compared by: regardless of case, width and stray spaces."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


class User(AbstractBaseUser):
    """A person. Someone who joined by invitation has no username or password until they add them."""

    name = models.CharField(max_length=limits.NAME)
    # Stored folded.
    username = models.CharField(max_length=limits.NAME, unique=True, null=True, blank=True)
    is_owner = models.BooleanField(default=False)
    # The owner sets these two. Django signs nobody in who is not active.
    is_active = models.BooleanField(default=True)
    starts_campaigns = models.BooleanField(default=False)
    # A keyed hash of the address from which they signed up without an invite, to count sign-ups by.
    signed_up_from = models.CharField(max_length=64, blank=True)
    # The browser that joined as this person (see `campaign.devices.browser_key`), so that a second tap finds them.
    browser = models.CharField(max_length=64, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    objects = BaseUserManager["User"]()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.name

    @property
    def has_password(self) -> bool:
        return bool(self.password)

    def get_session_auth_hash(self) -> str:
        """Django derives this from the password, so adding one would sign the person's other devices out."""
        return salted_hmac("campaign.User", str(self.pk), algorithm="sha256").hexdigest()


class SignInLink(models.Model):
    """A link that signs in one browser, once. Without a user it is for the owner, who may not exist yet."""

    digest = models.CharField(max_length=64, unique=True)
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="links")
    expires_at = models.DateTimeField()
    # The browser that used it, which may repeat its request for a moment.
    browser = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return f"Sign-in link {self.pk}"

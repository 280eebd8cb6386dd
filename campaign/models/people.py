from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models

from rules import limits


class User(AbstractBaseUser):
    """A person. Someone who joined by invitation has no username or password until they add them."""

    name = models.CharField(max_length=limits.NAME)
    username = models.CharField(max_length=limits.NAME, unique=True, null=True)
    is_owner = models.BooleanField(default=False)

    objects = BaseUserManager["User"]()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.name

from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models
from django.utils import timezone

from accounts.names import name_key, tidy_name, validate_name


class Users(UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(name_key=name_key(username or ""))


class User(AbstractUser):
    """One person, in any number of campaigns. `username` is the name that everybody sees."""

    username = models.CharField("name", max_length=40, unique=True, validators=[validate_name])
    name_key = models.TextField(unique=True, editable=False)
    owns_site = models.BooleanField(default=False)
    zone = models.CharField("time zone", max_length=64, blank=True)  # empty to read times as each campaign keeps them
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]

    objects: ClassVar[Users] = Users()
    REQUIRED_FIELDS = []

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["owns_site"], condition=models.Q(owns_site=True), name="one_site_owner")
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key = name_key(self.username)
        if "username" in (kwargs.get("update_fields") or ()):
            kwargs["update_fields"] = {*kwargs["update_fields"], "name_key"}
        # A new password shuts out every other device, and so every script. A hash made stronger does not count.
        if getattr(self, "_password", None) is not None and self.pk:
            Token.objects.filter(user=self).delete()
        super().save(*args, **kwargs)

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        return tidy_name(username) if isinstance(username, str) else username

    def get_full_name(self) -> str:
        return self.username

    def get_short_name(self) -> str:
        return self.username


class Token(models.Model):
    """Lets a program use the API as this person. Revoking it deletes it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=60)
    digest = models.CharField(max_length=64, unique=True)  # the token itself is never kept
    read_only = models.BooleanField(default=False)
    acting = models.JSONField(default=dict)  # the seats that an organiser has taken up with it, as a session has them
    made_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["user", "name"], name="one_token_per_name")]


class Door(models.Model):
    """Who may sign up. The site has one row, or none until its owner chooses."""

    class SignUp(models.TextChoices):
        OPEN = "open", "Anybody who can reach the site"
        INVITED = "invited", "Only people with an invite link or a seat link"
        CLOSED = "closed", "Nobody, even with a link"

    sign_up = models.CharField(max_length=8, choices=SignUp, default=SignUp.OPEN)

    @classmethod
    def policy(cls) -> str:
        return cls.objects.values_list("sign_up", flat=True).first() or cls.SignUp.OPEN

    @classmethod
    def choose(cls, sign_up: str) -> None:
        cls.objects.update_or_create(pk=1, defaults={"sign_up": sign_up})

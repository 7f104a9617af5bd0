"""Personal tokens for the API."""

import hashlib
import secrets
from datetime import timedelta
from typing import Any

from django import forms
from django.utils import timezone

from accounts.models import Token, User

MOST_TOKENS = 20
_PREFIX = "cometfall_"  # so that one left in a file or a log can be recognised
_USE_NOTED_EVERY = timedelta(minutes=1)  # or every read would be a write


def issue(user: User, name: str, *, read_only: bool = False) -> str:
    """The only time that the token itself is known."""
    secret = _PREFIX + secrets.token_urlsafe(32)
    Token.objects.create(user=user, name=name, digest=_digest(secret), read_only=read_only)
    return secret


def use(secret: str) -> Token | None:
    token = Token.objects.select_related("user").filter(digest=_digest(secret), user__is_active=True).first()
    now = timezone.now()
    if token and (token.used_at is None or now - token.used_at >= _USE_NOTED_EVERY):
        Token.objects.filter(pk=token.pk).update(used_at=now)
    return token


def name_in_use(name: str) -> str:
    return f"You have a token called “{name}” already. If you have lost it, revoke it and make another."


def _digest(secret: str) -> str:
    """256 random bits cannot be guessed, so they need no salt and no slow hash."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class TokenForm(forms.Form):
    name = forms.CharField(
        label="What is it for?",
        max_length=60,
        widget=forms.TextInput({"placeholder": "The club’s Discord bot", "autocomplete": "off"}),
        error_messages={"required": "Name the token, so that you know later which one to revoke."},
    )
    read_only = forms.BooleanField(label="It may only read", required=False)

    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(data, auto_id="token-%s")
        self.user = user

    def clean_name(self) -> str:
        name = " ".join(self.cleaned_data["name"].split())
        if self.user.tokens.filter(name=name).exists():
            raise forms.ValidationError(name_in_use(name))
        if self.user.tokens.count() >= MOST_TOKENS:
            raise forms.ValidationError(f"You can have {MOST_TOKENS} tokens at most. Revoke one first.")
        return name

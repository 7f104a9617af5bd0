"""Ways back into an account that need no email."""

from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse
from django.utils.crypto import get_random_string
from django.utils.encoding import force_bytes
from django.utils.http import urlsafe_base64_encode

from accounts.models import User

_EASY_TO_TYPE = "abcdefghjkmnpqrstuvwxyz23456789"


def reset_path(user: User) -> str:
    """Good for PASSWORD_RESET_TIMEOUT, and only until the account's password changes or it next signs in."""
    return reverse(
        "accounts:reset", args=[urlsafe_base64_encode(force_bytes(user.pk)), default_token_generator.make_token(user)]
    )


def give_random_password(user: User) -> str:
    password = "-".join(get_random_string(4, _EASY_TO_TYPE) for _ in range(3))
    user.set_password(password)
    user.save(update_fields=["password"])
    return password

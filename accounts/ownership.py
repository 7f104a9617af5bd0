"""The first account owns the site. Where a stranger could get there first, it takes a code from the terminal."""

from django.conf import settings
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.addresses import is_loopback
from accounts.models import User

_ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # No 0, O, 1 or I.
_PROXY_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP")


def is_unclaimed() -> bool:
    return not User.objects.filter(owns_site=True).exists()


def is_private_site() -> bool:
    """Whether, as far as the server knows, only this machine can reach it."""
    return is_loopback(settings.COMETFALL_LISTEN_HOST) and not settings.COMETFALL_PUBLIC_URL


def is_own_machine(request: HttpRequest) -> bool:
    """A proxy or tunnel on this machine connects from loopback too, so any sign of one counts against."""
    return (
        is_private_site()
        and is_loopback(request.META.get("REMOTE_ADDR", ""))
        and is_loopback(split_domain_port(request.get_host())[0])
        and not any(header in request.headers for header in _PROXY_HEADERS)
    )


def owner_code() -> str:
    """Derived from the secret key, so it is the same after a restart and in every copy of the server."""
    digest = salted_hmac("accounts.owner_code", "", algorithm="sha256").digest()
    letters = "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in digest[:8])
    return f"{letters[:4]}-{letters[4:]}"


def is_owner_code(typed: str) -> bool:
    return constant_time_compare("".join(filter(str.isalnum, typed)).upper(), owner_code().replace("-", ""))


def claim_site(user: User) -> None:
    """Of two who claim it at once, the database lets one win; the other keeps an ordinary account."""
    try:
        with transaction.atomic():
            User.objects.filter(pk=user.pk).update(owns_site=True)
    except IntegrityError:
        return
    user.owns_site = True

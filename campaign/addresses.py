"""The addresses of pages and files, each worked out once: a page of cards or territories asks for hundreds."""

from functools import lru_cache

from django.core.signals import setting_changed
from django.dispatch import receiver
from django.templatetags.static import static
from django.urls import reverse


def address_of(route: str, *args: object) -> str:
    """As `reverse`."""
    return _reversed(route, *map(str, args))


@lru_cache(maxsize=8192)
def _reversed(route: str, *args: str) -> str:
    return reverse(route, args=args)


@lru_cache(maxsize=256)
def asset(path: str) -> str:
    """As `static`."""
    return static(path)


@receiver(setting_changed)
def _forget(**_change: object) -> None:
    _reversed.cache_clear()
    asset.cache_clear()

"""A line of the price chart. There are seventy of them, and the page is drawn again after each purchase."""

from functools import lru_cache

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from scenarios.trading.shelves import Offer

register = template.Library()


@register.simple_tag
def described(offer: Offer) -> SafeString:
    return _described(offer.ware.name, offer.ware.rarity, offer.carried, offer.ware.text, offer.problem)


@register.simple_tag
def asking(offer: Offer, is_open: bool, searchers: list[str]) -> SafeString:
    """For what cannot be bought outright: its price, and the step that comes first."""
    step = "Roll price" if not offer.ware.rarity else "Search" if searchers else ""
    return _asking(step if is_open and not offer.problem else "", offer.ware.asking)


@lru_cache(maxsize=1024)
def _described(name: str, rarity: int | None, carried: int, text: str, problem: str) -> SafeString:
    return format_html(
        "<span><b>{}</b> {}{}<small>{}</small> {}</span>",
        name,
        _if_any('<span class="tag warn">Rare {}</span> ', rarity),
        _if_any('<span class="tag good">Has {}</span> ', carried),
        text,
        _if_any('<small class="objection">{}</small>', problem),
    )


@lru_cache(maxsize=256)
def _asking(step: str, price: str) -> SafeString:
    return format_html('<span class="asking">{} {}</span>', _if_any("<small>{}</small>", step), price)


def _if_any(markup: str, value: object) -> str:
    return format_html(markup, value) if value else ""

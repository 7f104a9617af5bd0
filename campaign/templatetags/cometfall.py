"""Tags that every template has without loading them."""

import secrets
from datetime import datetime
from functools import lru_cache
from typing import Any

from django import template
from django.template import defaulttags
from django.template.base import Parser, Token
from django.urls import NoReverseMatch
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString

from campaign import moments, navigation
from campaign.addresses import address_of, asset
from campaign.models import Campaign, OperationRecord, Player
from campaign.naming import named_to
from rulebook import wording

register = template.Library()


class _KnownAddress(defaulttags.URLNode):
    def render(self, context: template.Context) -> str:
        try:
            found = address_of(self.view_name.resolve(context), *(arg.resolve(context) for arg in self.args))
        except NoReverseMatch:
            return super().render(context)
        if self.asvar:
            context[self.asvar] = found
            return ""
        return escape(found) if context.autoescape else found


@register.tag
def url(parser: Parser, token: Token) -> template.Node:
    """Django's own, remembering the addresses that it has worked out."""
    node = defaulttags.url(parser, token)
    return node if node.kwargs else _KnownAddress(node.view_name, node.args, node.kwargs, node.asvar)


@register.simple_tag(takes_context=True)
def once(context: template.Context, keeping: bool = False) -> SafeString:
    """Goes in every form that changes a campaign: the CSRF token, a one-time key, and the phase it was opened in.

    An archived campaign takes only the forms that are about `keeping` it. The rest are marked, and lose their buttons.
    """
    viewer: Any = context.get("viewer")
    token, key = defaulttags.CsrfTokenNode().render(context), secrets.token_urlsafe(12)
    stage = viewer.stage if viewer else ""  # like the key, it has nothing to escape
    shut = " data-shut" if viewer and viewer.campaign.archived and not keeping else ""
    return SafeString(
        f'{token}<input type="hidden" name="once" value="{key}">'
        f'<input type="hidden" name="stage" value="{stage}"{shut}>'
    )


@register.simple_tag(takes_context=True)
def address(context: template.Context, name: str, *args: object) -> str:
    """In place of `url`, in a piece that the read-only link shows too: that page of the campaign, for this reader."""
    viewer: Any = context["viewer"]
    return str(viewer.url(name, *args))


@register.simple_tag
def icon(name: str, classes: str = "") -> SafeString:
    return _icon(asset("icons.svg"), name, classes)


@lru_cache(maxsize=1024, typed=True)
def _icon(sheet: str, name: str, classes: str) -> SafeString:
    return format_html('<svg class="icon {}" aria-hidden="true"><use href="{}#{}"></use></svg>', classes, sheet, name)


@register.simple_tag
def arms(player: Player, classes: str = "") -> SafeString:
    """A player's emblem on their colour. It is decoration, so put the name beside it.

    A seat that the computer plays wears a badge, which says so.
    """
    return _arms(player.colour, icon(player.emblem), icon("computer") if player.computer else "", classes)


@lru_cache(maxsize=1024, typed=True)
def _arms(colour: str, emblem: str, computer: str, classes: str) -> SafeString:
    badge = '<span class="by-computer" role="img" aria-label="Computer player" title="Played by the computer">{}</span>'
    mark = format_html(badge, computer) if computer else ""
    return format_html('<span class="arms colour-{} {}">{}{}</span>', colour, classes, emblem, mark)


@register.simple_tag
def why(rule: str, label: str = "Why?") -> SafeString:
    return _why(rule, label) if rule else SafeString()


@lru_cache(maxsize=1024, typed=True)
def _why(rule: str, label: str) -> SafeString:
    return format_html('<a class="why" href="/rules/{}/" title="Rule {}">{}</a>', rule, rule, label)


@register.simple_tag(takes_context=True)
def sections(context: template.Context) -> list[navigation.Section]:
    return navigation.sections(context["viewer"])


@register.simple_tag(takes_context=True)
def masthead(context: template.Context) -> list[navigation.Section]:
    return navigation.masthead(context["viewer"])


@register.simple_tag(takes_context=True)
def tabs(context: template.Context) -> list[navigation.Section]:
    return navigation.tabs(context["viewer"])


@register.simple_tag(takes_context=True)
def moment(context: template.Context, instant: datetime) -> SafeString:
    """In the reader's own zone."""
    viewer: Any = context["viewer"]
    words = moments.spelled(instant, moments.zone_of(viewer.campaign, viewer.user))
    return format_html('<time datetime="{}">{}</time>', instant.isoformat(timespec="minutes"), words)


@register.simple_tag
def origin(campaign: Campaign) -> str:
    """What tells an imported copy from its original, which has the same name."""
    imports = OperationRecord.objects.filter(campaign=campaign, kind="campaign.import")
    last = imports.order_by("number").last()
    return f"A copy, imported on {moments.spelled(last.at, moments.zone_of(campaign))}." if last else ""


@register.filter
def counted(number: int, noun: str) -> str:
    """`{{ 3|counted:"shard" }}`, or `{{ 3|counted:"territory,territories" }}`."""
    return wording.counted(number, *noun.split(","))


@register.filter
def listed(words: list[object]) -> str:
    return wording.listed(str(word) for word in words)


@register.filter
def listed_to(players: list[Player], reader: Player | None) -> str:
    """`{{ awaited|listed_to:viewer.seat }}` gives "you, Otto and Karl"."""
    return named_to(players, reader)

"""Tags that every template has without loading them."""

import secrets
from datetime import datetime
from typing import Any

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaign import moments, navigation
from campaign.models import Campaign, OperationRecord, Player
from rulebook import wording

register = template.Library()


@register.simple_tag(takes_context=True)
def once(context: template.Context) -> SafeString:
    """Goes in every form that changes a campaign: the CSRF token, a one-time key, and the phase it was opened in."""
    viewer: Any = context.get("viewer")
    return format_html(
        '{}<input type="hidden" name="once" value="{}"><input type="hidden" name="stage" value="{}">',
        CsrfTokenNode().render(context),
        secrets.token_urlsafe(12),
        viewer.stage if viewer else "",
    )


@register.simple_tag(takes_context=True)
def address(context: template.Context, name: str, *args: object) -> str:
    """In place of `url`, in a piece that the read-only link shows too: that page of the campaign, for this reader."""
    viewer: Any = context["viewer"]
    return str(viewer.url(name, *args))


@register.simple_tag
def icon(name: str, classes: str = "") -> SafeString:
    return format_html(
        '<svg class="icon {}" aria-hidden="true"><use href="{}#{}"></use></svg>', classes, static("icons.svg"), name
    )


@register.simple_tag
def arms(player: Player, classes: str = "") -> SafeString:
    """A player's emblem on their colour. It is decoration, so put the name beside it.

    A seat that the computer plays wears a badge, which says so.
    """
    badge = '<span class="by-computer" role="img" aria-label="Computer player" title="Played by the computer">{}</span>'
    mark = format_html(badge, icon("computer")) if player.computer else ""
    return format_html('<span class="arms colour-{} {}">{}{}</span>', player.colour, classes, icon(player.emblem), mark)


@register.simple_tag
def why(rule: str, label: str = "Why?") -> SafeString:
    if not rule:
        return SafeString()
    return format_html('<a class="why" href="/rules/{}/" title="Rule {}">{}</a>', rule, rule, label)


@register.simple_tag(takes_context=True)
def sections(context: template.Context) -> list[navigation.Section]:
    return navigation.sections(context["viewer"])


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

from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaign.templatetags.cometfall import icon

register = template.Library()


@register.simple_tag(takes_context=True)
def ground_mark(context: template.Context, kind: str) -> SafeString:
    """A type of territory's icon on its colour. It is decoration, so put the name beside it."""
    viewer: Any = context["viewer"]
    terrain = viewer.ruleset.terrain.types[kind]
    return format_html('<span class="terrain terrain-{}">{}</span>', terrain.colour, icon(terrain.icon))


@register.simple_tag(takes_context=True)
def ground_name(context: template.Context, kind: str) -> str:
    viewer: Any = context["viewer"]
    return str(viewer.ruleset.terrain.types[kind].name).lower()

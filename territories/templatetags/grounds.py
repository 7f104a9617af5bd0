from functools import lru_cache
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaign.addresses import asset
from campaign.templatetags.cometfall import icon

register = template.Library()


@register.simple_tag(takes_context=True)
def ground_mark(context: template.Context, kind: str) -> SafeString:
    """A type of territory's icon on its colour. It is decoration, so put the name beside it."""
    viewer: Any = context["viewer"]
    terrain = viewer.ruleset.terrain.types[kind]
    return _ground_mark(terrain.colour, icon(terrain.icon))


@lru_cache(maxsize=256)
def _ground_mark(colour: str, sign: SafeString) -> SafeString:
    return format_html('<span class="terrain terrain-{}">{}</span>', colour, sign)


@register.simple_tag(takes_context=True)
def map_marks(context: template.Context) -> SafeString:
    """The legend's list of marks, which is the same for every reader."""
    viewer: Any = context["viewer"]
    built = viewer.ruleset.terrain.enhancements.items()
    return _map_marks(tuple((key, each.name, each.rule) for key, each in built), asset("icons.svg"))


@lru_cache(maxsize=16)
def _map_marks(enhancements: tuple[tuple[str, str, str], ...], _sheet_of_icons: str) -> SafeString:
    return render_to_string("territories/_marks.html", {"enhancements": enhancements})


@register.simple_tag(takes_context=True)
def ground_name(context: template.Context, kind: str) -> str:
    viewer: Any = context["viewer"]
    return str(viewer.ruleset.terrain.types[kind].name).lower()

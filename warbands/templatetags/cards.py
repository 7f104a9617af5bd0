"""The parts of a warrior's card that repeat most. A template would take several times as long over them."""

from collections.abc import Iterable
from functools import lru_cache

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from rulebook.roster import Item
from warbands.cards import Card, Note, Stat

register = template.Library()


@register.simple_tag
def characteristics(stats: Iterable[Stat]) -> SafeString:
    return SafeString("".join(map(_characteristic, stats)))


@register.simple_tag
def glosses(notes: Iterable[Note]) -> SafeString:
    return SafeString("".join(_gloss(note.name, note.text) for note in notes))


@register.simple_tag
def track(card: Card) -> SafeString:
    return SafeString(
        "".join(f'<i class="{"earned" * box.earned}{" advance" * box.advance}"></i>' for box in card.track)
    )


@register.filter
def names(things: Iterable[Note | Item]) -> str:
    return ", ".join(each.name for each in things)


@lru_cache(maxsize=1024)
def _characteristic(stat: Stat) -> str:
    tone, remark = SafeString(), SafeString()
    if stat.change:
        tone = format_html(' class="{}"', "raised" if stat.change > 0 else "lowered")
        remark = format_html('<span class="visually-hidden">, changed by {}</span>', f"{stat.change:+}")
    cell = '<div{}><dt><abbr title="{}">{}</abbr></dt> <dd>{}{}</dd></div> '
    return format_html(cell, tone, stat.name, stat.short, stat.value, remark)


@lru_cache(maxsize=2048, typed=True)
def _gloss(name: str, text: str) -> str:
    return format_html('<li><b>{}</b> <span class="faded">{}</span></li>', name, text)

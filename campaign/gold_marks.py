"""Showing money as gold marks, in the Wheel of Time.

Code, packs and stored log lines all say gc, and a mark is worth one gc, so only the finished page is reworded.
"""

import re
from collections.abc import Iterable

from django.apps import apps
from django.utils.html import escape

from campaign.models import Campaign, Row

_SPACE = r"(?:\s|&nbsp;)+"
_MONEY = re.compile(rf"(?:(?:\d|\bin|\beach){_SPACE}|^{_SPACE})gc\b|\b[Gg]old crown")
# A form sends back its values and what its text areas hold, and scripts hold data, so none of those may change.
_MARKUP = re.compile(r"(<textarea\b.*?</textarea>|<script\b.*?</script>|<[^>]*>)", re.DOTALL)
_SPOKEN = re.compile(r'(\s(?:aria-label|title|placeholder)=")([^"]*)')
_TYPED_FIELDS = ("name", "message")


def in_gold_marks(html: str, typed: Iterable[str] = ()) -> str:
    """Whatever is in `typed` is a player's own words, and stays as it is wherever it appears."""
    lines = {escape(line.strip()) for words in typed for line in words.splitlines() if _MONEY.search(line.strip())}
    kept = "|".join(map(re.escape, sorted(lines, key=len, reverse=True)))
    pattern = re.compile(rf"(?P<kept>(?<!\w)(?:{kept or '(?!)'}))|{_MONEY.pattern}")

    def reworded(text: str) -> str:
        if "gc" not in text and "crown" not in text:
            return text
        return pattern.sub(lambda found: found["kept"] or found[0].replace("gc", "gm").replace("crown", "mark"), text)

    parts = _MARKUP.split(html)
    parts[::2] = map(reworded, parts[::2])
    parts[1::2] = (_SPOKEN.sub(lambda found: found[1] + reworded(found[2]), tag) for tag in parts[1::2])
    return "".join(parts)


def typed_in(campaign: Campaign) -> list[str]:
    """The names, messages and item rules that could be mistaken for money, in one query."""
    first, *others = (
        model._default_manager.filter(campaign=campaign, **{f"{field.name}__regex": "gc|old crown"})
        .order_by()
        .values_list(field.name, flat=True)
        for model in apps.get_models()
        if issubclass(model, Row)
        for field in model._meta.fields
        if field.name in _TYPED_FIELDS
    )
    return [campaign.name, *campaign.ruleset.settings.wheel.item_rules.values(), *first.union(*others)]

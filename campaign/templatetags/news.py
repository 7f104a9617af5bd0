from typing import NamedTuple

from django import template

from accounts.models import User
from campaign.news import outbox
from campaign.visibility import Viewer

register = template.Library()


class Undelivered(NamedTuple):
    troubles: dict[str, list[User]]  # each with those whose email it stops
    worth_retrying: bool


@register.simple_tag
def undelivered(viewer: Viewer) -> Undelivered:
    outlets = list(outbox.troubled(viewer.campaign)) if viewer.is_organiser else []
    troubles: dict[str, list[User]] = {}
    for outlet in outlets:
        troubles.setdefault(outlet.trouble, []).extend([outlet.user] if outlet.user else [])
    return Undelivered(troubles, any(not outlet.closed for outlet in outlets))

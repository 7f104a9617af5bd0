"""What pages of other packages show of imported rosters."""

from django import template

from campaign.models import Player
from campaign.visibility import Viewer
from rulebook import roster as values
from turns.arrivals import preparing, rematching
from turns.models.arrivals import RosterImport
from warbands import founding
from warbands.models import Roster

register = template.Library()


@register.simple_tag
def imports_waiting(viewer: Viewer) -> list[RosterImport]:
    return preparing.waiting(viewer.campaign) if viewer.is_organiser else []


@register.simple_tag
def import_of(viewer: Viewer, player: Player | None) -> RosterImport | None:
    """The one under way, if this reader may know of it."""
    if player is None or not viewer.sees_secrets_of(player):
        return None
    return preparing.under_way(viewer.campaign).filter(player=player).defer("reading").first()


@register.simple_tag
def has_unmatched(viewer: Viewer, roster: Roster, value: values.Roster) -> bool:
    """Asked of any warband, since an item may have been traded on. `value` is the roster as it has been read."""
    if not rematching.kept_on(value, viewer.ruleset.catalogue):
        return False
    return bool(viewer.campaign.house_rules) or founding.is_imported(roster)

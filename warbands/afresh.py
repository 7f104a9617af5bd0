"""BAND-5: what a seat's next warband means for the defenders that its last one left behind."""

from django.db.models import Exists, OuterRef

from campaign.models import Player
from rulebook.warbands.catalogue import Catalogue
from warbands.models import Roster, Warrior

FOUNDED = "turns.warband-founded"  # the task that gives a warband founded afresh its force; its subject is the roster


def unwilling_defenders(player: Player, list_key: str, catalogue: Catalogue) -> list[Roster]:
    """The seat's garrisons that would not serve a warband of this list. The map is read only by relation."""
    willing = [key for key, sword in catalogue.hired_swords.items() if catalogue.is_among(list_key, sword.hired_by)]
    hireling = Warrior.objects.filter(roster=OuterRef("pk"), kind="hired-sword", unit__in=willing)
    garrisons = Roster.objects.filter(player=player, kind=Roster.Kind.GARRISON, forces__isnull=False)
    return list(garrisons.exclude(list_key=list_key).exclude(Exists(hireling)))

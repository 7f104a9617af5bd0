"""BAND-6: why an import cannot join. A limit that it breaks is never a cause."""

from campaign.models import Campaign, Status, Turn
from rulebook import roster as values
from rulebook.refusal import Refusal
from rulebook.scenarios.special.renown import STARKSCHUTZ
from rulebook.warbands.catalogue import Catalogue
from scenarios.engaged import why_engaged
from scenarios.models import Battle, Participant
from turns.arrivals.prospect import Prospect
from warbands import errands, rosters
from warbands.models import Roster, Unique

OVER = "This campaign is over, so no roster can be imported into it."


def lasting(prospect: Prospect) -> Refusal | None:
    """What the import itself must be changed for."""
    catalogue, new, old = prospect.matched.ruleset.catalogue, prospect.roster, prospect.before
    if prospect.campaign.status == Status.FINISHED:
        return Refusal(OVER, "BAND-6")
    if new.leader is None:
        cause = "This roster has no hero to lead it."
        return Refusal(f"{cause} Match a warrior’s type to a hero’s, or mark a hero in the file.", "BAND-6")
    if old and prospect.started and old.list_key != new.list_key:
        was, now = (catalogue.warband_list(each.list_key).name for each in (old, new))
        cause = f"{old.name} is of the {was} list, and this roster is of the {now} list."
        return Refusal(f"{cause} Match the list by hand, or disband the old warband first.", "BAND-6")
    if cause := why_not_unique(prospect.campaign, new, old, catalogue):
        return Refusal(f"{cause} Keep it under its own name, or match it to something else.", "BAND-6")
    others = (each for each in rosters.warbands_of(prospect.campaign) if each != prospect.replaced)
    if any(other.name.casefold() == new.name.casefold() for other in others):
        return Refusal(f"Another warband is already called {new.name}. Pick another name.", field="name")
    return None


def passing(prospect: Prospect, turn: Turn | None) -> Refusal | None:
    """What it need only wait for."""
    if turn and turn.closing:
        return Refusal(f"{turn.get_phase_display()} has just closed. Try again in a moment.", "BAND-6")
    if prospect.replaced and (cause := why_busy(prospect.replaced) or _why_short(prospect.replaced)):
        return Refusal(f"{cause} Its roster can be replaced afterwards.", "BAND-6")
    return None


def why_busy(roster: Roster) -> str:
    """Battles and sequences name its warriors, who must stay as they are meanwhile."""
    if cause := why_engaged(roster):
        return cause
    lent = Participant.objects.filter(roster=roster, side__conceded=False)
    if fighting := lent.exclude(side__battle__state=Battle.State.SETTLED).first():
        return f"Some of {roster} are in {fighting.side.battle}, which has no result yet."
    if errand := errands.unfinished(roster).first():
        return f"{roster} has dice to roll first: {errand.sequence.title}."
    return ""


def uniques(roster: values.Roster | None, catalogue: Catalogue) -> list[tuple[str, str]]:
    """POST-7: the key and name of each thing here of which a campaign has only one."""
    if roster is None:
        return []
    carried = [*roster.stash, *(item for each in roster.active for item in each.items * each.models)]
    found = [(STARKSCHUTZ, item.name) for item in carried if _is_starkschutz(item.key, catalogue)]
    found += [(item.key, item.name) for item in carried if _is_artefact(item.key, catalogue)]
    hired = (catalogue.hired_swords.get(each.unit) for each in roster.active if each.kind == "hired-sword")
    return found + [(sword.key, sword.name) for sword in hired if sword and sword.unique]


def why_not_unique(campaign: Campaign, new: values.Roster, old: values.Roster | None, catalogue: Catalogue) -> str:
    taken = set(Unique.objects.filter(campaign=campaign).values_list("key", flat=True))
    taken -= {key for key, _ in uniques(old, catalogue)}
    for key, name in uniques(new, catalogue):
        if key in taken:
            return f"A campaign has only one {name}, and that has turned up already."
        taken.add(key)
    return ""


def _is_starkschutz(key: str, catalogue: Catalogue) -> bool:
    """It has an entry for each of its forms."""
    return key.startswith(f"{STARKSCHUTZ}-") and key in catalogue.items and not catalogue.items[key].imported


def _is_artefact(key: str, catalogue: Catalogue) -> bool:
    return key in catalogue.items and catalogue.items[key].unique and not _is_starkschutz(key, catalogue)


def _why_short(roster: Roster) -> str:
    """The file would bring a second copy of whoever is away."""
    if captive := roster.warriors.filter(status="captive").first():
        return f"{captive.name} of {roster} is held captive, and his fate must be settled."
    if lent := roster.forces.exclude(hero=None).select_related("hero").first():
        return f"{lent.hero and lent.hero.name} is away from {roster} until this turn’s Combat is over."
    return ""

"""Rosters, garrisons, enhancements and the number of warbands. What an organiser ruled is no fault."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from uuid import UUID

from campaign.models import JournalEntry
from cometfall.audit.books import Books
from cometfall.audit.finding import Finding
from rulebook import roster as values
from rulebook.defence.works import BLOCKADE
from rulebook.map.garrisons import lack_of_room
from rulebook.settings import Settings
from rulebook.warbands import limits
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.outfitting import carrying_problem
from territories.models import Enhancement
from turns.models.arrivals import RosterImport
from warbands import rosters
from warbands.models import Item, Roster, Warrior


def check(books: Books) -> Iterator[Finding]:
    fielded = [each for each in books.rosters if each.founded and each.kind != Roster.Kind.DISBANDED]
    held, catalogue = rosters.read_many(fielded), books.campaign.ruleset.catalogue
    renumbered, rearmed = _ruled_rosters(books), _ruled_carriers(books)
    faults: list[str] = []
    for roster in _not_imported(books, fielded):
        value, name = held[roster.pk], f"{roster} of {roster.player}"
        if roster.pk not in renumbered:
            own = _warband(roster, value, catalogue) if roster.kind == Roster.Kind.WARBAND else _unit(value, catalogue)
            faults += [f"{name} {fault}." for fault in own]
        for warrior in value.active:
            if warrior.kind != "hired-sword" and (roster.pk, warrior.number) not in rearmed:
                problem = carrying_problem(warrior.items, catalogue.unit(value.list_key, warrior.unit), catalogue)
                faults += [f"{warrior.name} of {roster} carries too much (BAND-2). {problem}"] if problem else []
    faults += [*_warband_counts(books, fielded), *_garrisons(books, renumbered), *_enhancements(books)]
    return (Finding("limits", fault) for fault in faults)


def _not_imported(books: Books, fielded: list[Roster]) -> list[Roster]:
    """BAND-6: an import may break any limit, and so may a group that has retired from it into a garrison."""
    joined = dict(RosterImport.objects.filter(campaign=books.campaign, joined=True).values_list("roster", "player"))
    seats = set(joined.values())
    return [
        each
        for each in fielded
        if each.pk not in joined and not (each.kind == Roster.Kind.GARRISON and each.player_id in seats)
    ]


def _warband(row: Roster, roster: values.Roster, catalogue: Catalogue) -> Iterator[str]:
    """Deaths may upset its proportions, or leave it leaderless for a time (POST-3), so neither is checked."""
    warband_list, members = catalogue.warband_list(roster.list_key), limits.on_the_books(roster)
    if (over := limits.excess(roster, catalogue)) and over > _places_lost(row, roster, catalogue):
        most = limits.most_models(roster, catalogue)
        yield f"has {limits.size(roster, catalogue)} models, and may have {most} (BAND-1)"
    if (heroes := sum(warrior.kind == "hero" for warrior in members)) > warband_list.max_heroes:
        yield f"has {heroes} heroes, and may have {warband_list.max_heroes} (BAND-1)"
    if (leaders := sum(warrior.leader for warrior in roster.active)) > 1:
        yield f"has {leaders} leaders (BAND-1)"
    for key in dict.fromkeys(warrior.unit for warrior in members):
        unit, models = catalogue.unit(roster.list_key, key), limits.models_of(roster, key)
        if unit.limit is not None and models > unit.limit:
            yield f"has {models} {unit.called(models)}, and may have {unit.limit} (BAND-1)"
    yield from _groups(roster, catalogue, "BAND-1")


def _places_lost(row: Roster, roster: values.Roster, catalogue: Catalogue) -> int:
    """Places that a cookbook or a Halfling Scout once gave. Losing one leaves the warband over its size for a time."""
    made = JournalEntry.objects.filter(operation__campaign=row.campaign_id, table="warbands.item", action="create")
    items = filter(None, made.values_list("after", flat=True))
    owned = {item["key"] for item in items if item["roster_id"] == str(row.pk)}
    hired = {warrior.unit for warrior in roster.warriors}
    ever = sum(item.extra_models for key, item in catalogue.items.items() if key in owned)
    ever += sum(sword.extra_models for key, sword in catalogue.hired_swords.items() if key in hired)
    return catalogue.warband_list(roster.list_key).max_models + ever - limits.most_models(roster, catalogue)


def _unit(roster: values.Roster, catalogue: Catalogue) -> Iterator[str]:
    if len(roster.active) > 1:
        yield f"is one defence unit made of {len(roster.active)} groups (DEF-1)"
    yield from _groups(roster, catalogue, "DEF-1")


def _groups(roster: values.Roster, catalogue: Catalogue, rule: str) -> Iterator[str]:
    """By the type's own limit: a retired group of Giant Rats may be larger than any that is bought (WAR-2)."""
    for warrior in roster.active:
        most = catalogue.unit(roster.list_key, warrior.unit).group_limit if warrior.kind == "henchman" else 1
        if not 1 <= warrior.models <= (most or warrior.models):
            yield f"has {warrior.models} models under the name of {warrior.name} ({rule})"


def _warband_counts(books: Books, fielded: list[Roster]) -> Iterator[str]:
    counts = Counter(roster.player for roster in fielded if roster.kind == Roster.Kind.WARBAND)
    most = books.campaign.ruleset.settings.most_warbands
    for player, count in counts.items():
        if count > most and count > _most_warbands_ever(books):
            yield f"{player} has {count} warbands, and may have {most} (WAR-5)."


def _most_warbands_ever(books: Books) -> int:
    """Lowering the setting disbands nobody."""
    changes = JournalEntry.objects.filter(row=books.campaign.pk, action="change", before__has_key="settings")
    earlier = (before["settings"] for before in changes.values_list("before", flat=True) if before)
    return max((each.get("most_warbands", Settings().most_warbands) for each in earlier), default=0)


def _garrisons(books: Books, renumbered: set[UUID]) -> Iterator[str]:
    rules, posts = books.campaign.ruleset, defaultdict(list)
    for force in books.map.forces.values():
        if force.territory and force.kind in ("defence", "hired"):
            posts[force.territory, force.player].append(force)
    moved = books.ruled("territories.force", "territory_id")
    active = Warrior.objects.filter(campaign=books.campaign, roster__kind=Roster.Kind.GARRISON, status="active")
    units = dict(active.values_list("roster", "unit")) if posts else {}
    for (territory, player), forces in posts.items():
        if any(force.roster_id in renumbered or force.pk in moved for force in forces):
            continue
        empty = books.map.board
        for force in forces:
            empty = empty.without_force(force.key)
        garrison = [books.map.board.forces[force.key] for force in forces]
        if problem := lack_of_room(empty, territory.key, player.key, garrison, rules):
            yield f"{problem.replace('would have', 'has').removesuffix('.')} (DEF-4)."
        hired = Counter(units.get(force.roster_id) for force in forces if force.kind == "hired")
        for key, count in hired.items():
            if key and count > 1:
                yield f"{territory} has {count} {rules.catalogue.hired_swords[key].called(count)} on guard (DEF-4)."


def _enhancements(books: Books) -> Iterator[str]:
    terrain, ruled = books.campaign.ruleset.terrain, books.ruled("territories.enhancement")
    regraded = books.ruled("territories.territory", "kind")
    for built in Enhancement.objects.filter(campaign=books.campaign).select_related("territory"):
        excused = built.pk in ruled or built.territory_id in regraded
        if built.kind not in terrain.enhancements:
            yield f"{built.territory} has an enhancement that the rules do not know: “{built.kind}”."
        elif built.kind == BLOCKADE and not terrain.types[built.territory.kind].navigable and not excused:
            yield f"{built.territory} has a blockade, and is not on the riverfront (ENH-3)."


def _ruled_rosters(books: Books) -> set[UUID]:
    """Those whose numbers an organiser has changed. A new name or a point of experience excuses nothing."""
    warriors = books.ruled("warbands.warrior", "size", "status", "leader", "kind", "unit")
    found = set(Warrior.objects.filter(pk__in=warriors).values_list("roster", flat=True))
    beasts = {key for key, item in books.campaign.ruleset.catalogue.items.items() if item.takes_a_place}
    items = books.ruled("warbands.item").values()
    return found | {UUID(item["roster_id"]) for item in items if item.get("key") in beasts}


def _ruled_carriers(books: Books) -> set[tuple[UUID, int]]:
    """Warriors who hold something that an organiser gave them."""
    given = Item.objects.filter(pk__in=books.ruled("warbands.item", "warrior_id")).exclude(warrior=None)
    return set(given.values_list("roster", "warrior__number"))

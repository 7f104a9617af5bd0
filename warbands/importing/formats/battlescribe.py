"""BattleScribe and New Recruit rosters. The XML is first given the shape of New Recruit's JSON."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

from rulebook.refusal import Refusal
from rulebook.roster import Kind
from warbands.importing.formats import limits
from warbands.importing.formats.records import Record, Remarks
from warbands.importing.formats.selections import Belongings, Selection, cost, ungraded
from warbands.importing.formats.words import folded, quoted, some
from warbands.importing.reading import Line, Piece, Reading

_LISTS = {"costs", "forces", "selections", "categories", "profiles", "characteristics", "rules"}
_ROLES: dict[Kind, set[str]] = {
    "hired-sword": {
        *("71f7-5ee6-ab09-7fd9", "1eb693ec-1f8e-b7c3-7ae8-0c1b23146dea", "0aea-26b8-980b-28aa"),
        *("hiredswords", "dramatispersonae"),
    },
    "hero": {"a0fce0bc-02e0-a064-7a39-5b97ff8a9c94", "heroes"},
    "henchman": {"f9b08d8e-4922-78d5-78ad-2047bff52dc8", "henchmen"},
}
_STASH = "a31acb39-8ce9-d6d7-bcc9-f3144d63db48"
_CHARACTERS = "characters"  # the catalogue of hired swords


def as_tree(element: Element) -> dict[str, object]:
    tree: dict[str, object] = {**element.attrib, "$text": (element.text or "").strip()}
    for child in element:
        tree[child.tag] = [as_tree(each) for each in child] if child.tag in _LISTS else child.text
    return tree


def read(roster: Record, app: str) -> Reading:
    roster.place, remarks = "the roster", roster.remarks
    # Its id would not do: another game's data has the same one.
    if "mordheim" not in folded(game := roster.text("gameSystemName", needed=True)):
        raise Refusal(f"That {app} roster is for another game, {quoted(game)}. Export a Mordheim warband instead.")
    lines: list[Line] = []
    lists: list[str] = []
    stash = Belongings()
    for force in _forces(roster):
        catalogue, before = ungraded(force.text("catalogueName")), len(lines)
        for selection in map(Selection, force.records("selections")):
            role = next((role for role, marks in _ROLES.items() if marks & selection.categories()), None)
            if selection.key == "stash":
                stash.gather(selection.children, "items")
            elif selection.type in ("model", "unit") or (role and selection.profile()):
                lines += _lines(selection, "hired-sword" if folded(catalogue) == _CHARACTERS else role, stash)
            elif _STASH in selection.categories():
                stash.gather([selection], "items")
            elif "grade" not in selection.key:
                names = [each.name for each in (selection, *selection.descendants())]
                remarks.left_out.append(f"A roster has no place for the setting {some(names)}.")
            if len(lines) > limits.LINES:
                raise Refusal(f"That file has more than {limits.LINES} warriors and groups, which no warband has.")
        if any(line.role != "hired-sword" for line in lines[before:]):
            lists.append(catalogue)
        if notes := force.prose("customNotes"):
            remarks.left_out.append(f"A roster has no place for the warband's notes: {quoted(notes, 200)}.")
    if len(set(lists)) > 1:
        raise Refusal(f"That roster holds several warbands: {some(lists)}. Export one at a time.")
    for notes in filter(None, [roster.prose("customNotes"), *stash.notes]):
        remarks.left_out.append(f"A roster has no place for the warband's notes: {quoted(notes, 200)}.")
    treasury = Record({"gold": stash.gold, "wyrdstone": stash.shards}, "the stash", remarks)
    return Reading(
        app,
        roster.text("customName", "name"),
        lists[0] if lists else "",
        tuple(lines),
        gold=treasury.gold("gold"),
        shards=treasury.number("wyrdstone", most=limits.SHARDS),
        stash=tuple(stash.items),
        rating=cost(roster, "wb-rating") or None,
    )


def _forces(parent: Record) -> Iterator[Record]:
    for force in parent.records("forces"):
        yield force
        yield from _forces(force)


def _lines(selection: Selection, role: Kind | None, stash: Belongings) -> list[Line]:
    """What hangs from a unit is entered once for the whole group. What hangs from models is their total."""
    record, remarks = selection.record, selection.record.remarks
    models = [child for child in selection.children if child.type == "model"] if selection.type == "unit" else []
    shared = Belongings().gather([child for child in selection.children if child not in models] if models else [])
    models = models or [selection]
    totals = Belongings().gather([child for model in models for child in model.children])
    count = sum(model.number for model in models)
    promoted = shared.promoted or totals.promoted
    troop = re.sub(r"^hero:? (?=.)", "", selection.name, flags=re.IGNORECASE) if promoted else selection.name
    name = record.text("customName") or models[0].record.text("customName") or troop
    if not count or count > limits.MODELS:
        return [Line(name, troop, role, models=count)]
    experience, uneven = divmod(totals.experience, count)
    if uneven:
        experience = totals.experience
        remarks.guesses.append(f"The {experience} experience of {quoted(name)} is taken to be each model's.")
    experience = record.whole("Experience", experience + shared.experience, most=limits.EXPERIENCE) or 0
    times = shared.changes + [(change, total if total % count else total // count) for change, total in totals.changes]
    if sum(number for _, number in times) > limits.QUANTITY:
        raise record.fault("selections", f"has more than {limits.QUANTITY} advances and injuries")
    owners = dict.fromkeys([selection, *models])
    rules = [rule for owner in owners for rule in owner.record.names("rules") if folded(rule) != selection.key]
    names = {sort: (*shared.names.get(sort, ()), *totals.names.get(sort, ())) for sort in shared.names | totals.names}
    if loose := [each for each in (shared, totals) if each.gold or each.shards]:
        gold, shards = sum(each.gold or 0 for each in loose), sum(each.shards or 0 for each in loose)
        remarks.left_out.append(f"{quoted(name)} is entered with {gold} gc and {shards} shards, outside the treasury.")
    rating = cost(record, "wb-rating") if role == "hired-sword" else None
    notes = [*(owner.record.prose("customNotes") for owner in owners), *shared.notes, *totals.notes]
    line = Line(
        name,
        troop,
        "hero" if promoted and role != "hired-sword" else role,
        models=count,
        experience=experience,
        base_rating=rating // count if rating and 0 < rating <= limits.EXPERIENCE else None,
        profile=selection.profile() or models[0].profile(),
        changes=tuple(change for change, number in times for _ in range(number)),
        large=True if any(folded(rule) in ("large", "largetarget") for rule in rules) else None,
        promoted=promoted,
        items=(*shared.items, *_shared_out(totals.items, count, name, stash, remarks)),
        skills=names.get("skills", ()),
        spells=names.get("spells", ()),
        mutations=names.get("mutations", ()),
        injuries=names.get("injuries", ()),
        rules=tuple(dict.fromkeys([*rules, *names.get("rules", ())])),
        notes=" ".join(filter(None, notes)),
    )
    return [line] if line.role in ("henchman", None) else [replace(line, models=1)] * count


def _shared_out(totals: list[Piece], models: int, name: str, stash: Belongings, remarks: Remarks) -> list[Piece]:
    """A group is armed alike, so what does not go round is put in the stash."""
    counted: Counter[Piece] = Counter()
    for piece in totals:
        counted[replace(piece, quantity=1)] += piece.quantity
    for piece, total in counted.items():
        if spare := total % models:
            stash.items.append(replace(piece, quantity=spare))
            remarks.guesses.append(
                f"{quoted(name)} has {total} of {quoted(piece.name)} among {models} models, so the stash gets {spare}."
            )
    return [replace(piece, quantity=total // models) for piece, total in counted.items()]

"""One row of a table as a warrior."""

from dataclasses import replace

from rulebook.refusal import Refusal
from rulebook.roster import Kind
from warbands.importing.formats import headings, limits
from warbands.importing.formats.records import Record
from warbands.importing.formats.words import folded, is_nothing, piece, quoted
from warbands.importing.reading import Line


def warrior(row: Record, section: Kind | None, continues: Line | None = None) -> Line:
    """`section` is the role of the rows round it. A row with only equipment and the like `continues` the one above."""
    if continues:
        row.remarks.guesses.append(
            f"With no name or type, {row.place} is taken to go on about {quoted(continues.name)}."
        )
    line = continues or _who(row, section)
    return replace(
        line,
        items=line.items + row.pieces("Equipment"),
        skills=line.skills + row.names("Skills"),
        spells=line.spells + row.names("Spells"),
        mutations=line.mutations + row.names("Mutations"),
        injuries=line.injuries + row.names("Injuries"),
        rules=line.rules + row.names("Special rules"),
        skill_lists=line.skill_lists + row.names("Skill lists"),
        notes=f"{line.notes} {row.prose('Notes')}".strip(),
    )


def _who(row: Record, section: Kind | None) -> Line:
    name, models = row.text("Name"), row.number("Models", most=limits.MODELS)
    if not row.text("Type"):
        row.remarks.guesses.append(f"There is no type in {row.place}, so the name {quoted(name)} is taken for it.")
    troop = piece(row.text("Type") or name)  # “3 Warriors” is three.
    if models is not None and troop.quantity not in (1, models):
        raise row.fault("Models", f"is {models}, but the type says {troop.quantity}")
    if not troop.name:
        raise Refusal(f"There is no name or type that can be shown in {row.place}. Type one in.")
    return Line(
        name or troop.name,
        troop.name,
        "hired-sword" if row.flag("Hired sword") else _role(row) or section,
        models=troop.quantity if models is None else models,
        experience=row.number("Experience", most=limits.EXPERIENCE) or 0,
        profile=row.profile() or row.written_profile("Stats"),
        large=row.flag("Large"),
        leader=True if folded(row.text("Role")) == "leader" else row.flag("Leader"),
        misses=_misses(row),
        paid=row.number("Cost", most=limits.GOLD),
    )


def _role(row: Record) -> Kind | None:
    if is_nothing(written := row.text("Role")) or headings.role(written):
        return headings.role(written)
    try:
        return "hero" if row.flag("Role") else "henchman"  # under the heading “Hero?”
    except Refusal:
        row.remarks.left_out.append(f"In {row.place}, {quoted(written)} is not hero, henchman or hired sword.")
        return None


def _misses(row: Record) -> int:
    if row.text("Misses")[:1].isalpha():
        return int(bool(row.flag("Misses")))
    return row.number("Misses", most=limits.QUANTITY) or 0

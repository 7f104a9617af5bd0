"""What holds for every reading, whatever its format: nothing absurd in it, and no remark made twice."""

from dataclasses import replace

from rulebook.refusal import Refusal
from warbands.importing.formats import limits
from warbands.importing.formats.records import Remarks
from warbands.importing.formats.words import quoted
from warbands.importing.reading import Line, Piece, Reading


def finished(reading: Reading, remarks: Remarks) -> Reading:
    if len(reading.lines) > limits.LINES:
        raise Refusal(f"That file has more than {limits.LINES} warriors and groups. Import one warband at a time.")
    remarks.left_out += [f"{quoted(line.name)} has no models." for line in reading.lines if not line.models]
    lines = tuple(_line(line, remarks) for line in reading.lines if line.models)
    if not lines:
        raise Refusal(f"That file ({reading.format}) has no warriors in it. Add them, and save it again.")
    stash = _pieces(reading.stash, "The stash")
    if sum(piece.quantity for piece in stash) + sum(map(_names, lines)) > limits.NAMES:
        raise Refusal(f"That file has more than {limits.NAMES:,} items, skills and rules, which no warband has.")
    return replace(reading, lines=lines, stash=stash, guesses=_few(remarks.guesses), left_out=_few(remarks.left_out))


def _line(line: Line, remarks: Remarks) -> Line:
    if line.models > limits.MODELS:
        raise Refusal(f"{quoted(line.name)} has {line.models:,} models, and a group can have {limits.MODELS} at most.")
    if len(line.notes) > limits.NOTES:
        remarks.left_out.append(f"The notes on {quoted(line.name)} are cut short at {limits.NOTES:,} letters.")
    return replace(line, items=_pieces(line.items, quoted(line.name)), notes=line.notes[: limits.NOTES])


def _pieces(pieces: tuple[Piece, ...], owner: str) -> tuple[Piece, ...]:
    for piece in pieces:
        if piece.quantity > limits.QUANTITY:
            raise Refusal(f"{owner} has {piece.quantity:,} of {quoted(piece.name)}, and {limits.QUANTITY} is the most.")
        if not 0 < len(piece.name) <= limits.LETTERS:
            raise Refusal(f"{owner} has an item whose name is empty, or longer than {limits.LETTERS} letters.")
    return tuple(piece for piece in pieces if piece.quantity)


def _names(line: Line) -> int:
    lists = (line.skills, line.spells, line.mutations, line.injuries, line.rules, line.skill_lists, line.changes)
    return sum(piece.quantity for piece in line.items) + sum(map(len, lists))


def _few(remarks: list[str]) -> tuple[str, ...]:
    distinct = list(dict.fromkeys(remarks))
    more = len(distinct) - limits.REMARKS
    return (*distinct[: limits.REMARKS], *([f"There are {more:,} more like these."] if more > 0 else []))

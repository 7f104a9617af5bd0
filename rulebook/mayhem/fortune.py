"""MAY-9: reading a Random Fortune table that an organiser has pasted."""

import re

from rulebook.refusal import Refusal

ROLLS = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))
LONGEST_FIND = 200

# A range has no spaces in it, so that "11 - 25 gc" is one roll and its find.
_ROW = re.compile(r"\|? ?([0-9]{1,9})(?:[-–—]([0-9]{1,9}))?(?:[ :.,;)|–—-]+(.*))?")


def read_table(text: str) -> dict[int, str]:
    """Each line is a roll or a range of rolls, and then the find."""
    table: dict[int, str] = {}
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip():
            continue
        try:
            rolls, find = _row(" ".join(line.split()))
            if repeated := [roll for roll in rolls if roll in table]:
                raise Refusal(f"gives {repeated[0]} a second find.")
        except Refusal as fault:
            raise Refusal(f"Line {number} {fault.message}", "MAY-9") from None
        table |= dict.fromkeys(rolls, find)
    return table


def _row(line: str) -> tuple[list[int], str]:
    match = _ROW.fullmatch(line)
    if match is None:
        raise Refusal("does not begin with a roll, such as 11 or 11-13.")
    first, last, find = int(match[1]), int(match[2] or match[1]), (match[3] or "").strip(" |")
    if first not in ROLLS:
        raise Refusal(f"begins with {first}, which a D66 cannot roll: each digit runs from 1 to 6.")
    if last not in ROLLS:
        raise Refusal(f"has a range that ends at {last}, which a D66 cannot roll.")
    if last < first:
        raise Refusal(f"has a range that runs backwards: {first}-{last}.")
    if not find:
        raise Refusal("has a roll, but no find.")
    if len(find) > LONGEST_FIND:
        raise Refusal(f"has a find of {len(find)} characters, and the most is {LONGEST_FIND}.")
    return [roll for roll in ROLLS if first <= roll <= last], find

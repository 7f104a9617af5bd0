"""How large an archive may be. Sixteen players make about 3,000 rows, or 1 MB, a turn."""

from rulebook.refusal import Refusal

MOST_MEGABYTES = 200  # the file itself
MOST_UNPACKED_MEGABYTES = 400  # rows and pictures together
MOST_ROW_MEGABYTES = 150
MOST_ROWS = 500_000
MOST_VALUES = 15_000_000  # in all the rows' JSON: each takes far more memory than its text
MOST_PICTURES = 3000
MOST_MEGAPIXELS = 4000  # of all the pictures together


def hold_to(most: int, found: float, what: str) -> None:
    if found > most:
        raise Refusal(f"That archive is too large: it has more than {most:,} {what}.")

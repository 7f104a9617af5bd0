"""Names as people type them: "Zoë O'Neil" is shown just so, and is the same account as "zoë  o'neil"."""

import unicodedata

from django.core.exceptions import ValidationError

_JOINERS = "\u200c\u200d"  # Invisible, but Persian and Indic spellings need them.
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"
# Phone keyboards curl quotation marks and laptops do not.
_AS_COMPARED = str.maketrans("‘’ʼ“”", "'''\"\"", _JOINERS)


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def name_key(name: str) -> str:
    """What two spellings of one name have in common. Folded here because SQLite folds only ASCII."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return tidy_name(folded.translate(_AS_COMPARED))


def validate_name(name: str) -> None:
    # Code points that this Python does not know yet (Cn) are let through: they are mostly new emoji.
    hidden = {"Cc", "Cf", "Cs", "Co"}
    if any(char in _BLANK_LETTERS or (unicodedata.category(char) in hidden and char not in _JOINERS) for char in name):
        raise ValidationError("A name cannot contain invisible characters.")
    if not any(char.isalnum() for char in name):
        raise ValidationError("A name needs at least one letter or digit.")

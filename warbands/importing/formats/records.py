"""One entry of a file, whose fields are read by name. It says where a bad value is, and knows what was never read."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from unicodedata import normalize

from rulebook.refusal import Refusal
from rulebook.roster import CHARACTERISTICS
from warbands.importing.formats import limits
from warbands.importing.formats.words import folded, is_nothing, piece, quoted, some, split, tidy
from warbands.importing.reading import Piece

_UNITS = r"(?:gc|gk|gold(?: crowns?)?|crowns?|xp|exp|ep|shards?|pts|x|\"|”|′′)"
_WHOLE = re.compile(rf"'?([-+]?[0-9]{{1,12}})(?:[.,](?:0{{0,2}}|0{{4,}}))? ?{_UNITS}?", re.IGNORECASE)
_THOUSANDS = re.compile(rf"(-?[0-9]{{1,3}}(?:[., '’][0-9]{{3}}){{1,3}})(?:[.,]0{{1,2}})? ?{_UNITS}?", re.IGNORECASE)
_EXPONENT = re.compile(r"[0-9](?:\.[0-9]+)?E[-+]?[0-9]{1,2}", re.IGNORECASE)
_DICE = re.compile(r"[0-9]?[dw][36](?:\+[0-9])?\"?", re.IGNORECASE)
_MODIFIED = re.compile(r"([0-9]{1,2}) ?(?:\*+|\([^()]*\)|/[0-9]+)")
_CHARACTERISTIC = re.compile(r"(?<![a-z])(WS|BS|Ld|Sv|M|S|T|W|I|A)(?![a-ce-z])[ :=]*([^,; ]*)", re.IGNORECASE)
_YES, _NO = {"true", "yes", "y", "on", "1", "x", "✓", "ja", "wahr"}, {"false", "no", "n", "off", "0", "nein", "falsch"}


@dataclass
class Remarks:
    guesses: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)


class Record:
    """A field may be asked for under several names. Case and punctuation in them do not matter."""

    def __init__(self, given: object, place: str, remarks: Remarks) -> None:
        self.place, self.remarks = place, remarks
        if not isinstance(given, Mapping):
            raise Refusal(f"In {place}, {quoted(given)} stands where named fields belong. Mend that and try again.")
        self._fields: dict[str, tuple[str, object]] = {}
        self._read: set[str] = set()
        for key, value in given.items():
            if key.startswith("_"):  # what an app keeps for itself
                continue
            if folded(key) in self._fields:
                raise self.fault(key, "is there twice")
            self._fields[folded(key)] = key, value

    def fault(self, key: str, problem: str) -> Refusal:
        written = self._fields.get(folded(key), (key,))[0]
        return Refusal(f"In {self.place}, {quoted(written)} {problem}. Mend that and try again.")

    def names_of_fields(self) -> list[str]:
        return [key for key, _ in self._fields.values()]

    def _find(self, keys: tuple[str, ...]) -> tuple[str, object]:
        for key in map(folded, keys):
            self._read.add(key)
            if key in self._fields and not _empty(self._fields[key][1]):
                return self._fields[key]
        return keys[0], None

    def raw(self, *keys: str) -> object:
        return self._find(keys)[1]

    def ignore(self, *keys: str) -> None:
        self._read.update(map(folded, keys))

    def report_the_rest(self) -> None:
        rest = [key for name, (key, value) in self._fields.items() if name not in self._read and not _idle(value)]
        if rest:
            self.remarks.left_out.append(f"In {self.place}, a roster has no place for {some(rest)}.")

    def text(self, *keys: str, needed: bool = False) -> str:
        key, value = self._find(keys)
        if isinstance(value, Mapping | list):
            raise self.fault(key, "should be a few words, not a list")
        text = "" if value is None else tidy(str(value))
        if needed and not text:
            raise self.fault(key, "is missing")
        if len(text) > limits.LETTERS:
            raise self.fault(key, f"is longer than {limits.LETTERS} letters")
        return text

    def code(self, *keys: str, needed: bool = False) -> str:
        """An id or a keyword, folded. 3.0 is the same id as 3."""
        return folded(self.text(*keys, needed=needed).removesuffix(".0"))

    def prose(self, *keys: str) -> str:
        """Notes of any shape, as one paragraph."""
        return tidy(_prose(self.raw(*keys)))

    def number(self, *keys: str, most: int, least: int = 0) -> int | None:
        key, value = self._find(keys)
        return self.whole(key, value, most=most, least=least)

    def whole(self, key: str, value: object, *, most: int, least: int = 0) -> int | None:
        text = "" if value is None else normalize("NFKC", tidy(str(value))[:100]).replace("−", "-")
        if is_nothing(text):
            if text[-1:].isalpha():
                self.remarks.guesses.append(
                    f"In {self.place}, {quoted(key)} is {quoted(text)}, and is taken as unsaid."
                )
            return None
        if found := _WHOLE.fullmatch(text):
            number = int(found[1])
        elif _EXPONENT.fullmatch(text) and float(text).is_integer():
            number = int(float(text))
        elif isinstance(value, str) and (found := _THOUSANDS.fullmatch(text)):
            number = int(re.sub(r"[^-0-9]", "", found[1]))
            if re.fullmatch(r"[0-9]+[.,]000", text):
                self.remarks.guesses.append(f"In {self.place}, {quoted(text)} is taken for {number}.")
        else:
            raise self.fault(key, f"should be a whole number, but is {quoted(text)}")
        if not least <= number <= most:
            raise self.fault(key, f"should be from {least:,} to {most:,}, but is {quoted(text)}")
        return number

    def count(self, *keys: str, most: int) -> int:
        """One, unless the file says otherwise."""
        number = self.number(*keys, most=most)
        return 1 if number is None else number

    def gold(self, *keys: str) -> int | None:
        """Roster builders let a player overspend, and a treasury cannot."""
        gold = self.number(*keys, most=limits.GOLD, least=-limits.GOLD)
        if gold is not None and gold < 0:
            self.remarks.guesses.append(f"The file has overspent by {-gold} gc, so the treasury is taken to be empty.")
            return 0
        return gold

    def flag(self, *keys: str) -> bool | None:
        key, value = self._find(keys)
        if value is None or is_nothing(word := tidy(str(value)).casefold()):
            return None
        if word not in _YES | _NO:
            raise self.fault(key, f"should be yes or no, but is {quoted(value)}")
        return word in _YES

    def entries(self, *keys: str) -> list[object]:
        """One entry on its own counts as a list of one."""
        key, value = self._find(keys)
        given = value if isinstance(value, list) else [value]
        if len(given) > limits.NAMES:
            raise self.fault(key, f"has more than {limits.NAMES:,} entries")
        return [entry for entry in given if not _empty(entry)]

    def records(self, *keys: str) -> list["Record"]:
        key = quoted(self._find(keys)[0])
        return [
            Record(entry, f"entry {number} of {key} in {self.place}", self.remarks)
            for number, entry in enumerate(self.entries(*keys), 1)
        ]

    def part(self, key: str) -> "Record":
        return Record(self.raw(key) or {}, f"{quoted(key)} in {self.place}", self.remarks)

    def names(self, *keys: str, under: tuple[str, ...] = ("name",)) -> tuple[str, ...]:
        """From words with commas between, a list of words, or a list of entries that have a name `under` a key."""
        names: list[str] = []
        for entry in self.entries(*keys):
            if isinstance(entry, Mapping | list):
                names.append(
                    Record(entry, f"{quoted(keys[0])} in {self.place}", self.remarks).text(*under, needed=True)
                )
            elif len(words := str(entry)) <= limits.NOTES:
                names += split(words)
            else:
                raise self.fault(keys[0], "is too long for a list of names")
            if len(names) > limits.NAMES:
                break
        if len(names) > limits.NAMES or any(len(name) > limits.LETTERS for name in names):
            raise self.fault(keys[0], "is too long for a list of names")
        return tuple(names)

    def pieces(self, *keys: str) -> tuple[Piece, ...]:
        return tuple(each for each in map(piece, self.names(*keys)) if each.quantity)

    def profile(self, keys: tuple[str, ...] = CHARACTERISTICS) -> dict[str, int] | None:
        """All nine characteristics, or none of them."""
        written = {name: self.text(key) for name, key in zip(CHARACTERISTICS, keys, strict=True)}
        if all(map(is_nothing, written.values())):
            return None
        if missing := [name for name, text in written.items() if not text]:
            rest = ", ".join(f"{name} {text[:9]}" for name, text in written.items() if text)
            self.remarks.left_out.append(
                f"In {self.place}, the profile has no {', '.join(missing)}, so the rest of it ({rest}) is not used."
            )
            return None
        return {name: self._characteristic(name, text) for name, text in written.items()}

    def written_profile(self, key: str) -> dict[str, int] | None:
        """One in a single field. A save in it is left, because that follows from the armour."""
        if isinstance(given := self.raw(key), Mapping):
            return Record(given, self.place, self.remarks).profile()
        written = ", ".join(self.names(key))
        found = _CHARACTERISTIC.findall(written)
        if not found and len(bare := re.split(r"[,/ ]+", written)) == len(CHARACTERISTICS):
            found = list(zip(CHARACTERISTICS, bare, strict=True))
        if written and (not found or len({name.casefold() for name, _ in found}) < len(found)):
            raise self.fault(key, f"should be like “M4, WS3, BS3, S3, T3, W1, I3, A1, Ld7”, but is {quoted(written)}")
        return Record(dict(found), self.place, self.remarks).profile()

    def _characteristic(self, name: str, text: str) -> int:
        if _DICE.fullmatch(text) or text == "*":
            if name != "M":  # The packs write a rolled Movement as 0 too.
                self.remarks.guesses.append(f"In {self.place}, {name} is rolled ({text}), and is kept as 0.")
            return 0
        if found := _MODIFIED.fullmatch(text):
            self.remarks.guesses.append(f"In {self.place}, {name} {quoted(text)} is taken for {found[1]}.")
            text = found[1]
        return self.whole(name, text, most=limits.CHARACTERISTIC) or 0


def _empty(value: object) -> bool:
    return value is None or (isinstance(value, str | list | Mapping) and not value)


def _idle(value: object) -> bool:
    return not value or (isinstance(value, str) and value.strip().casefold() in {"", "0", "false"})


def _prose(value: object) -> str:
    if isinstance(value, Mapping):
        return "; ".join(f"{key}: {_prose(each)}" for key, each in value.items())
    if isinstance(value, list):
        return "; ".join(map(_prose, value))
    return "" if value is None else str(value)

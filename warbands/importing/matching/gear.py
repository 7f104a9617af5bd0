"""Equipment: what each piece is, what it is made of, and what was paid for it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from rulebook.roster import Item, Roster, Warrior
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.outfitting import list_prices, new_item
from rulebook.wording import listed
from warbands.importing.formats import words
from warbands.importing.matching.desk import LONGEST_TEXT, MOST_GOLD, Desk, spare_key
from warbands.importing.matching.names import Found, Index, aliases, among, plain, tidy, with_remark
from warbands.importing.matching.results import KEEP
from warbands.importing.reading import Piece

MOST_CARRIED = 20  # of one kind
MOST_STASHED = 99
MOST_ON_A_WARRIOR = 40  # of all kinds
MOST_IN_THE_STASH = 1_000
_BRACE = re.compile(r"(?:an? )?(?:brace|pair) of (.+)|(.+?),? \(?brace\)?", re.IGNORECASE)
_JOINED = re.compile(r" ?[&+] ?| (?:and|und|with|mit) ", re.IGNORECASE)
_MOST_JOINED = 6
_FREE = ("free", "1st free", "first free", "1. gratis", "gratis")


class Armoury:
    """Names are matched first, since the house rules must hold the unknown before any item is made."""

    def __init__(self, desk: Desk) -> None:
        self.desk, self.numbers = desk, count(1)
        catalogue = desk.catalogue
        proper = {key: each for key, each in catalogue.items.items() if not each.imported}
        self.index = Index({key: [each.name] for key, each in proper.items()}, aliases()["items"])
        self.materials = Index({key: [each.name, f"{each.name} weapon"] for key, each in catalogue.materials.items()})
        self.options = tuple(sorted(((key, each.name) for key, each in proper.items()), key=lambda pair: pair[1]))
        self.kept = {plain(each.name): key for key, each in catalogue.items.items() if each.imported}
        self.known: dict[tuple[str, str], tuple[str, str, str, int]] = {}

    def apart(self, pieces: Sequence[Piece]) -> Iterator[Piece]:
        """“Sword and shield” is two things. “Rope and hook” is one, and so is a name with an unknown part."""
        for piece in pieces:
            name = tidy(piece.name, LONGEST_TEXT)
            parts = [words.piece(each) for each in _JOINED.split(name, maxsplit=_MOST_JOINED - 1)]
            whole = len(parts) < 2 or piece.material or piece.paid is not None or plain(name) in self.kept
            if whole or self.index.find(name) or not all(self._is_known(part.name) for part in parts):
                yield piece
                continue
            parts[0] = replace(parts[0], quantity=parts[0].quantity * piece.quantity)  # “2 swords and a shield”
            self.desk.guess(f"“{name}” was taken for separate items: {listed(f'“{part.name}”' for part in parts)}.")
            yield from parts

    def _is_known(self, name: str) -> bool:
        brace = _BRACE.fullmatch(name)
        return bool(self.index.find((brace[1] or brace[2]) if brace else name) or self._of_a_material(name)[0])

    def identify(self, piece: Piece) -> tuple[str, str, str, int]:
        """Its key, its material, any remark on it, and how many pieces its name stands for."""
        if (piece.name, piece.material) not in self.known:
            self.known[piece.name, piece.material] = self._identify(piece)
        return self.known[piece.name, piece.material]

    def _identify(self, piece: Piece) -> tuple[str, str, str, int]:
        name, material, pieces = tidy(piece.name, LONGEST_TEXT) or "Unnamed item", tidy(piece.material), 1
        whole = self.index.exactly(name)
        if (brace := _BRACE.fullmatch(name)) and (not whole or whole.remark):
            name, pieces = brace[1] or brace[2], 2
        found = self.index.exactly(name)
        if not found and not material:
            found, material = self._of_a_material(name)
        found = found or self.index.find(name)
        head, remark = with_remark(name)
        if found and not found.remark:
            head, remark = name, ""
        if found and not material and self.materials.exactly(remark):
            material, remark = remark, ""
        key = self.desk.decide("item", tidy(head), found, self.options).chosen
        if key == KEEP:
            key = self._keep(self.desk.name(head, "Unnamed item"), piece.paid)
        equipment, metal = self.desk.catalogue.items.get(key), self.materials.find(material)
        if equipment and equipment.pair:
            pieces = 1
        if among(remark, _FREE):
            remark = ""
        if metal and equipment and equipment.category == "melee":
            return key, metal.key, remark, pieces
        return key, "", " ".join(filter(None, [remark, material and f"Made of {material}."])), pieces

    def _of_a_material(self, name: str) -> tuple[Found | None, str]:
        first, _, rest = name.partition(" ")
        found = self.index.find(rest) if self.materials.exactly(first) else None
        if found and self.desk.catalogue.items[found.key].category == "melee":
            return found, first
        return None, ""

    def _keep(self, name: str, paid: int | None) -> str:
        if plain(name) not in self.kept:
            added = self.desk.additions.setdefault("items", {})
            key = self.kept[plain(name)] = spare_key(name, {*self.desk.catalogue.items, *added})
            price = max(0, min(paid or 0, 9_999))
            added[key] = {"name": name, "proper_noun": True, "category": "miscellaneous", "price": price}
            added[key]["imported"] = True
        return self.kept[plain(name)]

    def items(
        self, pieces: Sequence[Piece], catalogue: Catalogue, list_key: str, holder: Warrior | None = None
    ) -> tuple[Item, ...]:
        """Where the file gives no price, it is the holder's list's or else the price chart's."""
        prices = list_prices(holder, list_key, catalogue) if holder else {}
        hired = holder is not None and holder.kind == "hired-sword"
        made: list[Item] = []
        room = MOST_ON_A_WARRIOR if holder else MOST_IN_THE_STASH
        for piece in pieces:
            if len(made) >= room:
                whose = holder.name if holder else "The stash"
                self.desk.warn(f"{whose} has {room:,} pieces already, so {tidy(piece.name)} and the rest are left out.")
                break
            key, material, remark, times = self.identify(piece)
            equipment = catalogue.items[key]
            chart = equipment.price * (catalogue.materials[material].times if material else 1)
            paid = piece.paid // times if piece.paid is not None else 0 if hired else prices.get((key, material), chart)
            paid = self.desk.within(paid, MOST_GOLD, f"The price of {equipment.name}")
            item = replace(new_item(Roster("", ""), catalogue, key, material, paid), text=remark)
            most = MOST_CARRIED if holder else MOST_STASHED
            for _ in range(self.desk.within(piece.quantity * times, most, f"The number of {equipment.name}")):
                free = bool(holder and not hired and equipment.first_free and not material)
                free = free and not any(each.free for each in made)
                made.append(replace(item, number=next(self.numbers), free=free, paid=0 if free else paid))
        return tuple(made)

    def kit(self, keys: Sequence[str], catalogue: Catalogue) -> tuple[Item, ...]:
        """HIRE-3: what a hired sword comes with, which his fee covers."""
        return tuple(replace(new_item(Roster("", ""), catalogue, key), number=next(self.numbers)) for key in keys)

    def free_dagger(self, warrior: Warrior, catalogue: Catalogue, list_key: str) -> Item | None:
        """BAND-2: the one that his list gives him, if the file leaves it unsaid, as many do."""
        given = [key for key, _ in list_prices(warrior, list_key, catalogue) if catalogue.items[key].first_free]
        if not given or catalogue.unit(list_key, warrior.unit).imported or any(each.free for each in warrior.items):
            return None
        return replace(new_item(Roster("", ""), catalogue, given[0]), number=next(self.numbers), free=True)

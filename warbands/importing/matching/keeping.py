"""House rules for a type of warrior, a hired sword or a whole list that the campaign does not have."""

from collections.abc import Sequence
from typing import Any

from rulebook.roster import CHARACTERISTICS
from rulebook.warbands.entries import WarbandList
from warbands.importing.matching.desk import Desk, spare_key
from warbands.importing.matching.gear import Armoury
from warbands.importing.matching.names import aliases, among, plain, words
from warbands.importing.matching.traits import says, skill_lists_of
from warbands.importing.matching.troops import Troop
from warbands.importing.reading import Line

ORDINARY, LARGE = 5, 20  # BAND-3
_MAN = dict(zip(CHARACTERISTICS, (4, 3, 3, 3, 3, 1, 3, 1, 7), strict=True))
_USUAL_SKILLS = ("combat", "shooting", "speed")
_HIGHEST = 10
_DEAREST = 999
_EQUIPMENT = "imported"


def is_large(line: Line) -> bool:
    return bool(line.large) or says(line, "large") or (line.base_rating == LARGE and line.role != "hired-sword")


class Keeper:
    """Writes the entries into the desk's additions, reusing any that an earlier import left."""

    def __init__(self, desk: Desk, armoury: Armoury, warband_list: WarbandList | None, name: str) -> None:
        self.desk, self.armoury, self.list, self.name = desk, armoury, warband_list, name
        self.list_key = warband_list.key if warband_list else spare_key(name, desk.catalogue.lists)
        self.units: dict[str, Any] = {}
        self.swords: dict[str, Any] = {}

    def unit_keys(self, troops: Sequence[Troop]) -> list[str]:
        """One for each line."""
        alike: dict[tuple[bool, str], list[Line]] = {}
        for line in (troop.line for troop in troops if not troop.unit):
            alike.setdefault((line.role == "hired-sword", plain(line.troop)), []).append(line)
        own = [troop.line for troop in troops if (troop.unit.kind if troop.unit else troop.line.role) != "hired-sword"]
        keys = {
            (hired, name): self._sword(lines) if hired else self._unit(lines, lines[0] is own[0])
            for (hired, name), lines in alike.items()
        }
        found = [
            troop.unit.key if troop.unit else keys[troop.line.role == "hired-sword", plain(troop.line.troop)]
            for troop in troops
        ]
        if self.swords:
            self.desk.additions["hired_swords"] = self.swords
        if not self.list:
            self.desk.additions["lists"] = {self.list_key: self._list(own, [*zip(troops, found, strict=True)])}
        elif self.units:
            self.desk.additions["lists"] = {self.list_key: {"units": self.units}}
        return found

    def _spare_key(self, name: str) -> str:
        listed = self.list.units if self.list else {}
        everywhere = [key for each in self.desk.catalogue.lists.values() for key in each.units]
        return spare_key(name, {*listed, *everywhere, *self.units, *self.swords, *self.desk.catalogue.hired_swords})

    def _sword(self, lines: Sequence[Line]) -> str:
        first = lines[0]
        for sword in self.desk.catalogue.hired_swords.values():
            if sword.imported and among(first.troop, [sword.name]):
                return sword.key
        known = next((figure for name, figure in aliases()["ratings"].items() if among(first.troop, [name])), None)
        rating = known if known and (first.padded or first.base_rating is None) else first.base_rating
        if rating is None:
            rating = LARGE if is_large(first) else ORDINARY
            self.desk.guess(f"The {first.troop}'s own rating is not known, so it was taken as {rating}.")
        elif rating != first.base_rating:
            self.desk.guess(f"The {first.troop}'s own rating was taken as {rating}, the usual figure.")
        key = self._spare_key(first.troop)
        self.swords[key] = self._entry(lines, "human") | {
            "rating": self.desk.within(rating, 200, f"The {first.troop}'s rating"),
            "gear": [[]],
            "hired_by": [self.list_key],
            "skill_lists": self._skill_lists(lines),
        }
        return key

    def _unit(self, lines: Sequence[Line], comes_first: bool) -> str:
        first = lines[0]
        hero = not any(line.role == "henchman" or line.promoted for line in lines)
        for unit in self.list.units.values() if self.list else ():
            if unit.imported and among(first.troop, [unit.name]) and (hero or unit.kind == "henchman"):
                return unit.key
        if hero and not any(line.role for line in lines):
            marked = any(line.leader or line.skills or line.spells or line.injuries for line in lines)
            hero = marked or (all(line.models == 1 for line in lines) and bool(comes_first or first.experience))
            self.desk.guess(f"The file gives the {first.troop} no role, so it is a {'hero' if hero else 'henchman'}.")
        entry = self._entry(lines, self.list.leader.race if self.list else self._race(self.name, "human"))
        entry["kind"] = "hero" if hero else "henchman"
        if hero:
            entry |= {"skill_lists": self._skill_lists(lines), "limit": min(6, sum(line.models for line in lines))}
        elif any(says(line, "animal") for line in lines) and not any(line.experience for line in lines):
            entry |= {"animal": True, "gains_experience": False}
        if any(line.models > 1 for line in lines) and first.troop.endswith(("s", "men")):
            entry["plural"] = first.troop
        if carried := {self.armoury.identify(piece)[0] for line in lines for piece in line.items}:
            lists = self.list.equipment if self.list else {}
            entry["equipment"] = max(lists, key=lambda key: len(carried & {*lists[key].prices}), default="")
            if not self.list:
                entry["equipment"] = _EQUIPMENT
        key = self._spare_key(first.troop)
        self.units[key] = entry
        return key

    def _entry(self, lines: Sequence[Line], usual_race: str) -> dict[str, Any]:
        """The type is taken to be like the greenest of them. A cost of 0 is one that is not known."""
        greenest = min(lines, key=lambda line: (not line.profile, line.experience))
        name = lines[0].troop
        profile = _MAN | {key: figure for key, figure in (greenest.profile or {}).items() if key in _MAN}
        if greenest.profile:
            for change in (each for each in greenest.changes if each.characteristic in profile):
                profile[change.characteristic] -= change.amount
        else:
            self.desk.warn(f"The file gives no profile for the {name}, so an ordinary man's was used.")
        profile = {key: max(int(key == "W"), min(figure, _HIGHEST)) for key, figure in profile.items()}
        race, races = self._race(name, usual_race or "human"), self.desk.catalogue.races
        cost = next((line.paid for line in lines if line.paid), 0)
        entry = {"name": name, "imported": True, "cost": max(0, min(cost, _DEAREST)), "race": race}
        entry["profile"] = list(profile.values())
        if any(profile[key] > most for key, most in races[race].maxima.items()):
            entry["maxima"] = [max(profile[key], races[race].maxima[key]) for key in CHARACTERISTICS]
        if any(map(is_large, lines)):
            entry |= {"large": True, "rules": ["large"]}
        spells = self.desk.catalogue.spells.values()
        known = (each for line in lines for name in line.spells for each in spells if plain(each.name) in plain(name))
        if spell := next(known, None):
            entry["spell_list"] = spell.spell_list
        return entry

    def _race(self, name: str, otherwise: str) -> str:
        races = self.desk.catalogue.races
        return next((key for key, race in races.items() if plain(race.name) in words(name)), otherwise)

    def _skill_lists(self, lines: Sequence[Line]) -> list[str]:
        named = [key for line in lines for key in skill_lists_of(self.desk, line, self.list)]
        if not named:
            self.desk.guess(
                f"The {lines[0].troop} was given Combat, Shooting and Speed skills, as the file names none."
            )
        return list(dict.fromkeys(named or _USUAL_SKILLS))

    def _list(self, own: Sequence[Line], keyed: Sequence[tuple[Troop, str]]) -> dict[str, Any]:
        """It allows the usual numbers or what the roster has, and sells what its warriors carry."""
        leading = sorted(keyed, key=lambda pair: not (pair[0].line.leader or says(pair[0].line, "leader")))
        single = (key for _, key in leading if self.units.get(key, {}).get("limit") == 1)
        if (leader := next(single, None)) is None:
            leader = self._spare_key("Leader")
            self.units[leader] = {"name": "Leader", "imported": True, "kind": "hero", "cost": 0, "race": "human"}
            self.units[leader] |= {"profile": list(_MAN.values()), "skill_lists": list(_USUAL_SKILLS), "limit": 1}
        self.units[leader]["leader"] = True
        items = self.desk.catalogue.items
        carried = ["dagger", *(self.armoury.identify(piece)[0] for line in own for piece in line.items)]
        sold = (items[key] for key in carried if key in items)
        prices = {each.key: each.price for each in sold if not (each.found_only or each.imported)}
        return {
            "name": self.name,
            "imported": True,
            "max_models": max(15, min(30, sum(line.models for line in own))),
            "units": self.units,
            "equipment": {_EQUIPMENT: {"name": "Equipment", "prices": prices}},
        }

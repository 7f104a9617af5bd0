"""Skills, spells, mutations, injuries and special rules, which many files write in one list."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from rulebook.postbattle.effects import Alter, GainTrait, every_effect
from rulebook.roster import Change, Trait
from rulebook.ruleset import Ruleset
from rulebook.warbands.entries import Unit, WarbandList
from rulebook.warbands.founding import spell_trait
from warbands.importing.matching.desk import LONGEST_TEXT, Desk, spare_key
from warbands.importing.matching.names import Found, Index, aliases, among, tidy, with_remark
from warbands.importing.matching.results import KEEP
from warbands.importing.reading import Line

Hint = Literal["skill", "spell", "mutation", "injury", "other"]
MOST_GAINS = 60
_ALIASES = {"skill": "skills", "mutation": "mutations", "injury": "injuries", "other": "rules"}
_LABELS = {"other": "special rule"}
_HATRED = re.compile(r"(?:hates?|hatred(?: of)?|bitter enmity)\b[ :(-]*(.+?)\)?", re.IGNORECASE)
_DIFFICULTY = re.compile(r"\D{0,12}([0-9]{1,2})\+?")
_TWO_IMMUNITIES = re.compile(r"(immune to) (\w+) (?:and|&) (\w+)", re.IGNORECASE)


@dataclass(frozen=True)
class Gain:
    """What one name gives a warrior. As in play, an injury that only lowers a characteristic leaves no trait."""

    name: str
    trait: Trait | None
    changes: tuple[Change, ...] = ()


def says(line: Line, rule: str) -> bool:
    """Whether his rules include this one of the packs', such as `leader`."""
    return any(among(with_remark(tidy(each))[0], [rule, *aliases()["rules"][rule]]) for each in line.rules)


def _gains(rules: Ruleset) -> Iterator[tuple[str, Gain]]:
    catalogue = rules.catalogue
    for key, skill in catalogue.skills.items():
        yield f"skill:{key}", Gain(skill.name, Trait("skill", key, skill.name, skill.text))
    for key, spell in catalogue.spells.items():
        yield f"spell:{key}", Gain(spell.name, spell_trait(spell))
    for key, each in catalogue.mutations.items():
        changes = tuple(Change(name, by, "mutation", each.name) for name, by in each.changes.items())
        yield f"mutation:{key}", Gain(each.name, Trait("mutation", key, each.name, each.text, each.price), changes)
    for roll, row in rules.tables.serious_injuries.rows.items():
        changes = tuple(
            Change(each.characteristic, each.by, "injury" if each.by < 0 else "other", row.name)
            for each in row.effects
            if isinstance(each, Alter)
        )
        lasting = {each.key: each for each in every_effect(row) if isinstance(each, GainTrait)}
        for key, effect in lasting.items():
            text = "" if "$" in effect.text else effect.text
            yield f"injury:{key}", Gain(effect.name, Trait(effect.kind, key, effect.name, text), changes)
        if row.name and not lasting:
            past = Trait("other", f"old-injury-{roll}", row.name, "An old injury, with no lasting effect.")
            yield f"injury:{roll}", Gain(row.name, None if changes else past, changes)
    for key, rule in catalogue.rules.items():
        yield f"other:{key}", Gain(rule.name, Trait("other", key, rule.name, rule.text))


class Lore:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.gains = desk, dict(_gains(desk.rules))
        names = {value: [gain.name] for value, gain in self.gains.items()}
        others = {value: self._other_names(*value.split(":", 1)) for value in names}
        self.index = Index(names, others)
        self.of_kind = {
            kind: Index({value: name for value, name in names.items() if value.startswith(f"{kind}:")}, others)
            for kind in ("skill", "spell", "mutation", "injury", "other")
        }
        labels = (
            (value, f"{gain.name} ({_LABELS.get(kind := value.partition(':')[0], kind)})")
            for value, gain in self.gains.items()
        )
        self.options = tuple(sorted(labels, key=lambda pair: pair[1]))

    @staticmethod
    def _other_names(kind: str, key: str) -> list[str]:
        return [*([] if key.isdigit() else [key]), *aliases().get(_ALIASES.get(kind, ""), {}).get(key, ())]

    def of(self, line: Line, unit: Unit, warband_list: WarbandList) -> list[Gain]:
        """Without what his type, his list or his place gives him already."""
        born = {f"other:{key}" for key in (*unit.rules, "leader", unit.leader_rule, *(["large"] * unit.large))}
        born |= {f"other:{key}" for key in warband_list.rules if unit.kind != "hired-sword"}
        gained: list[Gain] = []
        for written, hint in self._names(line, unit):
            if len(gained) == MOST_GAINS:
                had = f"{line.name or line.troop} has {MOST_GAINS} skills and rules already"
                self.desk.warn(f"{had}, so {tidy(written)} and the rest are left out.")
                break
            rule = self.of_kind["other"].exactly(written)
            if hint == "other" and rule and rule.key in born:
                continue
            gain = self._gain(written, hint)
            repeats = gain.trait and gain.trait.kind != "mutation" and not gain.changes and gain in gained
            if not repeats and not (gain.trait and f"other:{gain.trait.key}" in born):
                gained.append(gain)
        return gained

    def _names(self, line: Line, unit: Unit) -> Iterator[tuple[str, Hint]]:
        told: list[tuple[tuple[str, ...], Hint]] = [
            (line.skills, "skill"),
            (line.spells, "spell"),
            (line.mutations, "mutation"),
            (line.injuries, "injury"),
            (line.rules, "other"),
        ]
        magic = [each.name for each in self.desk.catalogue.spell_lists.values()]
        for names, hint in told:
            for written in filter(None, (tidy(each, LONGEST_TEXT) for each in names)):
                head, remark = with_remark(written)
                if among(head, [*aliases()["casters"], *magic]):
                    spells = [spell for each in remark.split(",") if (spell := tidy(each))]
                    yield from ((spell, "spell") for spell in spells)
                    if not (spells or line.spells or unit.spell_list):
                        yield head, "other"
                elif both := _TWO_IMMUNITIES.fullmatch(written):
                    yield from ((f"{both[1]} {each}", hint) for each in both.groups()[1:])
                else:
                    yield written, hint

    def _gain(self, written: str, hint: Hint) -> Gain:
        head, remark = with_remark(written)
        found = (self.of_kind[hint].exactly(written) if hint != "other" else None) or self.index.find(written)
        if found and not found.remark:
            head, remark = written, ""
        hatred = _HATRED.fullmatch(written)
        if hatred and "injury:hatred" in self.gains and (not found or found.key == "injury:hatred"):
            found, head, remark = Found("injury:hatred", True), written, f"Hates {hatred[1]}."
        chosen = self.desk.decide("trait", tidy(head), found, self.options).chosen
        if chosen == KEEP:
            name = self.desk.name(head, "Unnamed")
            # The rules look a mutation's price up by its key, which this one does not have.
            return Gain(name, Trait("other" if hint == "mutation" else hint, spare_key(name, ()), name, remark))
        gain = self.gains[chosen]
        if not remark or not gain.trait:
            return gain
        if gain.trait.kind == "spell" and (difficulty := _DIFFICULTY.fullmatch(remark)):
            spell = self.desk.catalogue.spells[gain.trait.key]
            return replace(gain, trait=spell_trait(spell.model_copy(update={"difficulty": int(difficulty[1])})))
        text = f"{gain.trait.text} ({remark})" if gain.trait.text else remark
        return replace(gain, trait=replace(gain.trait, text=text))


def skill_lists_of(desk: Desk, line: Line, warband_list: WarbandList | None) -> tuple[str, ...]:
    """Those that the file names. "Special" is the list's own."""
    lists = desk.catalogue.skill_lists
    names = {key: [each.name, key, f"{each.name} skills", f"{key} skills"] for key, each in lists.items()}
    index = Index(names, aliases()["skill_lists"])
    special = [key for key in (warband_list.skill_lists if warband_list else ()) if lists[key].special]
    keys = []
    for name in filter(None, map(tidy, line.skill_lists)):
        if found := index.find(name):
            keys.append(found.key)
        elif special and among(name, ["Special", "Special skills", "Spezial"]):
            keys.append(special[0])
        else:
            desk.warn(f"The skill list “{name}” is left out, since this campaign has none of that name.")
    return tuple(dict.fromkeys(keys))

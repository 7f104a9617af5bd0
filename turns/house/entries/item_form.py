"""An item: its line of the price chart, its figures, and who may have it."""

from typing import Any

from rulebook.house.written import Written, put, struck
from scenarios.library.fields import DiceField, choice, number, tick
from turns.house.entries.arms_fields import WEAPON_RULES, place_edges, place_weapon
from turns.house.entries.entry_form import EntryForm
from turns.house.entries.kinds import CATEGORIES
from turns.house.fields import MOST_GOLD, Ticks, description, names
from turns.house.figure_form import KEY, keyed
from turns.house.standing import Standing, as_shipped, is_changed, with_value

_SLOTS = {
    "": "None",
    "body": "Body armour",
    "shield": "Shield",
    "buckler": "Buckler",
    "head": "Helmet",
    "mount": "Mount",
}
_FLAGS = {
    "two_handed": "Needs both hands",
    "pair": "Is bought as a pair",
    "brace": "Two count as one missile weapon",
    "used_up": "Lasts for one battle",
    "proper_noun": "Its name always has a capital",
}


class ItemForm(EntryForm):
    section = "items"

    def lay_out(self) -> None:
        source = self.entries.get(self.key)
        if not self.has_shipped_figures:
            self.own("category", choice("Kind", CATEGORIES))
        self.own("text", description(), "")
        self._place_price(source.terms if source else {})
        for category in WEAPON_RULES:
            if self._may_be(category):
                place_weapon(self, category, source.counts_as if source else "")
        if self._may_be("armour"):
            self.group("How it protects", only="armour")
            self.place("armour-save", ("arms", "armour", KEY), number("Saves on", 6, 2, "For body armour: 5 is 5+."))
        self._place_users()
        self._place_sellers()
        if self.new and source:
            self.initial["counts_as"] = source.counts_as or (source.key if source.category != "miscellaneous" else "")
        self.group("Carrying it", folded=True)
        self.own("slot", choice("A warrior has only one", _SLOTS), None)
        self.own("rating", number("Adds to the rating", 200), 0)
        for name, label in _FLAGS.items():
            self.own(name, tick(label), False)
        self.group("Skills and rules that it gives", folded=True)
        self.own(
            "grants", Ticks("Its carrier counts as having", names(self.catalogue.skills | self.catalogue.rules)), []
        )
        self.place_changes("What it does to its carrier’s profile")
        place_edges(self)

    def _may_be(self, category: str) -> bool:
        return not self.has_shipped_figures or self.entries[self.key].category == category

    def _buyers(self) -> dict[str, str]:
        lists = self.catalogue.lists
        units = {key: unit for each in lists.values() for key, unit in each.units.items()}
        races = {key: f"{name} (race)" for key, name in names(self.catalogue.races).items()}
        return names(units) | races | {key: f"{name} (list)" for key, name in names(lists).items()}

    def _place_price(self, terms: dict[str, Any]) -> None:
        self.group("At the trading post")
        self.own("price", number("Price in gc", MOST_GOLD, required=True))
        self.own("rarity", number("Rarity", 20, 2, "Empty for Common."), None)
        self.own("price_dice", DiceField("Dice added to the price", required=False), None)
        self.own("found_only", tick("Never on sale"), False)
        for buyer in terms:
            name, path = self._buyers().get(buyer, buyer), ("items", KEY, "terms", buyer)
            self.place(f"terms-{buyer}-rarity", (*path, "rarity"), number(f"Rarity for {name}", 20, 2), None)
            self.place(f"terms-{buyer}-price", (*path, "price"), number(f"Price for {name}", MOST_GOLD), None)

    def _place_users(self) -> None:
        self.group("Who may use it", "Weapons and armour are for warriors whose list sells them, or their like.")
        families = {key: each for key, each in self.entries.items() if not each.counts_as and each is not self.entry}
        if (source := self.entries.get(self.key)) and source.counts_as:
            families[source.counts_as] = self.entries[source.counts_as]
        self.own("counts_as", choice("Also for whoever may use", {"": "Nothing else"} | names(families)), "")
        self.group("Keep it for some warbands", folded=True)
        buyers = dict(sorted(self._buyers().items(), key=lambda pair: not pair[1].endswith("(list)")))
        self.own("only_for", Ticks("Sold only to", buyers, "Tick none to sell it to all."), [])
        self.own("barred_races", Ticks("Never used by", names(self.catalogue.races)), [])

    def _place_sellers(self) -> None:
        self.group("Sold at founding", "Give a price for each equipment list that sells it.", folded=True)
        if not self.new:
            self.show("follow", tick("Lists that charged the old price take the new one"))
            self.initial["follow"] = True
        for warband in self.catalogue.lists.values():
            for equipment in warband.equipment.values():
                name, label = f"sold.{warband.key}.{equipment.key}", f"{warband.name}: {equipment.name}"
                path = ("lists", warband.key, "equipment", equipment.key, "prices", KEY)
                self.place(name, path, number(label, MOST_GOLD))
                if self.new:
                    self.initial[name] = None

    @property
    def category(self) -> str:
        return str(self.cleaned_data.get("category") or (self.entry.category if self.entry else ""))

    def _named(self, prefix: str) -> list[str]:
        return [name for name in self.places if name.startswith(prefix)]

    def clean(self) -> None:
        sent = self.cleaned_data
        if self.category == "armour" and sent.get("armour-save") and sent.get("slot") == "":
            sent["slot"] = "body"  # or a warrior could wear two suits
        unread = getattr(self.entry, "imported", False) and sent.get("imported")
        if self.category == "missile" and sent.get("missile-range", 0) is None and not unread:
            has_figures = self.standing.at(("arms", "missile", self.key)) is not None
            if has_figures or not self.has_shipped_figures or any(sent.get(each) for each in self._named("missile-")):
                self.add_error("missile-range", "A missile weapon needs a range.")
        usable = (
            sent.get("counts_as")
            or sent.get("found_only")
            or any(sent.get(n) is not None for n in self._named("sold."))
        )
        if self.new and self.category in ("melee", "missile", "armour") and not usable and not self.errors:
            self.add_error("counts_as", "Nobody could use it. Pick something like it, or sell it at founding below.")

    def write(self, written: Written, chosen: list[str]) -> Written:
        standing = Standing(written)
        chosen = [*chosen, *self._following(standing, chosen)]
        for category in ("melee", "missile", "armour"):
            figures, path = self._named(f"{category}-"), ("arms", category, self.key)
            if category != self.category:
                chosen = [name for name in chosen if name not in figures]
                written = struck(written, path) if figures else written
            elif standing.at(path) is None and {*figures, "category"} & set(chosen):
                chosen += figures  # it has been borrowing them, so all become its own
        written = super().write(written, chosen)
        fights = ("arms", "melee", self.key)
        if (
            self.category == "melee"
            and set(self._named("melee-")) & set(chosen)
            and Standing(written).at(fights) is None
        ):
            written = put(written, fights, {})
        for buyer in standing.at(("items", self.key, "terms"), {}):
            if Standing(written).at(terms := ("items", self.key, "terms", buyer)) is None:
                written = put(written, terms, {"rarity": None})  # empty terms still make it Common for them
        return self._tidy_sellers(written, restoring=False)

    def _following(self, standing: Standing, chosen: list[str]) -> list[str]:
        if "price" not in chosen or not self.cleaned_data.get("follow"):
            return []
        old = standing.at(("items", self.key, "price"))
        paths = {name: keyed(self.places[name].path, self.key) for name in self._named("sold.") if name not in chosen}
        followers = [name for name, path in paths.items() if standing.at(path) == old]
        self.cleaned_data |= dict.fromkeys(followers, self.cleaned_data["price"])
        return followers

    def put_back(self, written: Written) -> Written:
        """A house list has no shipped price to go back to, so it keeps its own."""
        kept = {name: place for name, place in self.places.items() if not self._in_house_list(place.path)}
        self.places = kept if self.has_shipped_figures else self.places
        written = super().put_back(written)
        for part in ("melee", "missile", "edges"):
            written = struck(written, ("arms", part, self.key))
        return self._tidy_sellers(written, restoring=True)

    @staticmethod
    def _in_house_list(path: tuple[str, ...]) -> bool:
        return path[0] == "lists" and as_shipped(path[:4]) is None

    @property
    def is_changed(self) -> bool:
        paths = [keyed(each.path, self.key) for each in self.places.values() if not self._in_house_list(each.path)]
        return any(is_changed(self.standing.written, path) for path in (("items", self.key), *paths))

    def _tidy_sellers(self, written: Written, *, restoring: bool) -> Written:
        """A list can keep for its heroes only what it sells."""
        lists = Standing(written).at(("lists",))
        for list_key, warband in lists.items():
            for key, equipment in warband.get("equipment", {}).items():
                path, now = ("lists", list_key, "equipment", key, "heroes_only"), equipment.get("heroes_only", [])
                if self.key in now and self.key not in equipment["prices"]:
                    written = with_value(written, path, [each for each in now if each != self.key], [])
                elif restoring and self.key not in now and self.key in as_shipped(path, []):
                    written = with_value(written, path, [*now, self.key], [])
        return written

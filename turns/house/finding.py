"""Everything that can be changed, as lines of a list, and searching among them."""

from collections.abc import Iterator
from dataclasses import dataclass

from rapidfuzz import fuzz, utils

from campaign.visibility import Viewer
from rulebook.house.effect_words import effects_in_words, in_general
from rulebook.house.phrasing import Phrasing
from rulebook.house.shipped import shipped
from rulebook.postbattle.effects import Row
from turns.house.bans import BANNABLE, banned
from turns.house.entries.kinds import KINDS, Kind, gist, heading
from turns.house.standing import is_changed
from turns.house.tables.figures import TOPICS
from turns.house.tables.results import Results, results
from turns.house.tables.scales import SCALES, Scale

MOST_FINDS = 40
_CLOSE = 80
_SETTINGS = "Territory income, enhancement prices, garrisons, victory and the other optional rules"


@dataclass(frozen=True)
class Find:
    name: str
    url: str
    heading: str = ""
    gist: str = ""
    tag: str = ""  # how it departs from the packs
    roll: str = ""
    words: str = ""  # more to find it by


def entries_of(kind: Kind, viewer: Viewer) -> Iterator[Find]:
    catalogue, written = viewer.ruleset.catalogue, viewer.campaign.house_rules
    packs, bans, listing = shipped(kind.section), banned(written, kind.section), viewer.url("house:entries", kind.slug)
    altered = {*written.get(kind.section, ()), *(key for part in written.get("arms", {}).values() for key in part)}
    for key, entry in getattr(catalogue, kind.section).items():
        own = "Imported" if getattr(entry, "imported", False) else "House"
        tag = "Banned" if key in bans else own if key not in packs else "Changed" if key in altered else ""
        yield Find(entry.name, f"{listing}{key}/", heading(entry, catalogue), gist(entry), tag, words=entry.text)


def rows_of(name: str, table: Results, viewer: Viewer) -> list[Find]:
    written, rules, listing = viewer.campaign.house_rules, viewer.ruleset, viewer.url("house:table", name)
    rows, words, finds = table.rows(written), Phrasing(rules), []
    for roll in rows if table.dice else table.rolls:
        row = Row.model_validate(rows.get(roll, {}))
        does = effects_in_words(row.effects, words.name)
        tag = "Changed" if table.is_changed(written, roll) else ""
        called = row.name or in_general(row.text) or ("Result" if row.effects else "Nothing")
        finds.append(
            Find(called, f"{listing}{roll}/", "", does[0].upper() + does[1:], tag, table.span(roll, list(rows)))
        )
    return finds


def tables(viewer: Viewer) -> list[Find]:
    written = viewer.campaign.house_rules
    every: dict[str, Results | Scale] = {**results(viewer.ruleset), **SCALES}
    finds = [
        Find(each.title, viewer.url("house:table", name), tag="Changed" * is_changed(written, each.path))
        for name, each in every.items()
    ]
    for name, topic in TOPICS.items():
        figures = topic.figures()
        tag = "Changed" * any(is_changed(written, path.split(".")) for path in figures)
        words = " ".join([name, *(str(each.label) for each in figures.values())])
        finds.append(Find(topic.title, viewer.url("house:figures", name), tag=tag, words=words))
    return finds


def search(viewer: Viewer, asked: str) -> list[Find]:
    """Names first, then whatever mentions every word. Only if nothing does, names that are spelt much like it."""
    words, finds = utils.default_process(asked).split(), list(_everything(viewer))

    def has_all(text: str) -> bool:
        return bool(words) and all(word in utils.default_process(text) for word in words)

    named = sorted((find for find in finds if has_all(find.name)), key=lambda find: len(find.name))
    about = [
        find
        for find in finds
        if not has_all(find.name) and has_all(f"{find.name} {find.heading} {find.gist} {find.words} {find.tag}")
    ]
    return named + about or [
        find for find in finds if fuzz.WRatio(asked, find.name, processor=utils.default_process) >= _CLOSE
    ]


def _everything(viewer: Viewer) -> Iterator[Find]:
    rules, written = viewer.ruleset, viewer.campaign.house_rules
    for kind in KINDS.values():
        yield from (_under(kind.noun.capitalize(), find) for find in entries_of(kind, viewer))
    yield from (_under("Table", find) for find in tables(viewer))
    for name, table in results(rules).items():
        yield from (_under(table.title, find) for find in rows_of(name, table, viewer))
    for key, each in rules.catalogue.lists.items():
        limits = f"{each.min_models} to {each.max_models} models, {each.max_heroes} heroes, {each.starting_gold} gc"
        tag = "Banned" if key in banned(written, "lists") else "Changed" * is_changed(written, ("lists", key))
        words = "limit size maximum starting gold"
        yield Find(each.name, viewer.url("lists:list", key), "Warband list", limits, tag, words=words)
        for unit in each.units.values():
            tag = "Banned" * (f"{key}/{unit.key}" in banned(written, "units"))
            url = viewer.url("lists:unit", key, unit.key)
            yield Find(unit.name, url, each.name, f"{unit.cost} gc", tag, words=unit.plural)
    for key, scenario in rules.library.scenarios.items():
        tag = "Banned" * (key in banned(written, "scenarios"))
        yield Find(scenario.name, viewer.url("library:scenario", key), "Scenario", tag=tag)
    for section, title in BANNABLE.items():
        yield Find(f"Ban {title.lower()}", viewer.url("house:bans", section.replace("_", "-")), "Bans")
    for key, terrain in rules.terrain.types.items():
        yield Find(terrain.name, viewer.url("packs:edit-terrain", key), "Territory type", words="terrain")
    yield Find("Settings", viewer.url("turns:settings"), gist=_SETTINGS)


def _under(title: str, find: Find) -> Find:
    return Find(find.name, find.url, title, find.gist, find.tag, find.roll, f"{find.words} {find.heading}")

"""What the library's pages list."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from campaign.visibility import Viewer
from rulebook.packs import Entry
from rulebook.scenarios import reward_lines
from rulebook.scenarios.entries import Reward, Scenario, Section, SetUpRoll, Tally
from rulebook.scenarios.library import Library, Table, chances
from rulebook.wording import counted, listed
from scenarios.library.entry_forms import MOST_ENTRIES, EntryForm, mark_of
from scenarios.library.reward_forms import WINNERS, RewardForm, RewardTableForm
from scenarios.library.set_up_forms import ROLLED_BY, RollForm, SectionForm
from scenarios.library.table_form import percent
from scenarios.library.tally_form import TallyForm

ENTRY_FORMS: dict[str, type[EntryForm]] = {
    "rule": SectionForm,
    "roll": RollForm,
    "tally": TallyForm,
    "reward": RewardForm,
    "reward-table": RewardTableForm,
}
_FAMILIES = {
    "home-made": "Home-made",
    "core": "The core scenarios",
    "wheel-of-time": "Wheel of Time",
    "mayhem": "Mayhem in Mordheim",
    "generator": "The scenario generator",
}
_SHELVES = {
    "sections": ("Special rules", "Anything else that the players must know."),
    "rolls": ("Set-up rolls", "The app makes these before the game, and records them."),
    "tallies": ("Tallies", "What the data sheet asks. A tally can pay, give experience, or win the game."),
    "rewards": ("Rewards", "Gold, gear and the like, given in the post-battle sequence."),
}


@dataclass(frozen=True)
class Listed:
    name: str
    detail: str
    url: str


def families(library: Library, table: Table) -> list[dict[str, Any]]:
    scenarios, keys = sorted(library.scenarios.values(), key=lambda each: each.name.casefold()), table.scenario_keys
    return [
        {"key": family, "name": name, "scenarios": [(each, each.key in keys) for each in kin]}
        for family, name in _FAMILIES.items()
        if (kin := [scenario for scenario in scenarios if scenario.family == family])
    ]


def table_rows(library: Library, table: Table) -> list[dict[str, Any]]:
    """Neighbouring totals with one result share a row."""
    runs: list[tuple[str | None, list[int]]] = []
    odds = chances(table.dice) if table.dice else {}
    for total in odds:
        if not runs or runs[-1][0] != table.results[total]:
            runs.append((table.results[total], []))
        runs[-1][1].append(total)
    return [
        {
            "totals": f"{totals[0]}–{totals[-1]}" if len(totals) > 1 else str(totals[0]),
            "scenario": library.scenarios[key] if key else None,
            "chance": percent(sum((odds[total] for total in totals), Fraction())),
        }
        for key, totals in runs
    ]


def shelves(viewer: Viewer, scenario: Scenario) -> list[dict[str, Any]]:
    return [
        {
            "key": shelf,
            "name": name,
            "help": help_text,
            "entries": [_listed(viewer, scenario, entry) for entry in getattr(scenario, shelf)],
            "additions": [
                (form.noun, viewer.url("library:add", scenario.key, kind))
                for kind, form in ENTRY_FORMS.items()
                if form.shelf == shelf and len(getattr(scenario, shelf)) < MOST_ENTRIES
            ],
        }
        for shelf, (name, help_text) in _SHELVES.items()
    ]


def kind_of(entry: Entry) -> str:
    if isinstance(entry, Reward) and reward_lines.as_table(entry.effects):
        return "reward-table"
    return next(kind for kind, form in ENTRY_FORMS.items() if isinstance(entry, form.model))


def _listed(viewer: Viewer, scenario: Scenario, entry: Section | SetUpRoll | Tally | Reward) -> Listed:
    url = viewer.url("library:entry", scenario.key, kind_of(entry), mark_of(entry))
    match entry:
        case Section():
            return Listed(entry.title, entry.text, url)
        case SetUpRoll():
            dice = f": {entry.dice}" if entry.by in ("once", "each-side") else ""
            return Listed(entry.name, f"{ROLLED_BY[entry.by]}{dice}", url)
        case Tally():
            return Listed(entry.name, _of_tally(entry), url)
        case Reward():
            table = reward_lines.as_table(entry.effects)
            return Listed(entry.name, f"{WINNERS[entry.to]}{f' rolls {table[0]}' if table else ''}", url)


def _of_tally(tally: Tally) -> str:
    brings = [
        f"{tally.pays.gold} gc" if tally.pays.gold else "",
        counted(tally.pays.shards, "shard") if tally.pays.shards else "",
        f"+{tally.deed.experience} experience" if tally.deed else "",
    ]
    facts = [
        f"For each {tally.per}",
        listed(filter(None, brings)),
        "the highest wins" if tally.decides else "",
        f"wins at {tally.wins_at}" if tally.wins_at else "",
        "loses the game" if tally.loses else "",
    ]
    return " · ".join(filter(None, facts))

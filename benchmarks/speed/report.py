"""The figures beside their targets, as Markdown."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import median
from typing import NamedTuple

from benchmarks.speed.figures import Figure, Results
from benchmarks.terminal import markdown

SQLITE, POSTGRESQL, USUAL, TENFOLD = "SQLite", "PostgreSQL", "usual", "tenfold"
Runs = dict[tuple[str, str], Results]  # by database and size


class Target(NamedTuple):
    label: str
    multiple: float
    queries: int | None = None


OTHER_PAGE, WORST_HOME = "slowest page", "slowest home"
TARGETS = {
    "roster": Target("Roster page", 15, 12),
    "home": Target("Campaign home with its map", 15, 15),
    WORST_HOME: Target("The same, at its worst for any phase and reader", 15, 15),
    "buying": Target("Buying an item, with the refreshed fragment", 18, 20),
    "poll": Target("A poll when nothing has changed", 1.5),
    OTHER_PAGE: Target("The slowest other page", 30),
    "adjudicating": Target("Adjudicating 30 forces", 0.5),
    **{f"closing {phase}": Target(f"Closing {phase}", 100) for phase in ("Movement", "Combat", "Diplomacy")},
}
MOST_GROWTH = 12  # of a close's time, at ten times the size
MOST_KILOBYTES, MOST_MEGABYTES = 60, 200
_SLOWEST = 10
_NONE = "–"


def report(runs: Runs) -> str:
    heading = ["", "Target", *map(_title, runs)]
    parts = [markdown(heading, [row for row in _rows(runs) if set(row[2:]) != {_NONE}])]
    if any(run.pages for run in runs.values()):
        parts += ["The slowest pages, each at its worst:", _slowest(runs), *_grown(runs)]
    return "\n\n".join(parts)


def _title(run: tuple[str, str]) -> str:
    return run[0] if run[1] == USUAL else f"{run[0]}, ten times the size"


def _rows(runs: Runs) -> Iterator[list[str]]:
    floors = ([each.floor for each in run.figures.values()] for run in runs.values())
    yield ["The floor", "", *(f"{median(each):.2f} ms" if each else _NONE for each in floors)]
    for name, target in TARGETS.items():
        aim = f"{target.multiple:g} x" + (f", {target.queries} queries" if target.queries else "")
        aim += f"; then {MOST_GROWTH} times that" if name.startswith("closing") else ""
        yield [target.label, aim, *(_cell(runs, database, size, name) for database, size in runs)]
    slow = (_over(run) if run.pages else _NONE for run in runs.values())
    yield [f"Kinds of page over {TARGETS[OTHER_PAGE].multiple:g} x", "", *slow]
    weights = (_amount(run.weight / 1000, "KB", MOST_KILOBYTES) for run in runs.values())
    yield ["Script and style on the home page, gzipped", f"{MOST_KILOBYTES} KB", *weights]
    memories = (_amount(run.megabytes, "MB", MOST_MEGABYTES) for run in runs.values())
    yield ["Memory of the embedded server", f"{MOST_MEGABYTES} MB", *memories]


def _cell(runs: Runs, database: str, size: str, name: str) -> str:
    """The targets are for the usual size, except for how much longer a close may take."""
    run, target = runs[database, size], TARGETS[name]
    if (figure := _figure(run, name)) is None:
        return _NONE
    if size == USUAL:
        met = figure.multiple <= target.multiple and figure.queries <= (target.queries or figure.queries)
        return f"{_words(figure)}: {_verdict(met)}"
    if name.startswith("closing") and (usual := runs.get((database, USUAL))):
        growth = figure.multiple / usual.figures[name].multiple
        return f"{_words(figure)}; {growth:.1f} times: {_verdict(growth <= MOST_GROWTH)}"
    return _words(figure)


def _figure(run: Results, name: str) -> Figure | None:
    if name == OTHER_PAGE:
        return next(iter(_worst(run).values()), None)
    if name == WORST_HOME and (homes := [each for page, each in run.pages.items() if _route(page) == "turns:home"]):
        return replace(max(homes, key=lambda each: each.multiple), queries=max(each.queries for each in homes))
    return run.figures.get(name)


def _words(figure: Figure) -> str:
    queries = f", {figure.queries} {'query' if figure.queries == 1 else 'queries'}" if figure.queries else ""
    places = 2 if figure.multiple < 2 else 1
    return f"{figure.multiple:.{places}f} x, {figure.milliseconds:.{places}f} ms{queries}"


def _amount(value: float | None, unit: str, most: int) -> str:
    return _NONE if value is None else f"{value:.1f} {unit}: {_verdict(value <= most)}"


def _verdict(met: bool) -> str:
    return "met" if met else "**missed**"


def _route(page: str) -> str:
    return page.partition(" ")[0]


def _worst(run: Results) -> dict[str, Figure]:
    """Each kind of page for the reader and phase that make it slowest, the slowest first."""
    worst: dict[str, str] = {}
    for name, _ in sorted(run.pages.items(), key=lambda each: -each[1].multiple):
        worst.setdefault(_route(name), name)
    return {name: run.pages[name] for name in worst.values()}


def _over(run: Results) -> str:
    worst = _worst(run).values()
    return f"{sum(each.multiple > TARGETS[OTHER_PAGE].multiple for each in worst)} of {len(worst)}"


def _slowest(runs: Runs) -> str:
    """In the first run's order, and then any that are among another run's slowest."""
    names = {_route(name): name for run in reversed(runs.values()) for name in list(_worst(run))[:_SLOWEST]}
    first = next(iter(runs.values())).pages
    order = sorted(names.values(), key=lambda name: -first[name].multiple if name in first else 0)
    rows = (
        [name, *(_words(run.pages[name]) if name in run.pages else _NONE for run in runs.values())] for name in order
    )
    return markdown(["Page", *map(_title, runs)], rows)


def _grown(runs: Runs) -> Iterator[str]:
    for database in (SQLITE, POSTGRESQL):
        if (usual := runs.get((database, USUAL))) and (tenfold := runs.get((database, TENFOLD))):
            few, many = _most_queries(usual), _most_queries(tenfold)
            grown = [
                f"{route} ({few[route]} to {count})" for route, count in many.items() if count > few.get(route, count)
            ]
            yield f"Pages with more queries at ten times the size, on {database}: {', '.join(grown) or 'none'}."


def _most_queries(run: Results) -> dict[str, int]:
    """Over every reader and phase, since the two campaigns' players are not in the same straits at the same time."""
    return {_route(name): each.queries for name, each in sorted(run.pages.items(), key=lambda each: each[1].queries)}

"""Builds a campaign ten turns in, and one ten times its size, and measures them on SQLite and PostgreSQL."""

import argparse
import json
import re
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks.programs import ROOT, ProgramError, embedded_server, output_of, site_environment
from benchmarks.speed.figures import Figure, Results
from benchmarks.speed.report import POSTGRESQL, SQLITE, TENFOLD, USUAL, report
from benchmarks.speed.serving import visit_all
from benchmarks.stores import postgres_server
from benchmarks.terminal import within

DATABASES = {name.lower(): name for name in (SQLITE, POSTGRESQL)}
REPEATS = {USUAL: 7, TENFOLD: 3}


def main() -> None:
    options, results = _options(), {}
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="cometfall-speed-")))
        databases = [DATABASES[options.database]] if options.database else list(DATABASES.values())
        new_database = stack.enter_context(postgres_server(durable=True)) if POSTGRESQL in databases else str
        for size in [options.size] if options.size else REPEATS:
            rows = (options.keep or folder).absolute() / f"{size}-{options.turns}-turns.rows"
            if not rows.exists():
                _say(f"Building the {size} campaign. This takes minutes; --keep saves doing it again.")
                rows.parent.mkdir(parents=True, exist_ok=True)
                _run({"COMETFALL_DATA_DIR": folder / f"{size}-built"}, "build", size, rows, options.turns)
            for database in databases:
                _say(f"Measuring the {size} campaign on {database}.")
                url = new_database() if database == POSTGRESQL else ""
                env: dict[str, object] = {"COMETFALL_DATA_DIR": folder / f"{size}-{database}", "DATABASE_URL": url}
                found = json.loads(_run(env, "measure", rows, options.repeats or REPEATS[size], options.only))
                figures = {name: Figure(*values) for name, values in found["figures"].items()}
                wanted = database == SQLITE and re.search(options.only, "memory")
                memory = _memory(env, found["visits"], folder) if wanted else None
                results[database, size] = Results(figures, found["weight"], memory)
    print(report(results))


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--size", choices=REPEATS, help="only this one (default: both)")
    parser.add_argument("--database", choices=DATABASES, help="only this one (default: both)")
    parser.add_argument(
        "--only",
        type=_pattern,
        default="",
        metavar="PATTERN",
        help="a regular expression over: roster, home, buying, poll, pages, adjudicating, closing, memory",
    )
    parser.add_argument(
        "--keep", type=Path, metavar="FOLDER", help="keep the built campaigns there, and use them again"
    )
    parser.add_argument("--turns", type=within(1, 50), default=10, help="played in building (default: %(default)s)")
    parser.add_argument("--repeats", type=within(1, 100), help="of a close (default: 7, and 3 at ten times the size)")
    return parser.parse_args()


def _pattern(text: str) -> str:
    try:
        return re.compile(text).pattern
    except re.error as error:
        raise argparse.ArgumentTypeError(f"{text!r} is not a regular expression: {error}") from error


def _run(env: dict[str, object], *arguments: object) -> str:
    """In a process of its own, since Django is set up for one database."""
    settings = {"DJANGO_SETTINGS_MODULE": "benchmarks.speed.settings"}
    command = [sys.executable, "-m", "benchmarks.speed.one", *map(str, arguments)]
    return output_of(command, env=site_environment(env | settings), cwd=ROOT)


def _memory(env: dict[str, object], visits: dict[str, list[str]], folder: Path) -> float | None:
    with embedded_server(site_environment(env | {"PYTHONUTF8": 1}), folder) as (server, url):
        visit_all(url, visits)
        return server.megabytes()


def _say(words: str) -> None:
    print(words, file=sys.stderr)  # Standard output is the table.


if __name__ == "__main__":
    try:
        main()
    except (OSError, ProgramError) as error:
        sys.exit(str(error))

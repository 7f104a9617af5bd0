"""The two ways to run, each on a database of its own."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.compose import stack
from benchmarks.programs import ROOT, Program, embedded_server, output_of, site_environment
from benchmarks.stores import postgres_server, redis_server


@dataclass(frozen=True)
class Site:
    urls: list[str]
    programs: list[Program]
    env: dict[str, str]

    def ask(self, *arguments: str) -> Any:
        """Runs benchmarks.load.database beside the servers."""
        env = self.env | {"DJANGO_SETTINGS_MODULE": "cometfall.settings"}
        return json.loads(output_of([sys.executable, "-m", "benchmarks.load.database", *arguments], env=env, cwd=ROOT))

    def logged(self) -> str:
        """Every process writes its warnings and errors there."""
        log = Path(self.env["COMETFALL_DATA_DIR"], "logs", "cometfall.log")
        return log.read_text("utf-8") if log.exists() else ""


@contextmanager
def embedded(folder: Path) -> Iterator[Site]:
    env = site_environment({"COMETFALL_DATA_DIR": folder / "data", "PYTHONUTF8": 1})
    with embedded_server(env, folder) as (server, url):
        yield Site([url], [server], env)


@contextmanager
def hosted(folder: Path) -> Iterator[Site]:
    with (
        postgres_server(durable=True) as new_database,
        redis_server() as redis_url,
        stack(folder, new_database(), redis_url) as compose,
    ):
        webs = compose.up("web", "web")
        compose.up("worker", "worker", "beat")
        yield Site([each.url for each in webs], [each.program for each in compose.containers], webs[0].env)

"""The services of docker-compose.yml as plain processes, with the commands and environment that it gives them."""

import json
import os
import re
import shlex
import subprocess
import sysconfig
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import yaml

from benchmarks.programs import PATIENCE, ROOT, Program, free_port, running, site_environment

_VARIABLE = re.compile(r"\$\$|\$\{(\w+):([-?])([^}]*)\}")


def services(env_file: Mapping[str, str]) -> dict[str, Any]:
    """With the variables filled in, as Compose would from that .env."""

    def fill(found: re.Match[str]) -> str:
        if not found[1]:
            return "$"
        return env_file[found[1]] if found[2] == "?" else env_file.get(found[1]) or found[3]

    written = yaml.safe_load((ROOT / "docker-compose.yml").read_text("utf-8"))["services"]
    return dict(json.loads(_VARIABLE.sub(fill, json.dumps(written))))


def image(instruction: str) -> list[str]:
    """What follows each such instruction in the Dockerfile's last stage."""
    last_stage = (ROOT / "Dockerfile").read_text("utf-8").replace("\\\n", "").rpartition("\nFROM ")[2]
    return re.findall(rf"^{instruction} (.*)", last_stage, re.MULTILINE)


@dataclass
class Container:
    program: Program
    env: dict[str, str]
    check: list[str]
    url: str  # where it listens, if it is a web server

    def is_healthy(self) -> bool:
        return subprocess.run(self.check, env=self.env, capture_output=True, timeout=PATIENCE).returncode == 0

    def wait_for_health(self) -> None:
        self.program.wait_until(self.is_healthy, pause=0.5)


class Stack:
    """Containers differ from processes in their addresses and paths, so only those are changed."""

    def __init__(self, programs: ExitStack, folder: Path, database_url: str, redis_url: str) -> None:
        self._programs, self._folder, self.containers = programs, folder, list[Container]()
        self._services = services({"POSTGRES_PASSWORD": "unchecked", "COMETFALL_PUBLIC_URL": "http://localhost:8000"})
        database = urlsplit(database_url)
        self._moved = {
            "@db:5432/cometfall": f"@127.0.0.1:{database.port}{database.path}",
            "//redis:6379/": f"//127.0.0.1:{urlsplit(redis_url).port}/",
        }

    def environment(self, service: str) -> dict[str, str]:
        given = dict(each.split("=", 1) for each in image("ENV")) | self._services[service]["environment"]
        env = {name: _moved(value, self._moved) for name, value in given.items()}
        assert all(urlsplit(env[name]).hostname == "127.0.0.1" for name in ("DATABASE_URL", "REDIS_URL"))
        env["COMETFALL_DATA_DIR"] = str(self._folder / env["COMETFALL_DATA_DIR"].lstrip("/"))
        env["PATH"] = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
        return site_environment(env | {"PYTHONPATH": ROOT})

    def start(self, service: str) -> Container:
        name, address = f"{service}-{len(self.containers) + 1}", f"127.0.0.1:{free_port()}"
        ports = dict.fromkeys(("127.0.0.1:8000", "0.0.0.0:8000"), address)
        env = self.environment(service) | {"HOSTNAME": name}
        command = self._services[service].get("command") or json.loads(image("CMD")[0])
        kind, *words = self._services[service]["healthcheck"]["test"]
        command, check = ([_moved(word, ports) for word in each] for each in (command, words))
        assert "0.0.0.0" not in shlex.join(command)
        log = self._folder / f"{name}.log"
        program = self._programs.enter_context(running(command, log, env=env, cwd=self._folder))
        self.containers.append(
            Container(program, env, check if kind == "CMD" else ["sh", "-c", *check], f"http://{address}")
        )
        return self.containers[-1]

    def up(self, *names: str) -> list[Container]:
        """Starts them all at once, and waits for their own health checks."""
        started = [self.start(name) for name in names]
        for each in started:
            each.wait_for_health()
        return started


def _moved(text: str, places: Mapping[str, str]) -> str:
    for theirs, ours in places.items():
        text = text.replace(theirs, ours)
    return text


@contextmanager
def stack(folder: Path, database_url: str, redis_url: str) -> Iterator[Stack]:
    with ExitStack() as programs:
        made = Stack(programs, folder, database_url, redis_url)
        try:
            yield made
        finally:
            for each in made.containers:  # together, since each takes a moment
                each.program.process.terminate()
            for each in made.containers:  # A worker takes a second signal for "stop now".
                with suppress(subprocess.TimeoutExpired):
                    each.program.process.wait(20)

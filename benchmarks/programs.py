"""Running real programs on loopback, and stopping them afterwards. The tests use this too."""

import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

ROOT = Path(__file__).resolve().parents[1]
COMETFALL = (sys.executable, str(ROOT / "manage.py"))
PATIENCE = 120  # Seconds. Only a failure waits this long.

Command = Sequence[str | Path]
Answer = TypeVar("Answer")


class ProgramError(Exception):
    """A program failed, or never became ready."""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def site_environment(env: Mapping[str, object] | None = None) -> dict[str, str]:
    """The environment for a real Cometfall process: none of the tests' or the developer's settings, then `env`."""
    ours: tuple[str, ...] = ("COMETFALL_", "CELERY_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
    ours += ("PYTHONDONTWRITEBYTECODE",)  # or each of them would compile the whole project again
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return inherited | {name: str(value) for name, value in (env or {}).items()}


@dataclass
class Program:
    process: "subprocess.Popen[bytes]"
    log: Path

    @property
    def output(self) -> str:
        return self.log.read_text(encoding="utf-8", errors="replace")

    def wait_until(self, ready: Callable[[], Answer], pause: float = 0.05) -> Answer:
        """Returns the first true answer of `ready()`. Fails with the program's output if it dies or takes too long."""
        deadline = time.monotonic() + PATIENCE
        while not (answer := ready()):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise ProgramError(f"Gave up waiting for {self.process.args!r}:\n{self.output}")
            time.sleep(pause)
        return answer

    def megabytes(self) -> float | None:
        """The most that it has had resident, with its children's. Only Linux says."""
        return _peak(self.process.pid) if Path(f"/proc/{self.process.pid}/status").exists() else None


def _peak(pid: int) -> float:
    found = re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{pid}/status").read_text())
    children = [int(each) for file in Path(f"/proc/{pid}/task").glob("*/children") for each in file.read_text().split()]
    return (int(found[1]) * 1024 / 10**6 if found else 0) + sum(map(_peak, children))


@contextmanager
def running(command: Command, log: Path, **popen: Any) -> Iterator[Program]:
    with log.open("wb") as file:
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=file, stderr=subprocess.STDOUT, **popen)
    try:
        yield Program(process, log)
    finally:
        process.terminate()
        try:
            process.wait(20)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def output_of(command: Command, **popen: Any) -> str:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, **popen)
    if done.returncode:
        raise ProgramError(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return str(done.stdout)


def served_url(program: Program) -> str:
    """Waits for `cometfall serve` to finish its greeting, and returns its address with no trailing slash."""
    program.wait_until(lambda: "Ctrl+C" in program.output)
    return str(re.findall(r"running at (http://\S+)/", program.output)[0])


@contextmanager
def embedded_server(env: Mapping[str, str], folder: Path, *options: str) -> Iterator[tuple[Program, str]]:
    command = [*COMETFALL, "serve", "--port", "0", "--no-browser", *options]
    with running(command, folder / "serve.log", env=env, cwd=folder) as server:
        yield server, served_url(server)

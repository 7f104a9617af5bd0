"""A throw-away PostgreSQL and Redis, each on a free loopback port. The tests use these too."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

import psycopg

from benchmarks.programs import PATIENCE, ProgramError, free_port, output_of, running


class MissingError(ProgramError):
    """A program is not installed."""


def postgres_programs() -> Path:
    on_path = [Path(found).resolve()] if (found := shutil.which("initdb")) else []
    # Debian keeps the server's programs off PATH.
    for initdb in on_path + sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True):
        if shutil.which("postgres", path=initdb.parent):
            return initdb.parent
    raise MissingError("PostgreSQL is missing: install its server (initdb and postgres).")


@contextmanager
def postgres_server(*, durable: bool) -> Iterator[Callable[[], str]]:
    """Gives a function that makes an empty database and returns its address. A `durable` commit waits for the disk."""
    programs, port, numbers = postgres_programs(), free_port(), count(1)
    url = f"postgres://cometfall@127.0.0.1:{port}"

    def new_database() -> str:
        name = f"cometfall_{next(numbers)}"
        with psycopg.connect(f"{url}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{url}/{name}"

    # Not under the caller's own folder, which an unprivileged user could not enter.
    with tempfile.TemporaryDirectory(prefix="cometfall-postgres-") as folder:
        popen: dict[str, Any] = {"cwd": folder}
        if os.name == "posix" and os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(folder, "nobody")
            popen |= {"user": "nobody", "extra_groups": []}

        def command(program: str, *arguments: str) -> list[str]:
            return [str(programs / program), "-D", str(Path(folder, "data")), *arguments]

        options = ("--username=cometfall", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        output_of(command("initdb", *options), timeout=PATIENCE, **popen)
        start = command("postgres", "-h", "127.0.0.1", "-p", str(port), "-k", "", *([] if durable else ["-F"]))
        with running(start, Path(folder, "log"), **popen) as server:
            server.wait_until(lambda: "ready to accept connections" in server.output)
            try:
                yield new_database
            finally:
                if server.process.poll() is None:
                    output_of(command("pg_ctl", "stop", "--mode=immediate"), timeout=PATIENCE, **popen)


@contextmanager
def redis_server() -> Iterator[str]:
    if not (program := shutil.which("redis-server")):
        raise MissingError("Redis is missing: install redis-server.")
    port = free_port()
    command = [program, "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with (
        tempfile.TemporaryDirectory(prefix="cometfall-redis-") as folder,
        running(command, Path(folder, "log"), cwd=folder) as server,
    ):
        server.wait_until(lambda: "Ready to accept connections" in server.output)
        yield f"redis://127.0.0.1:{port}/0"

"""Fixtures that start real programs on free loopback ports, and stop them afterwards.

Each skips, with a reason, when its program is missing. COMETFALL_NO_SKIPS=1 turns every skip into a failure.
"""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import psycopg
import pytest
import redis
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[1]
COMETFALL = (sys.executable, str(ROOT / "manage.py"))
PATIENCE = 120  # Seconds. Only a failing test waits this long.


def _fail_if_skipped(report):
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("COMETFALL_NO_SKIPS") == "1":
        report.outcome = "failed"
        report.longrepr = f"COMETFALL_NO_SKIPS=1 allows no skips. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def site_environment(env=None):
    """The environment for a real Cometfall process: none of the tests' or the developer's settings, then `env`."""
    ours = ("COMETFALL_", "CELERY_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
    ours += ("PYTHONDONTWRITEBYTECODE",)  # or each of them would compile the whole project again
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return inherited | {name: str(value) for name, value in (env or {}).items()}


@dataclass
class Program:
    process: subprocess.Popen
    log: Path

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8", errors="replace")

    def wait_until(self, ready):
        """Returns the first true answer of `ready()`. Fails with the program's output if it dies or takes too long."""
        deadline = time.monotonic() + PATIENCE
        while not (answer := ready()):
            if self.process.poll() is not None or time.monotonic() > deadline:
                pytest.fail(f"Gave up waiting for {self.process.args}:\n{self.output}")
            time.sleep(0.05)
        return answer


@contextmanager
def running(command, log, **popen):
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


def launch_chromium(browser_type, flags=()):
    """A Playwright browser: the Chromium or Chrome on PATH, or else Playwright's own."""
    names = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
    program = next(filter(None, map(shutil.which, names)), browser_type.executable_path)
    if not Path(program).exists():
        pytest.skip("Chromium is missing: install it, or run `playwright install chromium`.")
    return browser_type.launch(executable_path=program, args=list(flags))


@pytest.fixture(scope="session")
def chromium():
    with pytest.MonkeyPatch.context() as patch:
        # Playwright leaves an event loop running in this thread, which Django mistakes for async code.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        with sync_playwright() as playwright:
            browser = launch_chromium(playwright.chromium)
            yield browser
            browser.close()


def _postgres_programs():
    on_path = [Path(found).resolve()] if (found := shutil.which("initdb")) else []
    # Debian keeps the server's programs off PATH.
    for initdb in on_path + sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True):
        if shutil.which("postgres", path=initdb.parent):
            return initdb.parent
    return pytest.skip("PostgreSQL is missing: install its server (initdb and postgres).")


@pytest.fixture(scope="session")
def _postgres_server():
    programs, port = _postgres_programs(), free_port()
    # Not under pytest's own folder, which an unprivileged user could not enter.
    with tempfile.TemporaryDirectory(prefix="cometfall-postgres-") as folder:
        popen = {"cwd": folder}
        if os.name == "posix" and os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(folder, "nobody")
            popen |= {"user": "nobody", "extra_groups": []}

        def run(program, *arguments):
            command = [programs / program, "-D", Path(folder, "data"), *arguments]
            done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, **popen)
            assert done.returncode == 0, done.stdout + done.stderr

        run("initdb", "--username=cometfall", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        url = f"postgres://cometfall@127.0.0.1:{port}"
        command = [
            programs / "postgres",
            "-D",
            Path(folder, "data"),
            "-h",
            "127.0.0.1",
            "-p",
            str(port),
            "-F",
            "-k",
            "",
        ]
        with running(command, Path(folder, "log"), **popen) as server:
            server.wait_until(lambda: "ready to accept connections" in server.output)
            yield url, count(1)
            run("pg_ctl", "stop", "--mode=immediate")


@pytest.fixture
def postgres_url(_postgres_server):
    """The address of a new, empty PostgreSQL database."""
    url, numbers = _postgres_server
    name = f"cometfall_{next(numbers)}"
    with psycopg.connect(f"{url}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{url}/{name}"


@pytest.fixture
def redis_url(tmp_path_factory):
    """The address of a new, empty Redis."""
    program = shutil.which("redis-server") or pytest.skip("Redis is missing: install redis-server.")
    folder, port = tmp_path_factory.mktemp("redis"), free_port()
    url = f"redis://127.0.0.1:{port}/0"

    def answers():
        try:
            with redis.Redis.from_url(url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False

    command = [program, "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with running(command, folder / "log", cwd=folder) as server:
        server.wait_until(answers)
        yield url


@pytest.fixture
def launch(tmp_path_factory):
    """`launch(command, env)` runs a program, away from the checkout, until the test ends. Returns its `Program`.

    The programs of one test share one new data folder, unless `env` names another.
    """
    folder, numbers = tmp_path_factory.mktemp("site"), count(1)
    with ExitStack() as programs:

        def start(command, env=None):
            environment = site_environment({"COMETFALL_DATA_DIR": folder / "data", "PYTHONUTF8": "1"} | (env or {}))
            log = folder / f"{next(numbers)}.log"
            return programs.enter_context(running(command, log, env=environment, cwd=folder))

        yield start


def served_url(program):
    """Waits for `cometfall serve` to finish its greeting, and returns its address with no trailing slash."""
    program.wait_until(lambda: "Ctrl+C" in program.output)
    return re.search(r"running at (http://\S+)/", program.output)[1]


@pytest.fixture
def serve(launch):
    """`serve(env)` starts a real `cometfall serve` and returns its base URL."""
    return lambda env=None: served_url(launch([*COMETFALL, "serve", "--port", "0", "--no-browser"], env))


@pytest.fixture
def celery_worker(launch):
    """`celery_worker(env)` starts a real worker on the DATABASE_URL and REDIS_URL in `env`. Returns its `Program`."""

    def start(env):
        options = ["--pool=solo", "--loglevel=INFO", "--without-mingle", "--without-gossip"]
        command = [sys.executable, "-m", "celery", "-A", "cometfall", "worker", *options]
        worker = launch(command, {"PYTHONPATH": ROOT} | env)
        worker.wait_until(lambda: " ready." in worker.output)
        return worker

    return start

"""Fixtures that start real programs on free loopback ports, and stop them afterwards.

Each skips, with a reason, when its program is missing. COMETFALL_NO_SKIPS=1 turns every skip into a failure.
"""

import os
import shutil
import sys
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from benchmarks.programs import COMETFALL, PATIENCE, ROOT, free_port, running, served_url, site_environment
from benchmarks.stores import MissingError, postgres_server, redis_server

__all__ = ["COMETFALL", "PATIENCE", "ROOT", "free_port", "launch_chromium", "served_url", "site_environment"]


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


@contextmanager
def _or_skip():
    try:
        yield
    except MissingError as missing:
        pytest.skip(str(missing))


@pytest.fixture(scope="session")
def _new_database():
    with _or_skip(), postgres_server(durable=False) as new_database:
        yield new_database


@pytest.fixture
def postgres_url(_new_database):
    """The address of a new, empty PostgreSQL database."""
    return _new_database()


@pytest.fixture
def redis_url():
    """The address of a new, empty Redis."""
    with _or_skip(), redis_server() as url:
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

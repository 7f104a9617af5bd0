"""The tests that are marked `both_databases`, again, on a real PostgreSQL server."""

import os
import re
import subprocess
import sys

import pytest

from tests.services import ROOT


@pytest.mark.skipif(bool(os.environ.get("DATABASE_URL")), reason="This whole run is on PostgreSQL.")
def test_what_must_hold_on_both_databases_holds_on_postgresql(postgres_url):
    marked = [str(path) for path in sorted(ROOT.glob("tests/**/test_*.py")) if _MARK.search(path.read_text("utf-8"))]
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    command = [sys.executable, "-m", "pytest", "-q", "-m", "both_databases", "-p", "no:cacheprovider", *marked]
    done = subprocess.run(command, cwd=ROOT, env=env | {"DATABASE_URL": postgres_url}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


_MARK = re.compile(r"mark\.both_databases")

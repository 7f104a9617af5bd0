import subprocess
import sys

import pytest

from tests.services import ROOT, site_environment


@pytest.mark.parametrize(("no_skips", "status"), [("", 0), ("1", 1)])
def test_a_missing_program_skips_with_a_reason_unless_skips_are_forbidden(tmp_path, no_skips, status):
    (tmp_path / "test_it.py").write_text("def test_it(redis_url): ...")
    env = {"PATH": tmp_path, "PYTHONPATH": ROOT, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "COMETFALL_NO_SKIPS": no_skips}
    command = [sys.executable, "-m", "pytest", "-p", "tests.services", "-ra"]
    done = subprocess.run(command, cwd=tmp_path, env=site_environment(env), capture_output=True, text=True)
    assert (done.returncode, "Redis is missing" in done.stdout) == (status, True)

"""run.py, on a tiny project of the same shape, so that real environments and a real pip need no network."""

import shutil
import subprocess
import sys

import pytest

from tests.services import ROOT, site_environment

PYPROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
[project]
name = "tiny"
version = "1"
"""
BACKEND = """
import os, zipfile
def build_editable(folder, config_settings=None, metadata_directory=None):
    assert not os.path.exists("offline")
    with zipfile.ZipFile(folder + "/tiny-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("tiny-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: tiny\\nVersion: 1\\n")
        wheel.writestr("tiny-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
        wheel.writestr("tiny-1.dist-info/RECORD", "")
        wheel.writestr("pytest.py", "import sys; print('pytest', *sys.argv[1:]); sys.exit(5)")
    return "tiny-1-py3-none-any.whl"
"""


@pytest.fixture
def project(tmp_path):
    (folder := tmp_path / "my club").mkdir()
    shutil.copy(ROOT / "run.py", folder)
    (folder / "pyproject.toml").write_text(PYPROJECT)
    (folder / "backend.py").write_text(BACKEND)
    (folder / "constraints.txt").write_text("")
    (folder / "manage.py").write_text("import os, sys; print(os.path.basename(sys.prefix), *sys.argv[1:])")
    return folder


def run(project, *arguments):
    command, env = [sys.executable, project / "run.py", *arguments], site_environment({"PIP_NO_INDEX": "1"})
    return subprocess.run(command, cwd=project.parent, env=env, capture_output=True, text=True, timeout=300)


def test_it_mends_a_half_made_environment_then_installs_only_when_dependencies_change(project):
    (project / ".venv" / "bin").mkdir(parents=True)
    (project / ".venv" / "cometfall-installed.json").write_text('{"fol')
    first = run(project, "--host", "0.0.0.0", "--port", "8123", "--no-browser")
    assert first.stdout == ".venv serve --host 0.0.0.0 --port 8123 --no-browser\n", first.stderr
    assert "Installing" in first.stderr

    (project / "pyproject.toml").write_text(PYPROJECT + "[tool.ruff]\nline-length = 99\n")
    again = run(project, "reset_password", "Von Drak")
    assert (again.stdout, again.stderr) == (".venv reset_password Von Drak\n", "")

    tests = run(project, "test", "-k", "dice")
    assert (tests.stdout, tests.returncode) == ("pytest -k dice\n", 5)
    assert "Installing" in tests.stderr
    assert run(project).stderr == ""

    (project / "constraints.txt").write_text("django==5.2\n")
    (project / "offline").touch()
    failed = run(project)
    assert (failed.returncode, failed.stdout) == (1, "")
    assert failed.stderr.splitlines()[-1].startswith("The install failed")
    assert "Making" not in failed.stderr
    (project / "constraints.txt").write_text("")
    assert run(project).stdout == ".venv serve\n"


def test_help_installs_nothing(project):
    assert "--no-browser" in run(project, "--help").stdout
    assert not (project / ".venv").exists()


def test_an_old_python_is_told_what_is_needed(project):
    pretend = "import runpy, sys; sys.version_info = (3, 8, 10); runpy.run_path('run.py', run_name='__main__')"
    done = subprocess.run([sys.executable, "-c", pretend], cwd=project, capture_output=True, text=True)
    assert done.stderr.startswith("Cometfall needs Python 3.11 or newer, and this is 3.8.")
    assert not (project / ".venv").exists()

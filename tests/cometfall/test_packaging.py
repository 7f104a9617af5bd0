"""An installed Cometfall serves from outside the checkout. Dependencies are borrowed, so nothing is downloaded."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.cometfall.visitor import Visitor
from tests.services import ROOT, served_url, site_environment


def run(*command, cwd):
    env = {name: value for name, value in site_environment().items() if not name.startswith(("GIT_", "PYTHONPATH"))}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def built_wheel(folder):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT, cwd=folder)
    return next(folder.glob("*.whl"))


def git_address(folder):
    """Of a repository that holds the working tree as it stands, less what .gitignore leaves out."""
    git = [shutil.which("git") or pytest.skip("Git is missing."), f"--git-dir={folder / 'repo'}"]
    run(*git, "init", "--bare", cwd=folder)
    git += [f"--work-tree={ROOT}", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run(*git, "add", ".", cwd=ROOT)
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message=Snapshot", cwd=ROOT)
    return f"git+{(folder / 'repo').as_uri()}"


def needed_by(distribution, extras=()):
    """The names of a distribution and of all that a plain install of it brings."""
    names = {canonicalize_name(distribution.name)}
    for need in map(Requirement, distribution.requires or []):
        if not need.marker or any(need.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            names |= needed_by(metadata.distribution(need.name), need.extras)
    return names


def hide_undeclared_packages(packages):
    declared = needed_by(metadata.Distribution.at(next(packages.glob("cometfall-*.dist-info"))))
    owners = metadata.packages_distributions()
    hidden = [module for module, names in owners.items() if declared.isdisjoint(map(canonicalize_name, names))]
    assert "pytest" in hidden
    (packages / "hidden.pth").write_text(f"import sys; sys.modules.update(dict.fromkeys({hidden!r}))\n")


def files_under(folder):
    return {path.relative_to(folder) for path in folder.rglob("[!.]*.*") if "__pycache__" not in path.parts}


@pytest.mark.parametrize("source", [built_wheel, git_address])
def test_an_install_serves_pages_static_files_and_rules(source, launch, tmp_path):
    home = tmp_path / "environment"
    venv.create(home, symlinks=os.name == "posix")
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    packages, scripts = Path(paths["purelib"]), Path(paths["scripts"])
    # A path in a .pth file is not searched for more of them, so the checkout's editable install stays out.
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib") + "\n")
    python = shutil.which("python", path=scripts)
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed", "--no-compile"]
    run(python, "-m", "pip", "install", *offline, source(tmp_path), cwd=tmp_path)
    hide_undeclared_packages(packages)

    assert str(ROOT) not in run(python, "-c", "import sys; print(*sys.path, sep='\\n')", cwd=tmp_path).splitlines()
    for ours, theirs in {"templates": "cometfall/", "static": "cometfall/", "rulebook": ""}.items():
        assert files_under(packages / theirs / ours) == files_under(ROOT / ours)

    cometfall = shutil.which("cometfall", path=scripts)
    organiser = Visitor(served_url(launch([cometfall, "serve", "--port", "0", "--no-browser"])))
    assert "You own this site" in organiser.sign_up("Magnus").text
    assert organiser.open(organiser.stylesheet()).status == 200
    assert organiser.open("/").status == 200
    assert organiser.open("/rules/").status == 200
    (tmp_path / "questions.json").write_text('[{"ask": "exploration", "dice": [6, 6]}]')
    assert '"shards": 3' in run(cometfall, "referee", "questions.json", cwd=tmp_path)

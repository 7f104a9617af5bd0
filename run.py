#!/usr/bin/env python3
"""Starts Cometfall from this folder, in an environment that it makes for itself.

python3 run.py [--host HOST] [--port PORT] [--no-browser]
    Serve the site. With --host 0.0.0.0, phones on your network can reach it.
python3 run.py --demo
    Serve a sample campaign to explore, kept apart from real ones.
python3 run.py test [pytest's arguments]
    Run the tests.
python3 run.py COMMAND [arguments]
    Run any other cometfall command, such as reset_password. `help` lists them.
"""

# Standard library only, and no syntax that would stop an old Python from reaching the version check.
import hashlib
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Cometfall needs Python 3.11 or newer, and this is "
        + ".".join(map(str, sys.version_info[:2]))
        + ". Install a newer one from https://www.python.org/downloads/ and run this again."
    )

import tomllib

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / "Scripts" / "python.exe" if os.name == "nt" else VENV / "bin" / "python"
STAMP = VENV / "cometfall-installed.json"
UNDER_WAY = VENV / "cometfall-installing"


def main(arguments: "list[str]") -> int:
    if arguments in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if arguments[:1] == ["test"]:
        install({"test", "lint"})
        os.chdir(ROOT)
        # A whole run is worth sharing out. Each process starts its own browser and servers, and often waits for them.
        shared = ["--numprocesses=" + str(min(4, 1 + (os.cpu_count() or 1))), "--dist=worksteal"]
        return hand_over(["-m", "pytest", *(arguments[1:] or shared)])
    install({"hosted"} if os.environ.get("DATABASE_URL") else set())
    if not arguments or (arguments[0].startswith("-") and arguments != ["--version"]):
        arguments = ["serve", *arguments]
    return hand_over([str(ROOT / "manage.py"), *arguments])


def install(extras: "set[str]") -> None:
    """Does nothing if the last install finished, covered these extras and had the same dependencies."""
    stamp, wanted = read_stamp(), fingerprint()
    had = set(stamp.get("extras", "").split())
    # An environment holds absolute paths, so a folder that has moved needs a new one. So does an install that was
    # cut short, which may have left half a package that pip would trust.
    sound = stamp.get("folder", str(ROOT)) == str(ROOT) and not UNDER_WAY.exists() and runs("-c", "")
    if sound and stamp.get("fingerprint") == wanted and extras <= had:
        return
    if not (sound and runs("-m", "pip", "--version")):
        make_environment()
    say("Installing what Cometfall needs. This takes a minute or two; later starts take seconds.")
    names = sorted(extras | had)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pip += ["--constraint", "constraints.txt", "--editable", ".[" + ",".join(names) + "]" if names else "."]
    UNDER_WAY.touch()
    status = subprocess.call(pip, cwd=ROOT, stdout=sys.stderr)
    if status >= 0:  # pip ended by itself. Keep what is there, so that being offline never costs a working site.
        UNDER_WAY.unlink(missing_ok=True)
    if status:
        sys.exit("The install failed; the lines above say why. Check the internet connection, and run this again.")
    STAMP.write_text(json.dumps({"folder": str(ROOT), "fingerprint": wanted, "extras": " ".join(names)}), "utf-8")


def make_environment() -> None:
    say("Making a Python environment in " + str(VENV))
    # The base interpreter, since the one running this may be inside the folder that is about to go.
    python = getattr(sys, "_base_executable", sys.executable)
    shutil.rmtree(VENV, ignore_errors=True)
    VENV.mkdir(exist_ok=True)
    UNDER_WAY.touch()
    if subprocess.call([python, "-m", "venv", str(VENV)], stdout=sys.stderr):
        sys.exit("Could not make the environment. On Debian and Ubuntu, run `sudo apt install python3-venv` first.")


def fingerprint() -> str:
    """Of what decides the installed packages, so that editing a linter's settings reinstalls nothing."""
    with (ROOT / "pyproject.toml").open("rb") as file:
        pyproject = tomllib.load(file)
    needs = [pyproject["project"], pyproject["build-system"], (ROOT / "constraints.txt").read_text("utf-8")]
    return hashlib.sha256(json.dumps(needs, sort_keys=True).encode()).hexdigest()


def read_stamp() -> "dict[str, str]":
    try:
        return dict(json.loads(STAMP.read_text("utf-8")))
    except (OSError, TypeError, ValueError):
        return {}


def runs(*arguments: str) -> bool:
    try:
        return subprocess.run([str(PYTHON), *arguments], capture_output=True).returncode == 0
    except OSError:
        return False


def hand_over(arguments: "list[str]") -> int:
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no true exec. Its console sends Ctrl+C to the child as well, so wait for the child to finish.
    signal.signal(signal.SIGINT, lambda *_signal: None)
    return subprocess.call(command)


def say(words: str) -> None:
    print(words, file=sys.stderr, flush=True)  # Standard output belongs to the command.


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Stopped. Run this again to start afresh.")
    except OSError as error:
        sys.exit("Cometfall cannot set itself up in " + str(ROOT) + ": " + str(error))

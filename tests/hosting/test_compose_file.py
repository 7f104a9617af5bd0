"""docker-compose.yml as Compose itself reads it, and the image's steps as far as they go without an engine."""

import re
import shutil
import subprocess
import sys
import tomllib
import zipfile

import pytest
import yaml

from benchmarks.compose import image, services
from tests.services import ROOT, site_environment

FILLED_IN = {"POSTGRES_PASSWORD": "wyrd/stone@by:night#", "COMETFALL_PUBLIC_URL": "https://mordheim.example.org"}
EXAMPLE = (ROOT / ".env.example").read_text("utf-8")


@pytest.fixture(scope="module")
def compose():
    for command in (["docker", "compose"], ["docker-compose"]):
        if shutil.which(command[0]) and subprocess.run([*command, "version"], capture_output=True).returncode == 0:
            return command
    return pytest.skip("Docker Compose is missing. It needs no engine here.")


def config(compose, tmp_path, values):
    (tmp_path / ".env").write_text(EXAMPLE + "".join(f"{name}='{value}'\n" for name, value in values.items()))
    env = {
        name: value for name, value in site_environment().items() if name not in (*FILLED_IN, "COMETFALL_WEB_ADDRESS")
    }
    command = [*compose, "--env-file", tmp_path / ".env", "config"]
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)


def test_compose_accepts_the_file_and_reads_it_as_the_plain_processes_do(compose, tmp_path):
    done = config(compose, tmp_path, FILLED_IN)
    assert (done.returncode, done.stderr) == (0, "")
    theirs, ours = yaml.safe_load(done.stdout.replace("$$", "$"))["services"], services(FILLED_IN)
    assert set(theirs) == {"web", "worker", "beat", "db", "redis"}
    for name, service in theirs.items():
        for key in ("command", "environment"):
            assert service.get(key) == ours[name].get(key), (name, key)
        assert service["healthcheck"]["test"] == ours[name]["healthcheck"]["test"]
        assert {each["condition"] for each in service.get("depends_on", {}).values()} <= {"service_healthy"}
    assert {name: each["ports"] for name, each in ours.items() if "ports" in each} == {"web": ["127.0.0.1:8000:8000"]}
    assert [ours[name]["volumes"] for name in ("web", "worker", "beat")] == [["data:/data"]] * 3


@pytest.mark.parametrize("left_out", FILLED_IN)
def test_compose_refuses_to_start_until_the_example_is_filled_in(compose, tmp_path, left_out):
    done = config(compose, tmp_path, {name: value for name, value in FILLED_IN.items() if name != left_out})
    assert (done.returncode, f"Set {left_out} in .env" in done.stderr) == (1, True)


def test_no_secret_has_a_default_and_the_image_does_not_run_as_root():
    defaults = re.findall(r"\$\{(\w+):-([^}]+)\}", (ROOT / "docker-compose.yml").read_text("utf-8"))
    assert [name for name, _ in defaults] == ["COMETFALL_WEB_ADDRESS"]
    assert re.findall(r"^\w+=.+", EXAMPLE, re.MULTILINE) == []
    assert image("USER") == ["cometfall"]
    assert re.search(r"useradd --uid [1-9].* cometfall .*--owner=cometfall .* /data$", image("RUN")[0])


def test_what_the_dockerignore_lets_through_builds_the_whole_product(tmp_path):
    lines = [line for line in (ROOT / ".dockerignore").read_text("utf-8").splitlines() if not line.startswith("#")]
    assert (lines[0], lines[-1]) == ("*", "**/__pycache__")
    for name in (line.removeprefix("!") for line in lines[1:-1]):
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, tmp_path)
    subprocess.run([sys.executable, "-m", "hatchling", "build", "--target=wheel"], cwd=tmp_path, check=True)

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    with zipfile.ZipFile(next(tmp_path.glob("dist/*.whl"))) as wheel:
        packed = set(wheel.namelist())
    assert {
        f"{each}/__init__.py" for each in project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    } < packed
    assert {"cometfall/templates/base.html", "cometfall/static/icons.svg"} < packed
    constraints, extra = re.search(r'--constraint (\S+) "\.\[(\w+)\]"', (ROOT / "Dockerfile").read_text()).groups()
    assert "gunicorn==" in (tmp_path / constraints).read_text("utf-8")
    assert any(need.startswith("gunicorn") for need in project["project"]["optional-dependencies"][extra])

import json
import socket
import subprocess

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command

from cometfall import environment
from tests.services import COMETFALL, free_port, site_environment


@pytest.fixture
def cometfall(tmp_path):
    def run(*arguments, stdin="", **env):
        env = site_environment({"COMETFALL_DATA_DIR": tmp_path / "data"} | env)
        command = [*COMETFALL, *arguments]
        return subprocess.run(command, env=env, input=stdin, capture_output=True, text=True, timeout=120)

    return run


def refusal(done):
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    return line


def test_help_lists_the_commands_and_makes_no_data_folder(cometfall, tmp_path):
    listed = [line.split()[0] for line in cometfall("--help").stdout.splitlines() if line.startswith("  ")]
    assert {"serve", "referee", "prepare", "reset_password"} <= set(listed)
    assert not (tmp_path / "data").exists()


def test_the_referee_needs_no_data_folder(cometfall, tmp_path):
    done = cometfall("referee", "-", stdin='[{"ask": "exploration", "dice": [1]}]')
    assert json.loads(done.stdout)[0]["shards"] == 1
    assert not (tmp_path / "data").exists()


def test_an_unknown_command_is_one_line(cometfall):
    assert "no command 'sevre'" in refusal(cometfall("sevre"))


def test_a_busy_port_is_one_line_and_touches_nothing(cometfall, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"Port {port} is in use" in refusal(cometfall("serve", "--port", str(port)))
    assert not (tmp_path / "data").exists()


def test_a_data_folder_that_cannot_be_made_is_one_line(cometfall, tmp_path):
    (tmp_path / "data").touch()
    assert "Cannot write to the data folder" in refusal(cometfall("serve", "--port", "0"))


def test_a_damaged_database_is_one_line_and_is_left_alone(cometfall, tmp_path):
    (tmp_path / "data").mkdir()
    (file := tmp_path / "data" / "cometfall.sqlite3").write_text("not a database, " * 100)
    assert f"Cannot use the database {file}" in refusal(cometfall("prepare"))
    assert file.read_text() == "not a database, " * 100


def test_a_database_that_is_down_is_one_line_without_its_password(cometfall):
    line = refusal(cometfall("prepare", DATABASE_URL=f"postgres://club:sigmar@127.0.0.1:{free_port()}/club"))
    assert "Cannot use the database club" in line
    assert "sigmar" not in line


def test_a_bad_setting_is_one_line_that_names_it(cometfall):
    assert "REDIS_URL must" in refusal(cometfall("serve", REDIS_URL="localhost"))


@pytest.mark.parametrize("port", ["-1", "65536", "eighty"])
def test_a_port_must_be_one(port):
    with pytest.raises(CommandError, match="from 0 to 65535"):
        call_command("serve", f"--port={port}")


@pytest.mark.parametrize("url", ["club.example.org", "https://example.org/club", "https://", "http://a:b", "ftp://a"])
def test_a_public_address_needs_a_scheme_and_no_path(monkeypatch, url):
    monkeypatch.setenv("COMETFALL_PUBLIC_URL", url)
    with pytest.raises(ImproperlyConfigured, match="COMETFALL_PUBLIC_URL"):
        environment.public_url()


def test_a_public_address_is_spelt_as_browsers_send_it(monkeypatch):
    monkeypatch.setenv("COMETFALL_PUBLIC_URL", "https://Club.example.org:443/")
    assert environment.public_url() == "https://club.example.org"

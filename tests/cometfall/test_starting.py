import json
from concurrent.futures import ThreadPoolExecutor

import pytest
import segno
from celery import current_app

from accounts import addresses
from cometfall import settings as product
from cometfall.data_folder import prepare_site
from cometfall.greeting import greeting, terminal_qr
from cometfall.secret import stored_secret_key

URL = "http://192.168.1.20:8000/"


def test_copies_that_start_together_agree_on_one_secret_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        [key] = set(pool.map(stored_secret_key, [tmp_path / "data"] * 8))
    assert len(key) >= 50
    assert key != stored_secret_key(tmp_path / "other")
    assert [file.name for file in (tmp_path / "data").iterdir()] == ["secret_key"]


def test_an_empty_secret_key_is_replaced(tmp_path):
    (tmp_path / "secret_key").touch()
    assert len(stored_secret_key(tmp_path)) >= 50


def test_static_files_are_collected_only_when_they_change(db, settings, tmp_path):
    (source := tmp_path / "source").mkdir()
    settings.STATICFILES_DIRS, settings.STATIC_ROOT = [source], tmp_path / "collected"
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STORAGES = product.STORAGES
    witness = settings.STATIC_ROOT / "witness"

    def start_with(css):
        (source / "site.css").write_text(css)
        prepare_site()
        hashed = json.loads((settings.STATIC_ROOT / "staticfiles.json").read_text())["paths"]["site.css"]
        assert (settings.STATIC_ROOT / hashed).read_text() == css

    start_with("a { color: red }")
    witness.touch()
    start_with("a { color: red }")
    assert witness.exists()
    start_with("a { color: tan }")
    assert not witness.exists()


def test_on_a_network_the_greeting_gives_the_address_as_text_and_as_a_code(db, settings, monkeypatch):
    settings.COMETFALL_LISTEN_HOST, settings.COMETFALL_LISTEN_PORT = "0.0.0.0", 8000
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ["192.168.1.20", "172.17.0.1"])
    words = greeting("utf-8", colour=False)
    assert f"Phones on this network can open {URL}" in words
    assert "\n".join(terminal_qr(URL, "utf-8", colour=False)) in words
    assert "http://172.17.0.1:8000/" in words
    monkeypatch.setattr(addresses, "lan_addresses", list)
    assert "on no network" in greeting("utf-8", colour=False)


@pytest.mark.parametrize("encoding", ["utf-8", "cp437", "cp850", "cp1252", "ascii"])
def test_the_terminal_draws_the_code_in_characters_that_it_has(encoding):
    lines = [line.encode(encoding).decode(encoding) for line in terminal_qr(URL, encoding, colour=False)]
    if "#" in lines[0]:
        dark = [[char == " " for char in line[::2]] for line in lines]
    else:
        dark = [[char not in lit for char in line] for line in lines for lit in ("▀█", "▄█")][:-1]
    assert dark == [[bool(module) for module in row] for row in segno.make_qr(URL).matrix_iter(border=4)]


def test_the_servers_request_threads_send_tasks_through_the_sites_celery_app():
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(lambda: current_app.main).result() == "cometfall"

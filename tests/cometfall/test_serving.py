import os
import re
import signal
import socket
import sys
from contextlib import ExitStack
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.cometfall.visitor import Visitor
from tests.services import COMETFALL, free_port, served_url

SERVE = [*COMETFALL, "serve", "--port", "0"]


def test_a_new_site_serves_stops_cleanly_and_restarts_with_everything_kept(launch, tmp_path):
    data, port = tmp_path / "clüb nights" / "data", str(free_port())
    command, env = [*COMETFALL, "serve", "--no-browser", "--port", port], {"COMETFALL_DATA_DIR": data}
    server = launch(command, env)
    organiser = Visitor(served_url(server))
    assert organiser.base_url == f"http://127.0.0.1:{port}"
    assert "--host 0.0.0.0" in server.output
    assert organiser.open("/healthz").status == 200

    stylesheet = organiser.open(organiser.stylesheet(), headers={"Accept-Encoding": "gzip"})
    assert stylesheet.headers["Content-Encoding"] == "gzip"
    assert "immutable" in stylesheet.headers["Cache-Control"]
    assert "needs the code" in organiser.sign_up("Stranger", headers={"X-Forwarded-For": "192.0.2.7"}).text
    assert "You own this site" in organiser.sign_up("Magnus").text

    with ExitStack() as idle_phones:
        for _ in range(150):
            idle_phones.enter_context(socket.create_connection(("127.0.0.1", int(port))))
        assert organiser.open("/healthz").status == 200

    if os.name == "posix":
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0
        assert server.output.endswith("Press Ctrl+C to stop.\n\nCometfall has stopped.\n")
        assert (data / "secret_key").stat().st_mode & 0o077 == 0
    else:
        server.process.terminate()
        server.process.wait(30)

    served_url(launch(command, env))
    assert "You own this site" in organiser.open("/accounts/profile/").text


def test_on_a_network_it_prints_the_code_and_opens_a_browser_that_has_it(launch, tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser.py"
    browser.write_text(f"import pathlib, sys; pathlib.Path({str(opened)!r}).write_text(sys.argv[1])")
    server = launch([*SERVE, "--host", "0.0.0.0"], {"BROWSER": f'"{sys.executable}" "{browser}" %s'})
    organiser = Visitor(served_url(server))
    code = re.search(r"this code: (\S+)", server.output)[1]
    address = server.wait_until(lambda: opened.exists() and opened.read_text())
    assert f'value="{code}"' in organiser.open(address.removeprefix(organiser.base_url)).text
    assert "needs the code" in organiser.sign_up("Magnus").text
    assert "You own this site" in organiser.sign_up("Magnus", code=code).text


@pytest.mark.parametrize(("redis", "threads"), [("", 1), ("redis://redis.invalid/0", 0)])
def test_the_web_process_runs_pending_work_itself_unless_there_is_a_broker(launch, redis, threads):
    script = "import threading, cometfall.wsgi; print('Threads:', *threading.enumerate())"
    program = launch([sys.executable, "-c", script], {"REDIS_URL": redis})
    program.process.wait(120)
    assert re.search("Threads:.*", program.output)[0].count("cometfall-worker") == threads


def test_gunicorn_serves_from_postgresql_and_beat_ticks_a_worker(launch, celery_worker, postgres_url, redis_url):
    pytest.importorskip("gunicorn", reason="gunicorn does not run on this system.")
    env, port = {"DATABASE_URL": postgres_url, "REDIS_URL": redis_url}, free_port()
    prepare = launch([*COMETFALL, "prepare"], env)
    assert prepare.process.wait(120) == 0, prepare.output
    gunicorn = [sys.executable, "-m", "gunicorn", "cometfall.wsgi", f"--bind=127.0.0.1:{port}", "--no-control-socket"]
    server = launch(gunicorn, env)
    # Beat as shipped, but not waiting fifteen seconds for its first tick.
    hurried = "from cometfall.celery import app; app.conf.beat_schedule['tick']['schedule'] = 1; app.start(['beat'])"
    launch([sys.executable, "-c", hurried], env)
    worker = celery_worker(env)
    worker.wait_until(lambda: re.search(r"cometfall\.tick\S+ succeeded", worker.output))

    server.wait_until(lambda: "Booting worker" in server.output)
    organiser = Visitor(f"http://127.0.0.1:{port}")
    code = re.search(r"this code: (\S+)", prepare.output)[1]
    assert "You own this site" in organiser.sign_up("Zoë", code=code).text
    assert organiser.open("/healthz", headers={"Host": "monitor.example.org"}).status == 200

    name = urlsplit(postgres_url).path.strip("/")
    with psycopg.connect(postgres_url, dbname="postgres", autocommit=True) as database:
        database.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        database.execute("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s", [name])
        assert organiser.open("/healthz").status == 503
        broken = organiser.open("/accounts/profile/")
        assert (broken.status, "Something broke" in broken.text) == (500, True)
        database.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    assert organiser.open("/healthz").status == 200

"""The compose file's own commands, environment and health checks, as plain processes."""

import os
import re
import subprocess
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from benchmarks.compose import services, stack
from benchmarks.load.habits import close_phase
from benchmarks.load.phones import Phone
from benchmarks.load.sites import Site
from benchmarks.stores import postgres_programs
from tests.cometfall.visitor import Visitor

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Gunicorn and Celery workers need a POSIX system.")


def test_a_turn_is_played_across_two_web_servers_and_two_workers(tmp_path, postgres_url, redis_url):
    """TRN-2, MOV-1, DIP-1."""
    assert_the_stores_pass_their_checks(postgres_url, redis_url)
    with stack(tmp_path, postgres_url, redis_url) as compose:
        webs = compose.up("web", "web")  # together, on an empty database and an empty volume
        *workers, beat = others = [compose.start(name) for name in ("worker", "worker", "beat")]
        site = Site([web.url for web in webs], [], webs[0].env)

        (code,) = {re.search(r"takes this code: (\S+)", web.program.output)[1] for web in webs}
        owner = Visitor(webs[0].url)
        assert "/signup/" in owner.sign_up("Greta").url
        assert "/profile/" in owner.sign_up("Greta", code=code).url
        owner.base_url = webs[1].url
        assert "Greta" in owner.open("/accounts/profile/").text
        assert Visitor(webs[1].url).open(Visitor(webs[0].url).stylesheet()).status == 200

        organiser, *players = (Phone(site.urls, each["session"], each["home"]) for each in site.ask("seat", "2"))
        for each in others:
            each.wait_for_health()
        for player in players:
            player.read(player.home)
            (orders,) = (form for form in player.forms() if form.id == "orders")
            name = next(name for name in orders.fields if name.startswith("to-"))
            player.submit(orders, **{name: orders.fields[name][-1]})
            assert re.search("will move to|marched from", player.page)

        def reach(stage):
            workers[-1].program.wait_until(
                lambda: f'value="{stage}"' in organiser.read(f"{organiser.home}organise/"), 0.3
            )

        close_phase(organiser)
        reach("1-combat")
        workers[0].program.process.terminate()  # The other carries on alone.
        close_phase(organiser)
        reach("1-diplomacy")
        close_phase(organiser)
        reach("2-movement")

        ended = site.ask("inspect")
        assert (ended["stages"], ended["unfinished"], ended["findings"]) == (["2-movement"], [], [])
        assert all(0 < call.status < 400 for phone in (organiser, *players) for call in phone.calls)
        assert "Income" in players[0].read(f"{organiser.home}treasury/")
        assert " ERROR " not in site.logged()

    os.utime(Path(beat.env["COMETFALL_DATA_DIR"], "last_beat"), (time.time() - 180,) * 2)
    assert (webs[0].is_healthy(), beat.is_healthy()) == (False, False)


def assert_the_stores_pass_their_checks(postgres_url, redis_url):
    written = services({"POSTGRES_PASSWORD": "unchecked", "COMETFALL_PUBLIC_URL": "http://localhost:8000"})
    _, ready, *options = written["db"]["healthcheck"]["test"]
    subprocess.run([postgres_programs() / ready, *options, f"--port={urlsplit(postgres_url).port}"], check=True)
    _, client, *words = written["redis"]["healthcheck"]["test"]
    assert subprocess.check_output([client, "-u", redis_url, *words]) == b"PONG\n"

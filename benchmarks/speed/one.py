"""Builds or measures one campaign, on the database that the environment names. `benchmarks.speed` runs it."""

import json
import sys
import time
from dataclasses import astuple
from importlib import import_module
from pathlib import Path

import django

django.setup()

from benchmarks.speed import building, keeping, measuring, playing  # noqa: E402
from campaign.models import Campaign  # noqa: E402
from cometfall.data_folder import prepare_site  # noqa: E402


def build(size: str, rows: str, turns: str) -> None:
    table = playing.Table(building.muster(building.SIZES[size]))
    for _ in range(int(turns)):
        table.play_turn()
    table.give_orders()
    keeping.save(Path(rows))


def measure(rows: str, repeats: str, only: str) -> None:
    import_module("cometfall.wsgi")  # sets the process up as a server's is
    keeping.load(Path(rows))
    run = measuring.Run(Campaign.objects.get(), int(repeats), only, time.perf_counter)
    weight = run.script_and_style()
    figures = {name: astuple(figure) for name, figure in run.figures()}
    visits = {each.session: [run.home, *each.opened] for each in run.visitors}
    print(json.dumps({"weight": weight, "figures": figures, "visits": visits}))


if __name__ == "__main__":
    prepare_site()
    {"build": build, "measure": measure}[sys.argv[1]](*sys.argv[2:])

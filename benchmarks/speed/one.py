"""Builds or measures one campaign, on the database that the environment names. `benchmarks.speed` runs it."""

import json
import sys
import time
from dataclasses import astuple
from pathlib import Path

import django

django.setup()

from benchmarks.speed import building, keeping, measuring, playing  # noqa: E402
from campaign.models import Campaign  # noqa: E402
from cometfall.data_folder import prepare_site  # noqa: E402

TURNS = 10


def build(size: str, rows: str, turns: str = str(TURNS)) -> None:
    table = playing.Table(building.muster(building.SIZES[size]))
    for _ in range(int(turns)):
        table.play_turn()
    table.give_orders()
    keeping.save(Path(rows))


def load(rows: str) -> None:
    keeping.load(Path(rows))


def measure(rows: str, repeats: str, only: str, clock: str) -> None:
    load(rows)
    run = measuring.Run(Campaign.objects.get(), int(repeats), only, getattr(time, clock))
    weight = run.script_and_style()
    print(json.dumps({"weight": weight, "figures": {name: astuple(figure) for name, figure in run.figures()}}))


if __name__ == "__main__":
    prepare_site()
    {"build": build, "load": load, "measure": measure}[sys.argv[1]](*sys.argv[2:])

"""The benchmarks still run, and judge rightly. Nothing here depends on how long anything takes."""

import re
import subprocess
import sys
import time

import pytest

from benchmarks.speed import building, keeping, measuring, playing
from benchmarks.speed.figures import Figure, Results
from benchmarks.speed.report import report
from tests.services import ROOT


def row(table, label):
    return next(line for line in table.splitlines() if line.startswith(f"| {label}")).split(" | ")[2:]


def test_the_report_holds_each_figure_against_its_own_target():
    def run(closing, queries, megabytes):
        figures = {
            "roster": Figure(30, 2, 12),
            "home": Figure(20, 2, 16),
            "poll": Figure(3.2, 2, 1),
            "closing Combat": Figure(closing, 2, 50),
            "page deals (player, Combat)": Figure(62, 2, queries),
            "page deals (organiser, Combat)": Figure(10, 2, 5),
            "page rules (player, Combat)": Figure(8, 2, 2),
        }
        return Results(figures, 60_001, megabytes)

    table = report({("SQLite", "usual"): run(100, 9, 200), ("SQLite", "tenfold"): run(1300, 11, None)})
    assert row(table, "Roster")[0] == "15.0 x, 30.0 ms, 12 queries: met"
    for label in ("Campaign home", "A poll", "The slowest other", "Script and style"):
        assert row(table, label)[0].endswith("**missed**"), label
    assert row(table, "Closing Combat")[1] == "650.0 x, 1300.0 ms, 50 queries; 13.0 times: **missed** |"
    assert (row(table, "Kinds of page")[0], row(table, "Memory")[0]) == ("1 of 2", "200.0 MB: met")
    assert "Buying" not in table
    assert table.endswith("on SQLite: deals (9 to 11).")


@pytest.mark.django_db(transaction=True)
@pytest.mark.urls("benchmarks.speed.urls")
def test_a_small_campaign_is_built_and_measured_through_a_turn(tmp_path):
    campaign = building.muster(building.Size("small", 4, 1, 0))
    building.make_up_numbers(campaign)
    playing.Table(campaign).give_orders()
    keeping.save(tmp_path / "usual-10-turns.rows")
    figures = dict(measuring.Run(campaign, 1, "roster|home|poll|buying|closing", time.perf_counter).figures())
    assert list(figures) == [
        "roster",
        "home",
        "poll",
        "closing Movement",
        "closing Combat",
        "buying",
        "closing Diplomacy",
    ]
    assert all(figure.queries > 0 for figure in figures.values())

    options = ["--keep", tmp_path, "--size", "usual", "--database", "sqlite", "--only", "poll", "--repeats", "1"]
    table = subprocess.check_output([sys.executable, "-m", "benchmarks.speed", *options], cwd=ROOT, text=True)
    assert re.match(r"[\d.]+ x, [\d.]+ ms, \d quer", row(table, "A poll")[0])

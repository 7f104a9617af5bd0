"""Charts, drawn from made-up figures."""

from itertools import pairwise
from random import Random

import pytest
from defusedxml import ElementTree

from campaign import heraldry
from campaign.models import Campaign, Player
from turns.annals.charts import RATING, TERRITORIES, chart
from turns.annals.plotting import Plot
from turns.annals.scales import spread, ticks
from turns.story.snapshots import Figures, Moment

SEATS = {
    seat: Player(seat=seat, name=f"<P{seat}>", colour=heraldry.COLOURS[(seat - 1) % 12], emblem=emblem)
    for seat, emblem in enumerate(heraldry.EMBLEMS, 1)
}


def drawn(*figures, measure=TERRITORIES, first=1):
    turns = [*range(first, first + len(figures) - 1), None]
    moments = [
        Moment(turn, {seat: Figures(1, value, 0, value) for seat, value in each.items()}, {}, {}, ())
        for turn, each in zip(turns, figures, strict=True)
    ]
    return chart(measure, Campaign(status="running"), moments, SEATS)


@pytest.mark.parametrize(
    ("least", "greatest", "expected"),
    [(0, 0, [0, 1]), (0, 7, [0, 2, 4, 6, 8]), (81, 81, [81, 82]), (81, 340, [50, 100, 150, 200, 250, 300, 350])],
)
def test_an_axis_encloses_its_figures_in_round_steps(least, greatest, expected):
    assert list(ticks(least, greatest)) == expected


def test_labels_move_only_as_far_as_they_must():
    assert spread([10, 100, 100, 200], 20, 200) == [10, 90, 110, 200]


def test_labels_never_overlap_or_leave_the_chart():
    chance = Random(1)
    for count in [*range(1, 25)] * 5:
        room = max(220, (count - 1) * 21)
        places = spread(sorted(chance.choice([0, room, chance.uniform(0, room)]) for _ in range(count)), 21, room)
        assert all(below - above > 20.99 for above, below in pairwise(places))
        assert 0 <= places[0] <= places[-1] <= room


def test_a_line_runs_only_while_its_player_is_in_the_campaign():
    """Seat 2 leaves and seat 3 joins, in a campaign that was taken up at turn 5."""
    found = drawn({1: 0, 2: 2}, {1: 2, 2: 4}, {1: 3, 3: 1}, first=5)
    assert [step.short for step in found.steps] == ["Start", "5", "Now"]
    assert [(line.player.seat, line.values) for line in found.lines] == [
        (1, [0, 2, 3]),
        (3, [None, None, 1]),
        (2, [2, 4, None]),
    ]
    assert found.lines[2].cells == "<td>2</td><td>4</td><td>–</td>"
    lines = [each.get("points") for each in ElementTree.fromstring(Plot(found).svg).iter("polyline")]
    assert lines == ["0.0,220.0 50.0,110.0 100.0,55.0", "100.0,165.0", "0.0,110.0 50.0,0.0"]


def test_each_of_24_lines_is_told_apart_without_its_colour():
    plot = Plot(drawn(dict.fromkeys(SEATS, 80), dict.fromkeys(SEATS, 80), measure=RATING), picked=7)
    svg = ElementTree.fromstring(plot.svg)
    assert {use.get("href").split("#")[1] for use in svg.iter("use")} == set(heraldry.EMBLEMS)
    assert len({course.get("class") for course in svg.iter("g")}) == 24
    assert [course.findtext("title") for course in svg.iter("g") if "picked" in course.get("class")] == ["<P7>"]
    assert {name.text for name in ElementTree.fromstring(plot.key).iter("span")} == {f"<P{seat}>" for seat in SEATS}

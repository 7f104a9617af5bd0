"""GEN-10"""

import pytest

from rulebook.scenarios.margin import core_margins

RESULTS = {"D": "draw", "MV": "minor-victory", "SV": "solid-victory", "M": "massacre"}
# A row for each band of difference, and a column for each 500 points of size from 500 up.
TABLE = {
    (0, 149): "D D D D D D D D",
    (150, 299): "MV MV D D D D D D",
    (300, 449): "MV MV MV D D D D D",
    (450, 599): "SV SV MV MV MV D D D",
    (600, 749): "SV SV MV MV MV MV MV D",
    (750, 899): "M SV SV MV MV MV MV MV",
    (900, 1199): "M M SV SV MV MV MV MV",
    (1200, 1499): "M M SV SV SV MV MV MV",
    (1500, 1799): "M M M SV SV SV SV MV",
    (1800, 2099): "M M M M SV SV SV SV",
    (2100, 2499): "M M M M M SV SV SV",
    (2500, 2999): "M M M M M M SV SV",
    (3000, 3499): "M M M M M M M SV",
    (3500, 99999): "M M M M M M M M",
}


@pytest.mark.parametrize("band", TABLE)
def test_every_cell_holds_at_its_four_corners(band):
    for least, cell in zip(range(500, 4500, 500), TABLE[band].split(), strict=True):
        margins = {core_margins().margin(size, difference) for size in (least, least + 499) for difference in band}
        assert [(margin.result, margin.note) for margin in margins] == [(RESULTS[cell], "")]


@pytest.mark.parametrize(("size", "result"), [(499, "massacre"), (4500, "minor-victory")])
def test_a_size_off_the_table_uses_the_nearest_column_and_says_so(size, result):
    margin = core_margins().margin(size, 750)
    assert margin.result == result
    assert "nearest column" in margin.note

from itertools import combinations
from math import dist

import pytest

from territories.overlay import layout


@pytest.mark.parametrize("count", range(8))
def test_tokens_in_one_territory_do_not_cover_each_other_or_the_name(count):
    marks = layout("Hangman’s Bridge", count, bannered=True)
    assert len(marks.tokens) == count
    assert all(dist(a, b) >= 32 for a, b in combinations(marks.tokens, 2))  # a token's diameter
    assert all(y + 16 <= marks.lines[0][0] - 10 for _, y in marks.tokens)


@pytest.mark.parametrize("name", ["The Pit", "Rat Catchers’ Row", "x" * 36, "a very long name that goes on and on"])
def test_a_name_takes_at_most_three_short_lines(name):
    lines = [words for _, words in layout(name, 0, bannered=False).lines]
    assert 1 <= len(lines) <= 3
    assert max(map(len, lines)) <= 13
    assert name.replace(" ", "").startswith("".join(lines).replace(" ", "").rstrip("…"))

"""POST-9 on a stored roster, through the post-battle page."""

from tests.rulebook.postbattle.test_wear import SHADE, carrying
from tests.scenarios.postbattle.test_page import seen, send


def test_a_player_ticks_what_was_used_and_the_roster_shows_it(table):
    table.correct(carrying(SHADE, "dark-venom", "wardog", "garlic"))
    table.fight()
    assert "Champion used crimson shade" in seen(table.player, table)
    assert send(table.player, table, option=["200", "202"]).status_code == 303
    table.answer(12, 2)
    champion = table.roster.warrior(2)
    assert ([item.key for item in champion.items], champion.has("addicted")) == (["dark-venom"], True)
    assert "Champion has no crimson shade for the next battle" in seen(table.player, table)


def test_ticking_nothing_keeps_everything(table):
    table.correct(carrying(SHADE))
    table.fight()
    assert send(table.player, table).status_code == 303
    assert ([item.key for item in table.roster.warrior(2).items], table.prompt.rule) == ([SHADE], "POST-7")

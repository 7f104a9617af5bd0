"""POST-8."""

from rulebook.recruiting.hired_swords import take_on
from rulebook.roster import Warrior
from tests.rulebook.postbattle.playing import CATALOGUE, fought, mercenaries, play


def test_each_number_of_shards_shows_its_price_and_the_rest_keep():
    played = play("sale", mercenaries(), None, "2-for-55", shards=3)
    labels = ["Sell 1 shard for 40 gc", "Sell 2 shards for 55 gc", "Sell 3 shards for 70 gc", "Sell none"]
    assert [option.label for option in played.questions[0].options] == labels
    assert (played.gold, played.shards) == (55, 1)


def test_selling_more_than_fetches_anything_is_not_offered():
    played = play("sale", mercenaries(), None, "none", shards=12)
    assert (played.offered()[-2], played.gold, played.shards) == ("8-for-140", 0, 12)


def test_with_no_shards_nothing_is_asked():
    assert play("sale", mercenaries(), None).questions == []


def test_the_size_is_counted_after_deaths_and_without_hired_swords():
    warlock = CATALOGUE.hired_swords["warlock"]
    roster = mercenaries().with_warrior(Warrior(5, "Zed", warlock.key, "hired-sword", warlock.profile))
    assert play("injuries sale", roster, fought(roster, out={4: 3}), 111, "1-for-45", "let-go", shards=1).gold == 45


def test_a_sale_that_would_leave_upkeep_unpaid_says_so():
    """POST-10"""
    roster = take_on(mercenaries(), CATALOGUE, "pit-fighter")
    sale = play("sale", roster, None, "none", gold=7, shards=1).questions[0]
    assert "15 gc of upkeep is due, to Pit Fighter" in sale.text
    assert ["8 gc short" in option.detail for option in sale.options] == [False, True]

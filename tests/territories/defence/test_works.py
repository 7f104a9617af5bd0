from territories.defence.forge import rarity_bonus
from territories.models import Enhancement
from tests.territories.defence.market import Market


def test_all_eight_are_bought_once_at_their_prices_and_shown_to_everybody(market):
    """ENH-1, ENH-2, ENH-3, ENH-4, ENH-5, ENH-6, ENH-7, ENH-8."""
    prices = {"tower": 50, "pinned-scenario": 50, "blockade": 50, "rubble": 20}
    prices |= {"altar": 30, "totem": 30, "fortified": 75, "forge": 25}
    for kind, price in prices.items():
        gold = market.fund(market.ilse)
        assert market.send("build", at=6, kind=kind, scenario="occupy") == ""
        assert "already." in market.send("build", at=6, kind=kind, scenario="occupy")
        assert market.fund(market.ilse) == gold - price
    seen = market.read(market.otto, "defence:territory", 6)
    assert all(f'id="built-{kind}"' in seen for kind in prices)
    assert "Pinned scenario: Occupy" in seen and "difficult ground" in seen


def test_a_blockade_needs_the_riverfront(market):
    """ENH-3."""
    assert "only on the riverfront" in market.send("build", kind="blockade")
    assert "no such enhancement" in market.send("build", kind="moat")
    assert not Enhancement.objects.exists()


def test_a_pinned_scenario_is_from_the_table_and_changing_it_costs_the_campaigns_price_again(db):
    """ENH-2."""
    market = Market(enhancement_prices={"pinned-scenario": 7, "tower": 0})
    assert "from this campaign's table" in market.send("build", kind="pinned-scenario", scenario="ambuscade")
    for scenario in ("occupy", "street-fight"):
        assert market.send("build", kind="pinned-scenario", scenario=scenario) == ""
    assert Enhancement.objects.get().scenario == "street-fight"
    assert market.send("build", kind="tower") == ""
    assert market.fund(market.ilse) == 486


def test_forges_give_one_to_whoever_owns_any(market):
    """ENH-8."""
    assert rarity_bonus(market.ilse) == 0
    assert market.send("build", kind="forge") == market.send("build", at=6, kind="forge") == ""
    assert (rarity_bonus(market.ilse), rarity_bonus(market.otto)) == (1, 0)
    market.give(market.otto, 2, 6)
    assert (rarity_bonus(market.ilse), rarity_bonus(market.otto)) == (0, 1)

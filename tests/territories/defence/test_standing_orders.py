from campaign.models import Phase


def attack_rook_alley(market):
    market.order(market.otto, 2)
    market.close()


def test_defenders_flee_to_the_refuge_that_was_named_in_secret_during_movement(market):
    """DEF-9: 7 is chosen over the lower 1, and may be named before it is owned."""
    market.send("raise", unit="warrior", models=1)
    market.set_turn(1, Phase.MOVEMENT)
    assert "has to border Rook Alley" in market.send("orders", refuge=6)
    assert market.send("orders", refuge=7) == ""
    for page in [("defence:territory", 2), ("defence:all",), ("campaign:chronicle",)]:
        assert "Eel Market" in market.read(market.ilse, *page)
        assert "Eel Market" not in market.read(market.otto, *page)
    market.give(market.ilse, 7)
    attack_rook_alley(market)
    assert (len(market.guards(7)), market.owners()[2], market.fund(market.ilse)) == (1, "Otto", 475)


def test_only_dwarfs_can_be_told_to_stand_and_then_they_do(market):
    """DEF-8."""
    assert "Only Dwarfs" in market.send("orders", stand="on")
    market.play("dwarfs")
    assert market.send("raise", unit="beardling", models=1) == market.send("orders", stand="on") == ""
    assert "Ordered to stand" in market.read(market.ilse, "defence:territory", 2)
    assert "3 or more attackers can put them to flight" in market.read(market.otto, "defence:territory", 2)
    market.set_turn(1, Phase.MOVEMENT)
    attack_rook_alley(market)
    assert (len(market.guards()), market.owners()[2]) == (1, "Ilse")


def test_orders_cannot_change_while_flights_are_being_settled(market):
    market.set_turn(1, Phase.MOVEMENT)
    with market.op() as op:
        op.change(op.turn, closing=True)
    assert "flights are being settled" in market.send("orders", refuge=1)
    assert market.territory(2).refuge is None

from campaign.models import Phase
from territories.defence.upkeep import pay_upkeep
from territories.models import Force


def fought(market, *forces):
    with market.op() as op:
        op.change_many((force, {"fought": True}) for force in forces)


def settle(market):
    with market.op() as op:
        pay_upkeep(op, market.ilse)


def test_a_hired_defender_comes_with_his_own_gear_for_his_fee_once_in_each_territory(market):
    """DEF-5, DEF-4."""
    assert market.send("hire", sword="dwarf-troll-slayer", kit=1) == ""
    assert [item.key for item in market.warriors()[0].items] == ["double-handed-weapon"]
    assert (market.guards()[0].kind, market.fund(market.ilse)) == ("hired", 475)
    assert "only one Dwarf Troll Slayer" in market.send("hire", sword="dwarf-troll-slayer", kit=0)
    assert "Choose one of the sets" in market.send("hire", sword="warlock", kit=-1)
    assert "takes no other" in market.send("equip", force=market.guards()[0].pk, gear=["axe:"])
    assert market.send("hire", at=6, sword="dwarf-troll-slayer", kit=0) == ""
    market.play("skaven")
    assert "No Pit Fighter will work" in market.send("hire", sword="pit-fighter", kit=0)


def test_a_warlock_has_two_different_spells_and_hiring_again_does_not_roll_again(market):
    market.send("hire", sword="warlock", kit=0)
    spells = [trait.key for trait in market.warriors()[0].traits]
    assert len(set(spells)) == 2
    assert market.send("dismiss", force=market.guards()[0].pk) == market.send("hire", sword="warlock", kit=0) == ""
    assert [trait.key for trait in market.warriors()[0].traits] == spells


def test_upkeep_is_paid_once_for_those_who_fought_and_the_unpaid_leave(market):
    """DEF-5: an Ogre asks 30 gc, a Halfling 5 and a Pit Fighter 15."""
    ogre, halfling, idle = (
        market.station(market.ilse, 2, key) for key in ("ogre-bodyguard", "halfling-scout", "pit-fighter")
    )
    fought(market, ogre, halfling)
    market.set_fund(29)
    assert "<b>35</b> gc of upkeep to come" in market.read(market.ilse, "defence:all")
    settle(market)
    settle(market)
    assert (market.guards(), market.fund(market.ilse)) == ([halfling, idle], 24)
    assert not Force.objects.filter(fought=True).exists()
    assert "Ogre Bodyguard in Rook Alley left: Ilse could not pay 30 gc of upkeep." in market.log()


def test_an_elf_and_a_slayer_ask_double_only_where_they_serve_together(market):
    """DEF-5."""
    together = [market.station(market.ilse, 2, key) for key in ("elf-ranger", "dwarf-troll-slayer")]
    fought(market, *together, market.station(market.ilse, 6, "elf-ranger"))
    settle(market)
    assert market.fund(market.ilse) == 500 - 40 - 20 - 20


def test_upkeep_comes_after_income_when_diplomacy_opens(market):
    """DEF-5, DIP-1: two urban territories and a riverfront bring 18 gc."""
    market.set_turn(1, Phase.COMBAT)
    market.set_fund(0)
    fought(market, pit_fighter := market.station(market.ilse, 2, "pit-fighter"))
    market.close()
    assert (market.guards(), market.fund(market.ilse)) == ([pit_fighter], 3)

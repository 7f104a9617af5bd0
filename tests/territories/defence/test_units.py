import threading

import pytest
from django.db import connection

from campaign import ledger
from campaign.models import OperationRecord, Phase
from campaign.undo import undo
from rulebook.refusal import Refusal
from territories.defence import buying
from tests.territories.defence.market import Market
from tests.turns.test_undoing_turns import game_state, undo_back_to
from warbands import rosters


def gear(warrior):
    return [item.key for item in warrior.items]


def test_a_unit_pays_for_every_models_gear_from_the_fund_alone(market):
    """DEF-1, TER-2, DIP-2."""
    warband = market.warband(market.ilse).roster
    before = rosters.read(warband), ledger.balance(warband.treasury)
    assert market.send("raise", unit="warrior", models=3, gear=["sword:"]) == ""
    (unit,) = market.warriors()
    assert (unit.models, gear(unit), market.fund(market.ilse)) == (3, ["dagger", "sword"], 395)
    assert (rosters.read(warband), ledger.balance(warband.treasury)) == before
    assert "with Sword in Rook Alley, for 105 gc." in market.read(market.otto, "campaign:chronicle")

    assert market.send("equip", force=market.guards()[0].pk, gear=["shield:", "dagger:"]) == ""
    assert market.fund(market.ilse) == 395 - 3 * (5 + 2)
    assert gear(market.warriors()[0]) == ["dagger", "sword", "shield", "dagger"]

    assert market.send("dismiss", force=market.guards()[0].pk) == ""
    assert (market.guards(), market.fund(market.ilse)) == ([], 374)


def test_each_list_is_offered_the_types_of_the_rule(market):
    """DEF-2."""
    types = {
        "reikland": ["warrior"],
        "middenheim": ["warrior"],
        "marienburg": ["warrior"],
        "possessed": ["brethren"],
        "witch-hunters": ["zealot"],
        "sisters-of-sigmar": ["sigmarite-sister"],
        "undead": ["zombie", "ghoul"],
        "skaven": ["verminkin", "giant-rat"],
        "orcs": ["orc-boy", "goblin-warrior"],
        "dwarfs": ["dwarf-clansman", "beardling"],
    }
    for list_key, keys in types.items():
        market.play(list_key)
        text = market.read(market.ilse, "defence:territory", 2)
        assert [part.split('"')[0] for part in text.split('id="raise-')[1:]] == keys


def test_what_the_rules_bar_is_refused_with_its_cause_and_changes_nothing(market):
    """DEF-1, DEF-2, DIP-2."""
    before = game_state()
    for cause, fields in [
        ("can buy only Warriors", {"unit": "marksman"}),
        ("has 1 to 5 models", {"models": 6}),
        ("has 1 to 5 models", {"models": 0}),
        ("Choose how many models", {"models": "many"}),
        ("not on the equipment list", {"gear": ["long-bow:"]}),
        ("no such item", {"gear": ["cannon"]}),
        ("Two melee weapons is the limit", {"gear": ["sword:", "axe:", "spear:"]}),
        ("60 characters at most", {"name": "W" * 61}),
        ("Old Orchard does not belong to Ilse", {"at": 3}),
        ("has moved on", {"stage": "1-combat"}),
    ]:
        assert cause in market.send("raise", **{"unit": "warrior", "models": 1} | fields)
    assert "did not arrive whole" in market.send("dismiss", force="nobody")
    assert "no longer in Mill Lane" in market.send("dismiss", at=1, force=market.warband(market.ilse).pk)
    assert game_state() == before

    market.set_turn(2, Phase.MOVEMENT)
    assert "bought and disbanded in Diplomacy" in market.send("raise", unit="warrior", models=1)
    assert market.guards() == []


def test_a_refused_form_opens_as_it_was_sent(market):
    market.set_fund(100)
    text = " ".join(market.send("raise", unit="warrior", models=4, gear=["axe:", "axe:"], name="The <Watch>").split())
    assert "That takes 140 gc, and the territory fund holds 100 gc." in text
    assert 'value="The <Watch>"' in text and 'value="4" checked' in text and 'data-name="Second axe" checked' in text


def test_every_purchase_is_refused_one_gold_crown_short_and_paid_once_otherwise(market):
    """TER-2."""
    unit = market.station(market.ilse, 2, "warrior", 2)
    for price, do, fields in [
        (56, "raise", {"unit": "warrior", "models": 2, "gear": ["hammer:"]}),
        (20, "equip", {"force": unit.pk, "gear": ["helmet:"]}),
        (30, "hire", {"sword": "pit-fighter", "kit": 0}),
        (20, "build", {"kind": "rubble"}),
    ]:
        market.set_fund(price - 1)
        before = game_state()
        assert f"That takes {price} gc" in market.send(do, **fields)
        assert game_state() == before
        market.set_fund(2 * price)
        assert [market.send(do, once="same", **fields) for _ in range(2)] == ["", ""]
        assert market.fund(market.ilse) == price


@pytest.mark.django_db(transaction=True)
def test_two_purchases_at_once_never_overdraw():
    market = Market()
    market.set_fund(80)
    place, together, outcomes = market.territory(2), threading.Barrier(2), []

    def buy(purchase, *what):
        try:
            together.wait()
            with market.op(market.ilse) as op:
                purchase(op, market.ilse, place, *what)
            outcomes.append("bought")
        except Refusal:
            outcomes.append("refused")
        finally:
            connection.close()

    wants = [(buying.build, "tower"), (buying.buy_unit, "warrior", 2, [])]
    buyers = [threading.Thread(target=buy, args=want) for want in wants]
    for buyer in buyers:
        buyer.start()
    for buyer in buyers:
        buyer.join()
    assert (sorted(outcomes), market.fund(market.ilse)) == (["bought", "refused"], 30)


def test_each_garrison_has_the_lists_room_which_only_defence_units_take_up(market):
    """DEF-4: 12 for Witch Hunters."""
    market.play("witch-hunters")
    market.station(market.ilse, 2, "freelancer")
    assert [market.send("raise", unit="zealot", models=models) for models in (5, 5)] == ["", ""]
    assert "would have 13 models, and may have 12" in market.send("raise", unit="zealot", models=3)
    assert market.send("raise", unit="zealot", models=2) == market.send("raise", at=6, unit="zealot", models=3) == ""
    assert [warrior.name for warrior in market.warriors()[1:]] == ["Zealots", "Zealots 2", "Zealots 3"]
    assert "already have warriors called" in market.send("raise", at=6, unit="zealot", models=1, name="zealots")


def test_goblins_need_orcs_in_the_same_garrison(market):
    """DEF-4."""
    market.play("orcs")
    market.station(market.ilse, 6, "orc-boy", 5)
    assert "and has 0 Orcs" in market.send("raise", unit="goblin-warrior", models=1)
    assert market.send("raise", unit="orc-boy", models=2) == market.send("raise", unit="goblin-warrior", models=3) == ""
    assert "only 2 Goblin Warriors for each Orc" in market.send("raise", unit="goblin-warrior", models=2)
    assert "cannot be used without" in market.send("raise", unit="goblin-warrior", models=1, gear=["ball-and-chain:"])
    assert market.send("raise", unit="goblin-warrior", models=1, gear=["ball-and-chain:", "mad-cap-mushrooms:"]) == ""


def test_everything_undoes(market):
    before, revision = game_state(), market.campaign.revision
    done = [market.send("raise", unit="warrior", models=2), market.send("hire", sword="warlock", kit=0)]
    unit, hired = market.guards()
    done += [market.send("equip", force=unit.pk, gear=["bow:"]), market.send("dismiss", force=hired.pk)]
    done += [market.send("build", kind="pinned-scenario", scenario=key) for key in ("occupy", "skirmish")]
    done += [market.send("orders", refuge=1), market.send("raise", unit="warrior", models=1)]
    assert done == [""] * 8
    with pytest.raises(Refusal, match="depends on it"), market.op() as op:
        undo(op, OperationRecord.objects.get(kind="defence.dismiss"))
    undo_back_to(market, revision)
    assert game_state() == before

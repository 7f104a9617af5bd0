"""DIP-3, through the operations."""

import pytest

from campaign import ledger
from campaign.undo import standing, undo
from rulebook.deals import Wyrdstone
from rulebook.refusal import Refusal
from territories.models import Force
from tests.turns.deals.bargaining import Talks
from tests.turns.test_undoing_turns import game_state, undo_back_to
from turns.deals import awaiting, dealing
from turns.ending import end_by_word


def otto_beats_ilse(talks):
    talks.close()
    talks.order(talks.ilse, 2)
    talks.order(talks.otto, 2)
    talks.close()
    talks.fight(winner=talks.otto)


def test_a_deal_of_every_kind_of_part_happens_whole_and_undoes(talks):
    """DIP-3, TER-2: each coin lands in the kind of purse that it left."""
    ilse, otto = talks.ilse, talks.otto
    talks.set_treasury(ilse, gold=30)
    talks.set_treasury(otto, shards=3)
    talks.station(ilse, 1, "ogre-bodyguard")
    before, revision = game_state(), talks.campaign.revision
    given = [talks.land(ilse, otto, 1), talks.gear(ilse, otto, "pistol"), talks.gold(ilse, otto, 30)]
    asked = [talks.gear(otto, ilse, "sword"), talks.shards(otto, ilse, 2), talks.fund_gold(otto, ilse, 7)]
    deal = talks.offer(ilse, otto, *given, *asked)
    assert awaiting.for_player(talks.campaign, otto) == [deal]
    assert awaiting.for_player(talks.campaign, ilse) == []
    talks.answer(dealing.accept, deal, otto)

    assert talks.owners()[1] == "Otto"
    assert (talks.stash(ilse), talks.stash(otto)) == (["Sword"], ["Pistol"])
    assert not talks.roster(ilse).items.filter(key="pistol").exists()
    assert (talks.fund(ilse), talks.fund(otto)) == (25, 0)
    assert (talks.treasury(ilse), talks.treasury(otto)) == ((0, 2), (30, 1))
    with pytest.raises(Refusal, match="done already"):
        talks.answer(dealing.accept, deal, otto)
    undo_back_to(talks, revision)
    assert game_state() == before


def test_traded_land_is_emptied_and_keeps_only_its_enhancements(talks):
    """DIP-3: Rook Alley and North Quay both border Mill Lane, and the lower is full."""
    ilse, otto = talks.ilse, talks.otto
    guards = talks.station(ilse, 1, "warrior", 2)
    talks.station(ilse, 1, "ogre-bodyguard")
    for models in (5, 5, 4):
        talks.station(ilse, 2, "warrior", models)
    talks.build(1, "tower")
    with talks.op() as op:
        op.change(talks.territory(1), refuge=talks.territory(2), stand=True)
        op.change(talks.territory(2), refuge=talks.territory(1))
    talks.strike(ilse, otto, talks.land(ilse, otto, 1))

    traded = talks.territory(1)
    assert (talks.position(ilse), Force.objects.get(pk=guards.pk).territory.number) == (6, 6)
    assert not Force.objects.filter(kind="hired").exists()
    assert [each.kind for each in traded.enhancements.all()] == ["tower"]
    assert (traded.refuge, traded.stand, talks.territory(2).refuge) == (None, False, None)
    assert "Ogre Bodyguard, hired to defend Mill Lane, was dismissed." in talks.log()


def test_forces_withdraw_over_the_map_as_the_whole_deal_leaves_it(talks):
    ilse, otto, karl = talks.players
    with pytest.raises(Refusal, match="Ferry Stairs have nowhere to withdraw to: Karl would have no territory left"):
        talks.offer(karl, otto, talks.land(karl, otto, 9))
    talks.strike(karl, otto, talks.land(karl, otto, 9), talks.land(otto, karl, 3))
    assert (talks.position(karl), talks.position(otto)) == (3, 4)
    talks.strike(ilse, otto, talks.land(ilse, otto, 1))
    assert talks.position(ilse) == 2  # as near as 6, and lower


def test_a_deal_that_has_become_impossible_changes_nothing(talks):
    ilse, otto, karl = talks.players
    coin = talks.fund_gold(otto, karl, 1)
    land = talks.offer(otto, karl, talks.land(otto, karl, 4), coin)
    gear = talks.offer(otto, karl, talks.gear(otto, karl, "sword"), coin)
    gold = talks.offer(otto, karl, talks.fund_gold(otto, karl, 7), talks.gear(otto, karl, "mace"))
    room = talks.offer(otto, karl, talks.land(otto, karl, 3), coin)
    wares = [talks.land(otto, ilse, 4), talks.gear(otto, ilse, "sword"), talks.fund_gold(otto, ilse, 1)]
    talks.strike(otto, ilse, *wares)
    before = game_state()
    causes = {land: "does not own Bone Yard", gear: "Sword is no longer", gold: r"^Otto cannot pay\.$", room: "nowhere"}
    for deal, cause in causes.items():
        with pytest.raises(Refusal, match=cause):
            talks.answer(dealing.accept, deal, karl)
    assert game_state() == before


def test_an_offer_tries_only_its_writers_purses_and_nets_what_goes_both_ways(talks):
    ilse, otto = talks.ilse, talks.otto
    with pytest.raises(Refusal, match="takes 19 gc, and the territory fund holds 18 gc"):
        talks.offer(ilse, otto, talks.fund_gold(ilse, otto, 19))
    greedy = talks.offer(ilse, otto, talks.shards(otto, ilse, 1))
    with pytest.raises(Refusal, match=r"takes 1 shard, and the treasury of .* holds 0"):
        talks.answer(dealing.accept, greedy, otto)
    talks.strike(ilse, otto, talks.fund_gold(ilse, otto, 20), talks.fund_gold(otto, ilse, 2))
    assert (talks.fund(ilse), talks.fund(otto)) == (0, 25)


def test_some_things_cannot_be_offered(talks):
    ilse, otto, karl = talks.players
    sword = talks.gear(ilse, otto, "sword")
    garrison = talks.station(ilse, 1, "warrior").roster
    from_garrison = sword.model_copy(update={"source": sword.source.model_copy(update={"number": garrison.number})})
    for parts, cause in [
        ([], "needs something in it"),
        ([talks.gear(ilse, otto, "dagger", free=True)], "Dagger is no longer"),
        ([talks.gear(ilse, otto, "long-bow")], "or on its heroes"),
        ([sword, sword], "Sword is no longer"),
        ([from_garrison], "has no warband"),
        ([talks.land(karl, ilse, 9)], "only pass things between Ilse and Otto"),
    ]:
        with pytest.raises(Refusal, match=cause):
            talks.offer(ilse, otto, *parts)


def test_only_the_right_party_answers_and_only_the_terms_that_were_read(talks):
    ilse, otto, karl = talks.players
    first = talks.offer(ilse, otto, talks.fund_gold(ilse, otto, 10))
    for act, player in ((dealing.accept, ilse), (dealing.decline, karl), (dealing.withdraw, otto)):
        with pytest.raises(Refusal, match=r"^Only"):
            talks.answer(act, first, player)
    second = talks.counter(first, ilse, talks.fund_gold(ilse, otto, 1))
    with pytest.raises(Refusal, match="Ilse has changed the terms"):
        talks.answer(dealing.accept, first, otto)
    third = talks.counter(second, otto, talks.fund_gold(ilse, otto, 5))
    talks.answer(dealing.decline, third, ilse)
    gone = talks.offer(ilse, otto, talks.fund_gold(ilse, otto, 10))
    talks.answer(dealing.withdraw, gone, ilse)
    for deal, player, cause in ((third, ilse, "declined"), (gone, otto, "withdrawn")):
        with pytest.raises(Refusal, match=cause):
            talks.answer(dealing.accept, deal, player)
    assert talks.fund(ilse) == 18


def test_offers_lapse_with_diplomacy_and_with_the_campaign(vetted):
    ilse, otto = vetted.ilse, vetted.otto
    gift = vetted.fund_gold(ilse, otto, 1)
    unanswered, unapproved = vetted.offer(ilse, otto, gift), vetted.strike(ilse, otto, gift)
    vetted.close()
    assert (vetted.state(unanswered), vetted.state(unapproved)) == ("lapsed", "lapsed")
    with pytest.raises(Refusal, match="belongs to Diplomacy"):
        vetted.offer(ilse, otto, gift)
    vetted.close(2)
    last = vetted.offer(ilse, otto, gift)
    with vetted.op() as op:
        end_by_word(op, [ilse.key], "The club is closing.")
    assert vetted.state(last) == "lapsed"


def test_no_land_is_traded_in_the_last_turn(db):
    talks = Talks(victory={"turns": 1})
    with pytest.raises(Refusal, match="last turn"):
        talks.offer(talks.ilse, talks.otto, talks.land(talks.ilse, talks.otto, 2))
    talks.strike(talks.ilse, talks.otto, talks.fund_gold(talks.ilse, talks.otto, 3))
    assert talks.fund(talks.otto) == 10


def test_a_deal_that_needs_approval_binds_waits_and_is_checked_again(vetted):
    ilse, otto = vetted.ilse, vetted.otto
    deal = vetted.strike(ilse, otto, vetted.land(ilse, otto, 2), vetted.fund_gold(otto, ilse, 7))
    assert (awaiting.for_approval(vetted.campaign), vetted.owners()[2]) == ([deal], "Ilse")
    with pytest.raises(Refusal, match="binds them"):
        vetted.answer(dealing.withdraw, deal, ilse)
    with vetted.op() as op:
        ledger.enter(op, ledger.fund_of(otto), "Spent", gold=-1)
    with pytest.raises(Refusal, match=r"^Otto cannot pay\.$"), vetted.op() as op:
        dealing.approve(op, deal, deal.revision)
    vetted.give(otto, gold=1)
    with vetted.op() as op:
        dealing.approve(op, deal, deal.revision)
    assert (vetted.owners()[2], vetted.fund(ilse)) == ("Otto", 25)


def test_a_warband_in_its_post_battle_sequence_trades_nothing(talks):
    ilse, otto = talks.ilse, talks.otto
    otto_beats_ilse(talks)
    talks.set_turn(2, "diplomacy")
    with pytest.raises(Refusal, match="post-battle sequence"):
        talks.offer(ilse, otto, talks.gold(otto, ilse, 1))


def test_a_deal_is_not_undone_from_under_a_later_one(talks):
    """What arrives may have taken the number of the piece that would come back."""
    ilse, otto, karl = talks.players
    last = talks.roster(otto).items.filter(free=False, warrior__kind="hero").last()
    talks.strike(otto, ilse, talks.gear(otto, ilse, last.key, number=last.number))
    first = standing(talks.campaign).last()
    spare = talks.roster(karl).items.filter(free=False, warrior__kind="hero").first()
    talks.strike(karl, otto, talks.gear(karl, otto, spare.key, number=spare.number))
    with pytest.raises(Refusal, match="depends on it"), talks.op() as op:
        undo(op, first)


def test_a_sale_that_is_still_open_holds_up_only_wyrdstone(talks):
    """DIP-3, POST-8."""
    ilse, otto = talks.ilse, talks.otto
    otto_beats_ilse(talks)
    talks.answer_prompts(leaving_sales=True)
    talks.close()
    gold = talks.gold(otto, ilse, 1)
    assert talks.offer(ilse, otto, gold).state == "open"
    shard = Wyrdstone(giver=gold.giver, taker=gold.taker, source=gold.source, target=gold.target, shards=1)
    with pytest.raises(Refusal, match="how much wyrdstone it sells"):
        talks.offer(ilse, otto, shard)

from campaign.models import Player
from campaign.work import drain
from territories.boards import survey
from territories.defence.standing import give_standing_orders
from territories.models import Force
from tests.war import Muster, War
from turns import starting
from turns.computer import defending, marching
from turns.computer.seeing import sight_of
from turns.models import HomePick, Order, Readiness


def do_first(war, deeds):
    deed = next(iter(deeds), None)
    if deed:
        with war.op(deed.player) as op:
            deed.do(op)
    return deed


def seen_by(war, player):
    return sight_of(war.campaign, war.campaign.current_turn(), player, survey(war.campaign))


def test_it_gives_orders_from_public_facts_and_keeps_those_that_a_person_saved(sealed):
    """COMP-1."""
    war = sealed
    war.give(war.otto, 4)
    before = seen_by(war, war.ilse)
    war.order(war.otto, 2)
    war.give(war.otto, gold=500)
    with war.op(war.otto) as op:
        give_standing_orders(op, war.otto, war.territory(3), 4, False)
    war.ready(war.karl)
    assert seen_by(war, war.ilse) == before

    for player in (war.ilse, war.otto):
        do_first(war, marching.orders(war.campaign, war.campaign.current_turn(), player))
    given = dict(Order.objects.values_list("force__player__name", "to__number"))
    assert given["Ilse"] in (2, 6)
    assert given["Otto"] == 2
    assert Readiness.objects.count() == 3


def test_it_spends_its_fund_on_a_second_warband_and_defences_and_then_stops(db):
    """COMP-4. The app rolls its new Magister's spell, even where people throw real dice."""
    war = War(lists=("possessed", "undead", "skaven"), dice="real")
    war.order(war.otto, 2)
    war.close(2)
    war.give(war.ilse, gold=400)
    ilse, done = Player.objects.get(pk=war.ilse.pk), []
    while len(done) < 12 and (
        deed := do_first(war, defending.spend_fund(war.campaign, war.campaign.current_turn(), ilse))
    ):
        done.append(deed.kind)

    assert done[0] == "warband.raise"
    assert 1 < len(done) < 12
    kinds = list(Force.objects.filter(player=ilse, territory=war.territory(1)).values_list("kind", flat=True))
    assert kinds.count("warband") == 2
    assert war.fund(ilse) < 400 - 210 - 40


def test_computers_take_their_turns_in_the_draft_and_then_move(db):
    """COMP-2, TER-4."""
    war = Muster(homes="draft", starting_territories=1)
    with war.op() as op:
        op.change_many((op.reload(player), {"computer": "sensible"}) for player in war.players)
        starting.start(op)
    drain()
    first = HomePick.objects.get(place=1)
    assert first.home.kind == "riverfront"
    assert Readiness.objects.filter(phase="movement", moved=True).count() == 3
    assert len(war.owners()) > 3

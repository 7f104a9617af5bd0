"""BAND-5: a warband ends, the campaign goes on, and the seat founds another."""

from uuid import uuid4

from campaign import ledger
from campaign.models import Sequence, Work
from campaign.undo import undo
from campaign.work import drain
from rulebook.steps import Step
from scenarios import friendlies
from territories.models import Force
from tests.club import client_of
from tests.turns.deals.bargaining import Talks
from tests.war import War
from tests.warbands.hands import words
from turns.deploying import lending
from turns.disbanding import ending
from turns.models import Deal, Order
from warbands import errands, founding, raising, rosters
from warbands.models import Roster
from warbands.stepping import COLLAPSED


def send(war, who, name, *args, **sent):
    url = war.url(name, *args)
    return client_of(who).post(url, {"once": uuid4().hex} | sent, follow=True, headers={"Referer": url})


def disband(war, player, number=1):
    return words(send(war, player, "disbanding:disband", player.seat, number, sure="on"))


def first(player):
    return Roster.objects.get(player=player, number=1)


def collapse(war, player):
    with war.op() as op:
        op.start_work(COLLAPSED, first(player).pk)
    drain()


def refound(war, player, list_key):
    with war.op(player) as op:
        roster = founding.found_ready_made(op, player, list_key)
    drain()
    return roster


def forces(player):
    return list(Force.objects.filter(player=player).order_by("number").values_list("roster__name", "territory__number"))


def test_disbanding_is_confirmed_forfeits_everything_and_leaves_land_fund_and_record(war):
    war.give(war.ilse, 6, gold=40)
    war.order(war.ilse, 2)
    with war.op(war.ilse) as op:
        ledger.enter(op, first(war.ilse).treasury, "Loot", gold=30, shards=2)
        lending.send(op, first(war.ilse), 2, 6)
    before = rosters.read(first(war.ilse))
    assert send(war, war.otto, "disbanding:disband", 1, 1, sure="on").status_code == 403
    assert "Tick the box" in words(send(war, war.ilse, "disbanding:disband", 1, 1))
    assert first(war.ilse).kind == "warband"

    assert "Choose a warband" in disband(war, war.ilse)
    old = first(war.ilse)
    assert (old.kind, ledger.balance(old.treasury), rosters.read(old)) == ("disbanded", (0, 0), before)
    assert (forces(war.ilse), Order.objects.count()) == ([], 0)
    assert (war.fund(war.ilse), war.owners()[1], war.owners()[6]) == (40, "Ilse", "Ilse")
    assert "disbanded already" in disband(war, war.ilse)
    assert before.leader.name in words(client_of(war.otto).get(old.get_absolute_url()))
    assert "Lost when" in words(client_of(war.ilse).get(war.url("turns:treasury")))


def test_nothing_breaks_or_waits_while_a_seat_has_no_warband_and_it_can_still_win(db):
    war = War(victory={"turns": 1})
    war.give(war.ilse, 2)
    war.order(war.otto, 4)
    war.ready(war.otto)
    disband(war, war.ilse)
    assert war.position(war.otto) == 4
    client = client_of(war.ilse)
    assert "Waiting for Karl." in words(client.get(war.url("turns:home")))
    pages = ["turns:home", "turns:standings", "warbands:all", "scenarios:friendly", "deals:all", "defence:all"]
    for _ in range(3):
        assert {client.get(war.url(name)).status_code for name in pages} == {200}
        war.close()
    assert war.winners() == ["Ilse"]


def test_a_seat_founds_afresh_from_another_list_and_enters_the_map(war):
    war.station(war.ilse, 1, "warrior", 2)
    war.station(war.ilse, 1, "pit-fighter")
    war.station(war.ilse, 1, "warlock")
    disband(war, war.ilse)
    assert len(forces(war.ilse)) == 3
    page = words(send(war, war.ilse, "warbands:choose", 1, list="skaven", start="own"))
    assert "leave the map if you found it: Warrior and Pit Fighter." in page
    new = founding.first_warband(war.ilse)
    for sent in ({"hire": "verminkin"}, {"hire": "verminkin"}, {"found": "yes"}):
        send(war, war.ilse, "warbands:draft", 1, new.number, **sent)
    # BAND-1: 500 gc, less an Adept at 60 and two Verminkin at 20.
    assert ledger.balance(founding.first_warband(war.ilse).treasury).gold == 400
    assert forces(war.ilse) == [("Warlock", 1), ("Ilse’s new warband", None)]
    assert "must fight a battle before it can disband" in disband(war, war.ilse, new.number)
    war.order(war.ilse, 2)
    war.close()
    assert (war.position(war.ilse), war.owners()[2]) == (2, "Ilse")


def test_garrisons_stay_for_the_same_list(war):
    war.station(war.ilse, 1, "warrior", 2)
    collapse(war, war.ilse)
    refound(war, war.ilse, "reikland")
    assert forces(war.ilse) == [("Warrior", 1), ("Ilse’s new warband", None)]


def test_a_rival_left_alone_takes_the_ground(war):
    """TER-3."""
    with war.op() as op:
        op.change(war.warband(war.ilse), territory=war.territory(3))
    disband(war, war.otto)
    assert war.owners()[3] == "Ilse"


def test_no_escape_from_a_battle_and_a_winner_that_collapses_still_takes_its_prize(war):
    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    war.close()
    assert "has no result yet" in disband(war, war.otto)
    war.fight(war.otto)
    assert "has not finished the post-battle sequence" in disband(war, war.ilse)
    collapse(war, war.otto)
    collapse(war, war.ilse)
    assert (war.open_prompt(war.otto), Sequence.objects.filter(done=False).count()) == (None, 0)
    refound(war, war.otto, "orcs")
    war.close()
    assert (war.stage, war.owners()[2]) == ("1-diplomacy", "Otto")
    assert (forces(war.ilse), forces(war.otto)) == ([], [("Otto’s new warband", None)])


def test_a_battle_drawn_up_before_a_collapse_is_still_played_and_combat_closes(war):
    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    war.close()
    collapse(war, war.otto)
    war.fight(war.ilse)
    war.answer_prompts()
    war.close()
    assert (war.stage, war.owners()[2], forces(war.otto)) == ("1-diplomacy", "Ilse", [])


def test_a_lent_heros_battle_must_be_settled_first(war):
    war.give(war.ilse, 2)
    war.station(war.ilse, 2, "warrior", 5)
    with war.op(war.ilse) as op:
        lending.send(op, first(war.ilse), 2, 2)
    war.order(war.otto, 2)
    war.close()
    assert "A hero of Ilse’s warband is in the battle for Rook Alley" in disband(war, war.ilse)


def test_a_warband_with_nobody_to_lead_it_collapses_and_its_offers_fall_without_a_map(db):
    """POST-3, SCN-4."""
    war = Talks(has_map=False)
    war.close()
    with war.op() as op:
        friendlies.propose(op, first(war.ilse), [first(war.otto)])
        friendlies.propose(op, first(war.otto), [first(war.karl)])
        op.change_many((hero, {"status": "dead"}) for hero in first(war.otto).warriors.filter(kind="hero"))
        steps = [Step("succession", "leader", {"last_chance": True})]
        errands.start(op, first(war.otto), key="heir", title="An heir", steps=steps)
    drain()
    assert first(war.otto).kind == "disbanded"
    (left,) = friendlies.offers(war.campaign)  # GAME-2: the app's own stands for the other two
    assert (left.arranged, left.rosters) == (True, [first(war.ilse), first(war.karl)])
    new = refound(war, war.otto, "dwarfs")
    with war.op() as op:
        friendlies.propose(op, new, [first(war.karl)])
    assert (Force.objects.count(), Work.objects.filter(state="failed").count()) == (0, 0)


def test_a_second_warband_carries_on_with_no_new_gold_and_deals_lapse(db):
    """WAR-5, DIP-3."""
    war = Talks(most_warbands=3)
    second = war.second_warband(war.ilse)
    war.offer(war.ilse, war.otto, war.land(war.ilse, war.otto, 2))
    with war.op(war.ilse) as op:
        raising.begin(op, war.ilse)
    assert "The Reserve" in disband(war, war.ilse)
    assert (founding.first_warband(war.ilse), Deal.objects.get().state) == (second, "lapsed")
    assert "has been founded" in words(send(war, war.ilse, "warbands:choose", 1, list="orcs"))
    assert raising.draft_of(war.ilse)
    disband(war, war.ilse, second.number)
    assert (founding.first_warband(war.ilse), raising.draft_of(war.ilse)) == (None, None)


def test_disbanding_can_be_undone(sealed):
    sealed.close()
    held = ledger.balance(first(sealed.ilse).treasury)
    with sealed.op(sealed.ilse) as op:
        ending.disband(op, first(sealed.ilse))
    with sealed.op() as undoing:
        undo(undoing, op.record)
    roster = first(sealed.ilse)
    assert (roster.kind, ledger.balance(roster.treasury), sealed.position(sealed.ilse)) == ("warband", held, 1)

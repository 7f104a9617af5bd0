import pytest

from campaign.models import LedgerLine, Player
from campaign.models.news import Notice
from campaign.work import drain
from rulebook.map.seats import Terms
from tests.club import Club, client_of, make_user
from tests.war import War
from turns.awaited import roll_call
from turns.herald.rounds import make_rounds
from turns.seats import admitting
from warbands.founding import found_ready_made
from warbands.rosters import warbands_of

pytestmark = pytest.mark.django_db


def catch_up_gold():
    return sorted(LedgerLine.objects.filter(rule="SEAT-6").values_list("purse__kind", "gold"))


def found(club, player):
    with club.op(player) as op:
        found_ready_made(op, op.player, "reikland")
    drain()


def test_a_latecomer_asks_is_admitted_and_enters_with_land_and_gold():
    """SEAT-6: Diplomacy does not wait for her, and she can give orders in the next turn."""
    war = War()
    war.close(2)
    war.give(war.ilse, 2)
    zoe, greta, home = client_of(make_user("Zoë")), client_of(war.organiser), war.url("turns:home")
    link = zoe.get(f"/join/{war.campaign.invite_token}/").url
    assert "You have asked" in zoe.post(link, {"name": "Zoë", "colour": "teal", "emblem": "raven"}, follow=True).text
    assert zoe.get(home).status_code == 404
    (petition,) = greta.get(home).context["petitions"]
    url, terms = petition.get_absolute_url(), {"name": "Zoë", "home": "007", "fund": 70, "treasury": 30}
    assert client_of(war.ilse).post(url, terms | {"territories": 2}).status_code == 403
    greta.post(url, {"decline": "yes"})
    assert "turned your request down" in zoe.get(link).text
    refused = greta.post(url, terms | {"territories": 3}).text
    assert "as much land as the leader, 2 territories" in refused and 'value="70"' in refused
    greta.post(url, terms | {"territories": 2})

    player = Player.objects.get(name="Zoë", colour="teal", user__username="Zoë")
    last = roll_call(war.campaign, war.campaign.current_turn(), list(Player.objects.all()))[-1]
    assert (last.player, last.awaited) == (player, False)
    assert "70 gc for the territory fund and 30 gc for the treasury" in zoe.get(home).text
    make_rounds()
    assert "Found a warband" in Notice.objects.get(user=player.user, text__contains="admitted").text
    war.give(player, 5)
    assert "found a warband first" in zoe.get(war.url("defence:territory", 5)).text
    found(war, player)
    assert (war.position(player), war.owners()[6], war.owners()[7]) == (7, "Zoë", "Zoë")
    assert catch_up_gold() == [("fund", 70), ("treasury", 30)]
    war.close()
    war.order(player, 8)


def test_combat_neither_waits_for_a_seat_with_no_warband_nor_offers_it_a_friendly():
    """TIME-2, SEAT-6."""
    war = War(timetable={"close_early": True})
    with war.op() as op:
        wolf = op.change(admitting.add_late_seat(op, "Wolf", Terms(1, 0, 0)), user=make_user("Wolf"))
    war.close()
    progress = roll_call(war.campaign, war.campaign.current_turn(), list(Player.objects.all()))
    assert [(each.state, each.awaited) for each in progress[-2:]] == [("May want a game", True), ("No warband", False)]
    offered = ["Propose a friendly" in client_of(each).get(war.url("turns:home")).text for each in (war.karl, wolf)]
    assert offered == [True, False]


def test_a_computer_joins_a_full_map_at_the_cost_of_the_largest_realm():
    """SEAT-6."""
    war = War()
    war.give(war.ilse, 2, 6)
    war.give(war.otto, 4, 5, 7, 8)
    terms = {"list_key": "orcs", "territories": 3, "fund": 0, "treasury": 0}
    client_of(war.organiser).post(war.url("seats:late-computer"), terms)
    roster = warbands_of(war.campaign).last()
    home = war.position(roster.player)
    assert (roster.list_key, home in (4, 5, 7, 8)) == ("orcs", True)
    assert [number for number, owner in war.owners().items() if owner == "Old Grimwald"] == [home]
    assert war.campaign.current_turn().initiative == [1, 2, 3, 4]


def test_with_no_map_a_latecomer_gets_gold_alone():
    """SEAT-6, SCN-4."""
    club = Club(has_map=False)
    club.set_turn(3, "diplomacy")
    with club.op() as op:
        player = admitting.add_late_seat(op, "Wolf", Terms(0, 0, 100))
    found(club, player)
    assert catch_up_gold() == [("treasury", 100)]
    assert not player.forces.exists()

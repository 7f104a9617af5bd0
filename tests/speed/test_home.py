"""The home page's queries, and that its short cuts change no answer."""

from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign import ledger
from rulebook.roster import Item
from scenarios.engagements import engagements
from scenarios.games import Games
from territories.boards import survey
from tests.club import client_of
from tests.scenarios.fights import Fight
from tests.war import War
from warbands import rosters
from warbands.ratings import rated

pytestmark = pytest.mark.django_db


def queries(war, who, route="turns:home"):
    client = client_of(who)
    client.get(war.url("campaign:more"))  # the first page of a session stores which campaign it is in
    with CaptureQueriesContext(connection) as made:
        assert client.get(war.url(route)).status_code == 200
    return len(made)


def test_the_home_page_takes_fifteen_queries_at_most_in_every_phase():
    war = War()
    war.station(war.otto, 3, "zombie", 2)
    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    for phase in ("movement", "combat", "diplomacy"):
        assert war.stage == f"1-{phase}"
        if phase == "combat":
            war.play_skirmish()
        assert max(queries(war, who) for who in (war.ilse, war.karl, war.organiser)) <= 15, phase
        war.close(draw_unplayed=True)


def test_ratings_count_each_mount_once_and_leave_out_the_dead(club):
    """BAND-3, HIRE-3"""
    fight = Fight(club)
    ilse, otto = fight.rosters[fight.ilse], fight.rosters[fight.otto]
    before = rated(club.campaign)[ilse.pk]
    # Nine models at 5, a captain's 20 experience, and two champions' 8.
    assert (before.rating, before.models) == (45 + 20 + 16, 9)
    fight.alter(fight.ilse, 1, items=(Item(91, "horse", "Horse"), Item(92, "warhorse", "Warhorse")))
    fight.alter(fight.ilse, 2, status="dead", items=(Item(93, "horse", "Horse"),))
    with club.op() as op:
        value = rosters.read(otto)
        rosters.store(op, otto, replace(value, warriors=tuple(replace(each, status="dead") for each in value.warriors)))
    after = rated(club.campaign)
    assert (after[ilse.pk].rating, after[ilse.pk].models) == (81 + 3 + 5 - 13, 8)
    assert (after[otto.pk].rating, after[otto.pk].models) == (0, 0)


def test_a_territory_with_several_enhancements_is_surveyed_once():
    war = War()
    kinds = sorted(war.campaign.ruleset.terrain.enhancements)[:2]
    war.build(1, *reversed(kinds))
    board = survey(war.campaign).board
    assert len(board.territories) == 9
    assert (board.territories["001"].enhancements, board.territories["002"].enhancements) == (tuple(kinds), ())


def test_the_turns_games_are_its_engagements():
    war = War()
    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    war.close()

    def told(found):
        return [
            (each.battle, each.standing, each.muster, each.filed, each.scenario, each.awaited, each.post_battles)
            for each in found
        ]

    turn = war.campaign.current_turn()
    assert told(Games(turn).engagements) == told(engagements(war.campaign, turn=turn)) != []
    war.fight(war.ilse)
    assert told(Games(turn).engagements) == told(engagements(war.campaign, turn=turn))
    assert len(Games(turn).engagements[0].post_battles) == 2


def test_a_long_ledger_is_paged_and_each_line_says_what_it_left():
    """TER-2"""
    war = War()
    short = queries(war, war.ilse, "turns:treasury")
    with war.op() as op:
        fund = ledger.fund_of(war.ilse)
        for number in range(1, 26):
            ledger.enter(op, fund, f"Toll {number}.", gold=2)
    assert queries(war, war.ilse, "turns:treasury") == short

    def page(number):
        reply = client_of(war.ilse).get(war.url("turns:treasury"), {"page": number})
        return reply.text, [[(line.reason, line.left) for line in lines] for _, lines, _ in reply.context["purses"]]

    text, (newest, _) = page("nonsense")
    assert "Older lines" in text and newest == [(f"Toll {number}.", 2 * number) for number in range(25, 5, -1)]
    text, purses = page(99)
    assert "Older lines" not in text and "50 gc" in text
    assert purses == [[(f"Toll {number}.", 2 * number) for number in range(5, 0, -1)]]

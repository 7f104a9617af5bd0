"""Twenty submits at the same moment, through the pages. A server error is raised by the test client."""

from collections import Counter
from datetime import timedelta
from functools import partial
from uuid import uuid4

import pytest
from django.test import Client
from django.utils import timezone

from campaign.models import LedgerLine, Turn
from campaign.work import drain
from cometfall.tasks import tick
from scenarios.models import Battle
from territories.models import Enhancement
from tests.club import client_of
from tests.resilience.together import assert_sound, at_once, times_logged
from tests.turns.deals.bargaining import Talks
from tests.war import War
from turns.models import Deal
from turns.phases import set_ready

pytestmark = [pytest.mark.both_databases, pytest.mark.django_db(transaction=True)]
THREADS = 20
DAILY = {phase: {"hours": 24} for phase in ("movement", "combat", "diplomacy")}


def tabs(count, who, url, **fields):
    """Submits of one form from as many tabs, each with its own one-time key unless `once` is given."""
    cookies = client_of(who).cookies

    def send(key):
        client = Client()
        client.cookies.load({name: cookie.value for name, cookie in cookies.items()})
        return client.post(url, {"once": key} | fields).status_code

    return [partial(send, uuid4().hex) for _ in range(count)]


def race(*jobs):
    assert len(jobs) == THREADS
    answers = Counter(at_once(*jobs))
    drain()
    assert answers.keys() <= {303, 422, None}
    return answers


def test_purchases_at_the_same_moment_leave_one_item_and_one_charge():
    """TRADE-1, TER-2, ENH-1: a sword and a helmet are 10 gc each, a tower 50 gc, and two Warriors 50 gc."""
    talks = Talks()
    ilse, post = talks.ilse, talks.url("trading:deal", 1, 1)

    talks.set_treasury(ilse, gold=19)
    sword, helmet = ({"deal": "buy", "item": item, "price": 10} for item in ("sword", "helmet"))
    race(*tabs(10, ilse, post, **sword), *tabs(10, ilse, post, **helmet))
    first = talks.stash(ilse)
    assert (first in (["Sword"], ["Helmet"]), talks.treasury(ilse).gold) == (True, 9)

    talks.set_treasury(ilse, gold=500)
    assert race(*tabs(THREADS, ilse, post, **sword, once="one form")) == {303: THREADS}
    assert (talks.stash(ilse), talks.treasury(ilse).gold) == ([*first, "Sword"], 490)

    talks.give(ilse, gold=99 - talks.fund(ilse))
    shop = partial(tabs, 10, ilse, talks.url("defence:territory", 2), seat=1, stage=talks.stage)
    assert race(*shop(do="build", kind="tower"), *shop(do="raise", unit="warrior", models=2)) == {303: 1, 422: 19}
    bought = Enhancement.objects.count() + ilse.forces.filter(kind="defence").count()
    assert (bought, talks.fund(ilse)) == (1, 49)
    assert_sound(talks)


def test_land_offered_to_two_players_who_both_accept_changes_hands_once():
    """DIP-3: Ilse has 18 gc, Otto 7 gc and Karl 8 gc."""
    talks = Talks()
    ilse, buyers = talks.ilse, (talks.otto, talks.karl)
    deals = [talks.offer(ilse, each, talks.land(ilse, each, 6), talks.fund_gold(each, ilse, 3)) for each in buyers]
    accepting = [
        tabs(10, buyer, deal.get_absolute_url(), answer="accept", read=deal.revision)
        for buyer, deal in zip(buyers, deals, strict=True)
    ]
    assert race(*accepting[0], *accepting[1]) == {303: 1, 422: 19}
    struck = Deal.objects.get(state=Deal.State.DONE)
    funds = {"Otto": [21, 4, 8], "Karl": [21, 7, 5]}[struck.recipient.name]
    assert (talks.owners()[6], [talks.fund(each) for each in talks.players]) == (struck.recipient.name, funds)
    assert_sound(talks)


def test_a_deal_racing_its_withdrawal_and_the_close_of_diplomacy_happens_whole_or_not_at_all():
    """DIP-3, TRN-2."""
    talks = Talks()
    ilse, otto = talks.ilse, talks.otto
    deal = talks.offer(ilse, otto, talks.land(ilse, otto, 6), talks.fund_gold(otto, ilse, 3))
    answer = partial(tabs, 7, url=deal.get_absolute_url(), read=deal.revision, stage=talks.stage)
    closing = tabs(6, talks.organiser, talks.url("turns:close-phase"), stage=talks.stage)
    race(*answer(otto, answer="accept"), *answer(ilse, answer="withdraw"), *closing)
    outcome = ("Otto", 21, 4) if talks.state(deal) == Deal.State.DONE else ("Ilse", 18, 7)
    assert (talks.owners()[6], talks.fund(ilse), talks.fund(otto)) == outcome
    assert (talks.state(deal) in Deal.UNSETTLED, talks.stage) == (False, "2-movement")
    assert_sound(talks)


def test_organiser_deadline_and_steward_closing_together_close_each_phase_once(time_machine):
    """TRN-2, TIME-1, TIME-2, DIP-1: Ilse and Otto meet in Rook Alley, and Karl takes the Pit."""
    war = War(timetable=DAILY | {"close_early": True}, unplayed="draw")
    for player, to in zip(war.players, (2, 2, 5), strict=True):
        war.order(player, to)
    for following in ("1-combat", "1-diplomacy", "2-movement"):
        time_machine.move_to(timezone.now() + timedelta(hours=25))
        send = partial(tabs, stage=war.stage)
        if following == "2-movement":  # a look is pending, and finds that everybody is ready
            for player in war.players:
                with war.op(player) as op:
                    set_ready(op, player, True)
        race(
            *send(8, war.organiser, war.url("turns:close-phase")),
            *send(2, war.organiser, war.url("turns:call-time")),
            *send(2, war.karl, war.url("turns:ready", 3), ready="yes"),
            *[tick] * 4,
            *[drain] * 4,
        )
        assert war.stage == following
    for phase in ("Movement", "Combat", "Diplomacy"):
        assert times_logged(war, f"closed {phase}.") + times_logged(war, f"{phase} closed.") == 1
    assert (Turn.objects.count(), Battle.objects.count(), war.position(war.karl)) == (2, 1, 5)
    assert (LedgerLine.objects.filter(reason="Income").count(), war.fund(war.karl)) == (3, 8 + 6)
    assert_sound(war)

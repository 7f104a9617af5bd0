"""A secret shows nowhere early: all that reaches a rival is the same with it and without it.

The secrets are Ilse's. Karl is their target, as a player and as an organiser who plays, and the link is shared.
"""

# ruff: noqa: F811

from dataclasses import replace
from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from campaign import ledger
from campaign.operations import operation
from campaign.sharing import links
from rulebook.mayhem.keeping import Container
from rulebook.mayhem.packing import Load
from scenarios.captives.records import captures
from scenarios.dates import arranging
from scenarios.mayhem import stores
from scenarios.models.dates import CalendarFeed
from scenarios.rescue import offering
from tests.campaign.news.post import give_addresses, mock_discord  # noqa: F401
from tests.club import client_of
from tests.journeys.access_rules import THOROUGH
from tests.journeys.crawling import in_battle, in_diplomacy
from tests.journeys.eavesdropping import differences, overheard
from tests.journeys.scenes import MAYHEM
from tests.scenarios.ambushes import CAMP, Ambushes
from tests.scenarios.captives.dungeon import CAPTURED, answer
from tests.war import War
from turns.herald.rounds import make_rounds
from warbands import rosters
from warbands.models import Roster

pytestmark = pytest.mark.django_db


@pytest.fixture
def compare(mock_discord, settings, time_machine):
    """Plays two courses of events from the same start. Each mark must reach Ilse in the first, and nobody else."""
    settings.COMETFALL_SENDS_EMAIL, settings.COMETFALL_PUBLIC_URL = True, "http://testserver"

    def both(club, first, second, marks, ids=None, as_player=THOROUGH):
        time_machine.move_to(timezone.now(), tick=False)
        give_addresses(club)
        mock_discord.connect(club)
        CalendarFeed.objects.create(user=club.players[2].user, token="karls-own")
        with club.op() as op:
            links.share(op)
        make_rounds()
        heard = []
        for course in (first, second):
            with transaction.atomic():
                course()
                for mark, url in marks.items() if course is first else ():
                    assert mark in client_of(club.players[0]).get(url, follow=True).text
                heard.append(overheard(club, mock_discord, ids or {}, as_player))
                transaction.set_rollback(True)
        assert [(source, mark) for source, text in heard[0].items() for mark in marks if mark in text] == []
        assert not (found := differences(*heard)), found
        return heard[0]

    return both


def send(club, player, name, /, *args, **sent):
    """Through the page, so that the operation is of the kind that it really has."""
    revision = club.campaign.revision
    reply = client_of(player).post(club.url(name, *args), sent)
    assert (reply.status_code, club.campaign.revision > revision) == (303, True)


def warband(player):
    return Roster.objects.get(player=player, number=1)


def lie_in_wait(war, attacker):
    sent = {"seat": attacker.seat, "warband": warband(attacker).key, "against": warband(war.karl).key}
    send(war, attacker, "ambuscade:ambush", **sent)


def pack(club, player, gold):
    with operation(club.campaign, player.user, "mayhem.pack", player=player) as op:
        stores.pack(op, warband(player), lambda _: {1: Load(gold, 0, ())})


def armed():
    """Ilse and Otto each have an Ambush Point, an empty sack and gold to put in it."""
    war = War(**MAYHEM)
    war.give(war.ilse, 6)
    with war.op() as op:
        for row in map(warband, (war.ilse, war.otto)):
            value = rosters.read(row)
            kept = replace(value.mayhem, ambush_points=1, containers=(Container(1, "Sack"),))
            rosters.store(op, row, replace(value, mayhem=kept))
            ledger.enter(op, row.treasury, "Savings", gold=9000)
    return war


def test_orders_a_planned_ambush_a_refuge_and_a_packed_container_leave_no_trace(compare):
    """MOV-5, AMB-1, DEF-9, MAY-2"""
    war = armed()

    def plot():
        send(war, war.ilse, "turns:home", **{"seat": 1, "to-1": 2})
        lie_in_wait(war, war.ilse)
        send(war, war.ilse, "defence:territory", 1, seat=1, do="orders", refuge=6)
        pack(war, war.ilse, 7919)

    log = war.url("campaign:chronicle")
    marks = {"was ordered to": log, "will try to ambush": log, "7919": war.url("mayhem:keeping", 1, 1)}
    compare(war, plot, lambda: None, marks)


def test_the_victim_of_an_ambush_cannot_tell_who_sprang_it(compare):
    """AMB-2: neither from news, the log and Discord, nor from an export."""
    war = armed()

    def sprung_by(attacker):
        lie_in_wait(war, attacker)
        war.close()
        assert client_of(war.karl).post(war.url("archives:export")).status_code == 403

    marks = {"cost an Ambush Point": war.url("campaign:chronicle")}
    heard = compare(war, lambda: sprung_by(war.ilse), lambda: sprung_by(war.otto), marks, as_player=True)
    assert "has been ambushed" in heard["Discord"]
    assert "ambush" in heard["email"]


def test_the_attacker_cannot_tell_what_is_in_the_cache_during_the_battle(compare):
    """AMB-4"""
    fight = Ambushes()
    club = fight.club
    with club.op() as op:
        ledger.enter(op, fight.rosters[fight.ilse].treasury, "Savings", gold=9000)
    fight.load_dice(CAMP)

    def ambushed_with(gold):
        pack(club, fight.ilse, gold)
        fight.declare(fight.karl, fight.ilse)
        fight.close()
        fight.choose()
        with club.op(fight.karl) as op:
            arranging.propose(op, fight.battle, fight.karl, timezone.now() + timedelta(days=1))

    marks = {"7919": club.url("ambuscade:marshalling", 1)}
    heard = compare(club, lambda: ambushed_with(7919), lambda: ambushed_with(6113), marks)
    reached = {source for source, text in heard.items() if text.startswith("200")}
    assert any("/tracker/sync/" in source for source in reached)
    assert "BEGIN:VEVENT" in heard["/calendar/karls-own.ics as organiser"]


def test_an_offer_a_purse_and_a_warband_being_drawn_up_leave_no_trace(compare):
    """DIP-3, WAR-5"""
    war = in_diplomacy()

    def plot():
        war.give(war.ilse, gold=7919)
        send(war, war.ilse, "deals:offer", 1, 2, **{"give-fund": 6113, "message": "Quillfeather"})
        send(war, war.ilse, "deploying:second", 1, begin="yes")
        send(war, war.ilse, "warbands:draft", 1, 4, rename="Moonshadow")

    marks = {
        "7919": war.url("turns:treasury"),
        "6113": war.url("deals:all"),
        "Moonshadow": war.url("deploying:second", 1),
    }
    compare(war, plot, lambda: war.give(war.ilse), marks)


def test_haggling_over_a_ransom_leaves_no_trace(compare):
    """CAP-2"""
    war = in_battle()
    war.fight(winner=war.otto)
    answer(war, war.ilse, CAPTURED)
    captive = captures(war.campaign).get()
    with war.op(war.ilse) as op:
        offering.decline(op, captive)

    def haggle():
        send(war, war.otto, "captives:captive", captive.pk, do="propose", gold=7919)

    compare(war, haggle, lambda: None, {"7919": captive.get_absolute_url()}, {"captive": captive.pk})

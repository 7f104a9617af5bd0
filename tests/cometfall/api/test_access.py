"""Every operation as each kind of caller, and what is kept from rivals."""

import re

import pytest
from django.db import transaction
from django.test import Client

from accounts.models import Token
from campaign import ledger
from cometfall.api.root import api
from cometfall.api.urls import urlpatterns
from tests.club import Club, client_of
from tests.cometfall.api.callers import Caller, after_a_battle, fault
from tests.journeys.crawling import in_diplomacy
from tests.journeys.test_secrets import armed, lie_in_wait, pack, send
from tests.scenarios.ambushes import CAMP, Ambushes
from tests.war import Muster, War
from warbands import founding
from warbands.models import Roster

pytestmark = pytest.mark.django_db

# Greta organises and does not play. Whatever an address is about is Ilse's, and Karl has no part in it.
ORGANISER = {"organiser"}
SEAT = ORGANISER | {"owner"}
MEMBERS = SEAT | {"rival"}
ANY_TOKEN = MEMBERS | {"outsider"}
TABLE = {
    "get_me": (ANY_TOKEN, None),
    "list_campaigns": (ANY_TOKEN, None),
    "ask_referee": (ANY_TOKEN, []),
    "ask_campaign_referee": (MEMBERS, []),
    **dict.fromkeys(["get_campaign", "list_players", "get_standings", "get_turn", "get_map"], (MEMBERS, None)),
    **dict.fromkeys(["list_battles", "get_battle", "list_prompts", "list_rosters", "get_roster"], (MEMBERS, None)),
    "list_log": (MEMBERS, None),
    **dict.fromkeys(["get_orders", "get_treasuries", "list_ledger"], (SEAT, None)),
    **dict.fromkeys(["set_ready", "withdraw_sheet", "concede", "use_own_dice"], (SEAT, None)),
    "give_orders": (SEAT, {"orders": []}),
    "pick_home": (SEAT, {"territory": 1}),
    "file_sheet": (SEAT, {"winner": 1}),
    "confirm_sheet": (SEAT, {"seal": "0"}),
    "answer_prompt": (SEAT, {}),
    **dict.fromkeys(["act_for", "close_phase", "call_time"], (ORGANISER, None)),
    "rule_on_battle": (ORGANISER, {"winner": 1, "reason": "I saw it."}),
    "change_scenario": (ORGANISER, {"scenario": "skirmish", "reason": "I say so."}),
}
IDS = {"seat": 1, "battle": 1, "roster": 1, "treasury": "roster-1"}


def operations():
    paths = api.get_openapi_schema()["paths"]
    return {each["operationId"]: (method, path) for path, methods in paths.items() for method, each in methods.items()}


def test_the_table_has_every_route_of_the_api():
    routes = {pattern.name for pattern in urlpatterns[-1].url_patterns}
    assert TABLE.keys() == operations().keys() == routes - {"openapi-json", "api-root"}


def test_each_caller_may_do_what_the_table_says_and_no_more():
    war = after_a_battle()
    people = {"organiser": war.organiser, "owner": war.ilse, "rival": war.karl, "revoked": war.organiser}
    people |= {"outsider": Club([], organiser="Hanna").organiser, "no token": war.organiser, "session": war.organiser}
    callers = {name: Caller(war, who) for name, who in people.items()}
    callers["read-only"] = Caller(war, war.organiser, read_only=True)
    Token.objects.filter(user=war.organiser)[1].delete()
    callers["no token"].client, callers["session"].client = Client(), client_of(war.organiser)
    ids = IDS | {"slug": war.campaign.slug, "prompt": callers["owner"].read("prompts")["items"][0]["id"]}
    revision, faults = war.campaign.revision, []
    for name, (method, path) in operations().items():
        allowed, body = TABLE[name]
        writes = method == "post" and "referee" not in name
        for who, caller in callers.items():
            if who in allowed or (who == "read-only" and not writes):
                expected = {200, 409} if writes else {200}
            elif who in ("revoked", "no token", "session"):
                expected = {401}
            else:
                expected = {404} if who == "outsider" or (who, name) == ("rival", "answer_prompt") else {403}
            with transaction.atomic():
                reply = caller.get(path.format_map(ids)) if method == "get" else caller.post(path.format_map(ids), body)
                changed = war.campaign.revision != revision
                transaction.set_rollback(True)
            status = reply.status_code if reply.status_code == 200 else fault(reply)[0]
            if status not in expected or changed != (writes and status == 200):
                faults.append(f"{name} as {who}: {status}{', and a change' if changed else ''}")
    assert faults == []


def everything(caller, club):
    """All that the API tells a caller about seat 1, less the count of changes, which the pages show too."""
    told = {}
    for method, path in operations().values():
        for roster in (1, 4) if "{roster}" in path else (1,):
            if method == "get":
                url = path.format_map(IDS | {"slug": club.campaign.slug, "roster": roster, "treasury": "fund"})
                told[url] = re.sub(r'"(revision|at)": [^,]+', "", caller.get(url, limit=200).text)
    return told


def leaves_no_trace(war, plot, marks):
    """Karl is told the same with it and without it, even though he organises."""
    war.make_organiser_play()
    ilse, karl = Caller(war, war.ilse), Caller(war, war.organiser)
    before = everything(karl, war)
    plot()
    assert everything(karl, war) == before
    own = "".join(everything(ilse, war).values())
    assert [mark for mark in marks if mark not in own] == []


def test_orders_an_ambush_a_refuge_and_a_container_are_kept_from_a_rival():
    """MOV-5, AMB-1, DEF-9, MAY-2"""
    war = armed()

    def plot():
        war.order(war.ilse, 2)
        lie_in_wait(war, war.ilse)
        send(war, war.ilse, "defence:territory", 1, seat=1, do="orders", refuge=6)
        pack(war, war.ilse, 7919)

    leaves_no_trace(war, plot, ["was ordered to", "will try to ambush"])


def test_an_offer_a_purse_and_a_warband_being_drawn_up_are_kept_from_a_rival():
    """DIP-3, WAR-5"""
    war = in_diplomacy()

    def plot():
        with war.op() as op:
            ledger.enter(op, ledger.fund_of(war.ilse), "A windfall", gold=7919)
        send(war, war.ilse, "deals:offer", 1, 2, **{"give-fund": 6113, "message": "Quillfeather"})
        send(war, war.ilse, "deploying:second", 1, begin="yes")
        send(war, war.ilse, "warbands:draft", 1, 4, rename="Moonshadow")

    leaves_no_trace(war, plot, ["7919", "Moonshadow"])
    assert "deal" in [duty["kind"] for duty in Caller(war, war.otto).read("turn")["awaiting_me"]]


def test_an_attacker_cannot_tell_what_is_in_the_cache():
    """AMB-4"""
    fight = Ambushes()
    club, karl, told = fight.club, Caller(fight.club, fight.karl), []
    with club.op() as op:
        ledger.enter(op, fight.rosters[fight.ilse].treasury, "Savings", gold=9000)
    fight.load_dice(CAMP)
    for gold in (7919, 6113):
        with transaction.atomic():
            pack(club, fight.ilse, gold)
            fight.declare(fight.karl, fight.ilse)
            fight.close()
            fight.choose()
            assert karl.read("battles/1")["takes_sheets"]
            told.append(everything(karl, club))
            transaction.set_rollback(True)
    assert told[0] == told[1]


def test_an_unfounded_roster_is_its_seats_secret():
    muster = Muster()
    with muster.op() as op:
        founding.reopen(op, Roster.objects.get(player=muster.ilse))
    ilse, karl = Caller(muster, muster.ilse), Caller(muster, muster.karl)
    assert [[each["seat"] for each in caller.read("rosters")["items"]] for caller in (ilse, karl)] == [
        [1, 2, 3],
        [2, 3],
    ]
    assert ilse.read("players/1/rosters/1")["founded"] is False
    assert karl.get("players/1/rosters/1").json() == karl.get("players/1/rosters/9").json()


def test_an_organiser_who_plays_takes_up_a_seat_openly_and_for_one_phase():
    """MOV-5"""
    war = War()
    war.make_organiser_play()
    greta, her_other_token, otto = Caller(war, war.organiser), Caller(war, war.organiser), Caller(war, war.otto)
    order = {"orders": [{"force": 1, "to": 2}]}
    assert fault(greta.post("players/1/orders", order))[0] == 403
    greta.do("players/1/act-for")
    assert [line["acted_for"] for line in greta.do("players/1/orders", order)["log"] if line["secret"]] == ["Ilse"]
    assert [line["text"] for line in otto.read("log", order="newest", limit=2)["items"]] == [
        "Greta acted for Ilse.",
        "Greta took up the seat of Ilse, and can see its secrets.",
    ]
    assert (greta.read("")["acting_for"], her_other_token.read("")["acting_for"]) == (1, None)
    greta.do("players/3/act-for")
    assert fault(greta.get("players/1/treasuries"))[0] == 403
    greta.do("players/1/act-for")
    assert greta.read("players/1/treasuries")["treasuries"]
    greta.do("turn/close-phase")
    assert fault(greta.get("players/1/treasuries"))[0] == 403


def test_an_organiser_who_plays_is_not_shown_a_rivals_post_battle_prompts():
    """POST-8: the choices of a sale tell what the treasury holds."""
    war = after_a_battle()
    war.make_organiser_play()
    greta, (prompt,) = Caller(war, war.organiser), Caller(war, war.ilse).read("prompts")["items"]
    assert greta.read("prompts")["items"] == []
    assert fault(greta.post(f"prompts/{prompt['id']}/answer", {}))[0] == 404

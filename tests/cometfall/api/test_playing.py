"""Playing through the API alone."""

import pytest

from cometfall.audit import findings
from scenarios.unplayed.stand_ins import name_stand_in
from tests.club import Club
from tests.cometfall.api.callers import Caller, at_war, fault
from tests.scenarios.fights import CHOICE, Fight
from tests.war import Muster, War
from turns import starting

pytestmark = pytest.mark.django_db


def answer_everything(caller):
    """The app's dice for every roll, and the last options of every choice."""
    while asked := caller.read("prompts")["items"]:
        prompt = asked[0]
        keys = [option["key"] for option in prompt["options"]]
        answers = {"roll": {"roll_the_rest": True}, "choice": {"options": keys[-(prompt["pick"] or 1) :]}}
        caller.do(f"prompts/{prompt['id']}/answer", answers.get(prompt["kind"], {"words": "So be it"}))


def kinds_awaited(caller):
    return [duty["kind"] for duty in caller.read("turn")["awaiting_me"]]


def test_a_whole_turn():
    """TRN-2, MOV-2, MOV-5, COM-1, COM-2, COM-7, SHEET-1, TER-1, TER-3"""
    war = War()
    greta, ilse, otto, karl = (Caller(war, who) for who in (war.organiser, *war.players))
    assert [each["slug"] for each in ilse.read("/api/v1/campaigns")["items"]] == [war.campaign.slug]
    assert (ilse.read("")["my_seat"], kinds_awaited(ilse)) == (1, ["orders"])

    (warband,) = ilse.read("players/1/orders")["forces"]
    assert {each["name"] for each in warband["destinations"]} == {"Rook Alley", "North Quay"}
    too_far = ilse.post("players/1/orders", {"orders": [{"force": warband["force"], "to": 5}]})
    assert fault(too_far) == (409, "refused", "MOV-2", "orders[0].to")
    ilse.do("players/1/orders", {"orders": [{"force": 1, "to": 2, "fallback": 6}]})
    assert [(each["to"], each["fallback"]) for each in ilse.read("players/1/orders")["forces"]] == [(2, 6)]
    ilse.do("players/1/ready")
    otto.do("players/2/orders", {"orders": [{"force": 1, "to": 2}], "ready": True, "stage": "1-movement"})
    karl.do("players/3/orders", {"orders": [{"force": 1, "to": 8}]})
    assert [each["name"] for each in greta.read("turn")["players"] if each["awaited"]] == ["Karl"]
    greta.do("turn/close-phase", {"stage": "1-movement"})
    assert fault(greta.post("turn/close-phase", {"stage": "1-movement"})) == (409, "refused", "TRN-2", None)
    assert ilse.read("players/1/orders") == {"open": False, "forces": []}

    (battle,) = karl.read("battles", state="open", turn=1)["items"]
    assert (battle["territory"], {side["seat"] for side in battle["sides"]}) == (2, {1, 2})
    if battle["scenario"] != "skirmish":
        greta.do("battles/1/scenario", {"scenario": "skirmish", "reason": "It needs no tallies."})
    answer_everything(greta)
    fighters = {side["seat"]: side["fighters"] for side in ilse.read("battles/1")["sides"]}
    casualty = {"victim": fighters[2][-1]["key"], "by": fighters[1][0]["key"]}
    assert kinds_awaited(ilse) == ["battle"]
    assert fault(ilse.post("battles/1/sides/1/sheet", {"casualties": [casualty]})) == (422, "invalid", None, "winner")
    ilse.do("battles/1/sides/1/sheet", {"winner": 1, "casualties": [casualty], "scenario": "skirmish"})
    (account,) = otto.read("battles/1")["accounts"]
    assert (account["filed_by"], account["winner"], account["casualties"]) == ([1], 1, [casualty])
    otto.do("battles/1/sides/2/confirm-sheet", {"seal": account["seal"]})

    assert kinds_awaited(ilse) == ["prompt"]
    assert {seat for each in greta.read("turn")["holdups"] if each["blocking"] for seat in each["seats"]} == {1, 2}
    assert fault(greta.post("turn/close-phase")) == (409, "refused", "COM-7", None)
    for caller in (ilse, otto, greta, ilse, otto):
        answer_everything(caller)
    fought = karl.read("battles/1")
    assert (fought["winner"], [each["done"] for each in fought["post_battle"]]) == (1, [True, True])
    greta.do("turn/close-phase", {"stage": "1-combat"})
    assert kinds_awaited(karl) == ["ready"]
    greta.do("turn/close-phase", {"stage": "1-diplomacy"})

    assert karl.read("turn")["stage"] == "2-movement"
    owners = {each["number"]: each["owner"] for each in karl.read("map")["territories"] if each["owner"]}
    assert owners == {1: 1, 2: 1, 3: 2, 8: 3, 9: 3}
    held = {each["seat"]: each["territories"] for each in karl.read("standings")["standings"]}
    assert held == {1: 2, 2: 1, 3: 2}
    purses = ilse.read("players/1/treasuries")
    assert purses["treasuries"][0]["gold"] == purses["income"] > 0
    for purse in purses["treasuries"]:
        lines = ilse.read(f"players/1/treasuries/{purse['id']}/ledger")["items"]
        assert [sum(line[coin] for line in lines) for coin in ("gold", "shards")] == [purse["gold"], purse["shards"]]
    assert findings(war.campaign) == []


def test_homes_are_drafted():
    """TER-4"""
    muster = Muster(generated=True, homes="draft")
    with muster.op() as op:
        starting.start(op, {})
    callers = {player.seat: Caller(muster, player) for player in muster.players}
    for _ in callers:
        (seat,) = (each["seat"] for each in callers[1].read("turn")["players"] if each["awaited"])
        home = callers[seat].read("turn")["homes_on_offer"][0]
        callers[seat].do(f"players/{seat}/home", {"territory": home})
        assert muster.position(muster.players[seat - 1]) == home
    assert callers[1].read("turn")["stage"] == "1-movement"


def test_a_stand_in_chooses_the_scenario_with_real_dice_and_a_dispute_is_ruled_on():
    """IDLE-6, SCN-1, SHEET-1, POST-1"""
    fight = Fight(Club(dice="real")).open()
    fight.do(fight.ilse, name_stand_in, fight.ilse, fight.karl)
    greta, otto, karl = (Caller(fight.club, who) for who in (fight.club.organiser, fight.otto, fight.karl))
    assert otto.read("prompts")["items"] == []
    (roll,) = karl.read("prompts")["items"]
    answer = f"prompts/{roll['id']}/answer"
    assert (roll["seat"], roll["dice"], fault(karl.post(answer, {}))[2]) == (1, "2D6", "POST-1")
    assert fault(karl.post(answer, {"dice": [12]}))[0] == 409  # a total, not two faces
    assert fault(karl.post(answer, {"options": ["skirmish"]}))[0] == 409
    assert fault(karl.post(answer, {"dice": [6, 6], "words": "Twelve"}))[0] == 422
    assert karl.do(answer, {"dice": [6, 6]})["log"][0]["rolls"][0]["total"] == CHOICE
    assert "answered already" in greta.post(answer, {"dice": [1, 1]}).json()["message"]
    (choice,) = karl.read("prompts")["items"]
    karl.do(f"prompts/{choice['id']}/answer", {"options": ["wyrdstone-hunt"]})

    (tally,) = karl.read("battles/1")["sides"][0]["tallies"]
    found = {"seat": 1, "tally": tally["key"], "count": 1, "warrior": tally["scorers"][0], "place": None}
    karl.do("battles/1/sides/1/sheet", {"winner": 1, "counts": [found]})
    otto.do("battles/1/sides/2/sheet", {"winner": None})
    disputed = greta.read("battles/1")
    assert (disputed["state"], len(disputed["differences"])) == ("disputed", 2)
    otto.do("battles/1/sides/2/withdraw-sheet")
    greta.do("battles/1/ruling", {"winner": 1, "counts": [found], "reason": "I watched it."})
    ruled = otto.read("battles/1")
    assert (ruled["ending"], ruled["winner"], ruled["accounts"][0]["counts"]) == ("ruled", 1, [found])
    assert karl.read("prompts")["items"] == []  # the post-battle sequence is Ilse's own


def test_the_tallies_of_a_scored_scenario_give_its_winner():
    """SHEET-1, GAU-3"""
    war = at_war()
    greta = Caller(war, war.organiser)
    greta.do("battles/1/scenario", {"scenario": "running-the-gauntlet", "reason": "For a change."})
    answer_everything(greta)
    battle = greta.read("battles/1")
    assert battle["briefing"]["scored"]
    stranger = {"seat": 2, "tally": "no-such-tally", "count": 1}
    assert fault(greta.post("battles/1/sides/1/sheet", {"counts": [stranger]}))[2] == "SHEET-1"
    side = next(side for side in battle["sides"] if side["seat"] == 2)
    exits = next(tally for tally in side["tallies"] if tally["places"] > 1)
    first = {"seat": 2, "tally": exits["key"], "count": 1, "place": 1, "warrior": next(iter(exits["scorers"]), None)}
    greta.do("battles/1/sides/1/sheet", {"counts": [first]})
    assert greta.read("battles/1")["accounts"][0]["winner"] == 2


def test_a_concession_settles_a_battle_and_calling_time_closes_the_phase():
    """COM-6, TIME-3"""
    war = at_war()
    Caller(war, war.otto).do("battles/1/sides/2/concede")
    greta = Caller(war, war.organiser)
    assert [(each["ending"], each["winner"]) for each in greta.read("battles")["items"]] == [("conceded", 1)]
    greta.do("turn/call-time")
    assert greta.read("turn")["stage"] == "1-diplomacy"


def test_a_roster_reads_as_the_rules_rate_it():
    """BAND-3: nine models, and 36 experience among the heroes."""
    fight = Fight(Club())
    roster = Caller(fight.club, fight.karl).read("players/1/rosters/1")
    assert (roster["models"], roster["rating"], roster["warband_list"]) == (9, 81, "reikland")
    captain = roster["warriors"][0]
    assert (captain["leader"], captain["type"], captain["profile"]["Ld"]) == (True, "mercenary-captain", 8)


def test_a_campaigns_referee_goes_by_its_own_rules():
    """TER-1"""
    club = Club(income={"urban": {"income": 77}})
    caller, land = Caller(club, club.organiser), {"a": {"type": "urban", "owner": "red"}}
    turn = {"ask": "turn", "players": {"red": "undead"}, "initiative": ["red"], "territories": land}
    asked = [turn | {"borders": [], "forces": {}, "orders": []}]
    assert caller.do("referee", asked)[0]["income"] == {"red": 77} != caller.do("/api/v1/referee", asked)[0]["income"]


def test_the_referee_answers_a_read_only_token(club):
    """POST-5, POST-8"""
    caller = Caller(club, club.players[0], read_only=True)
    asked = [{"ask": "sale", "shards": 5, "warriors": 11}, {"ask": "underdog", "gap": 80}, {"ask": "underdog"}]
    answers = [{"gold": 80}, {"experience": 2}, {"error": "gap: is missing."}]
    assert caller.do("/api/v1/referee", asked) == caller.do("referee", asked) == answers

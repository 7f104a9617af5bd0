"""Importing a roster into a campaign that has started."""

import re
from dataclasses import replace

from campaign.models import OperationRecord, Work
from campaign.models.news import Notice
from campaign.work import drain
from cometfall.archives.importing import import_campaign
from cometfall.audit import findings
from rulebook.map.seats import Terms
from rulebook.scenarios.report import Report
from scenarios import sheets
from scenarios.models import Battle, PostBattle
from tests.club import client_of, make_user
from tests.cometfall.archives.files import exported, rows_in
from tests.journeys.crawling import in_battle
from tests.turns.arrivals.porter import STRANGERS, VETERANS, Porter
from tests.turns.odds.test_odds import simulated  # noqa: F401
from turns import rewinding
from turns.deploying import lending
from turns.disbanding.ending import disband
from turns.herald.rounds import make_rounds
from turns.models.arrivals import RosterImport
from turns.seats import admitting, withdrawing
from warbands import founding, rosters


def news_for(user):
    make_rounds()
    return list(Notice.objects.filter(user=user, key__startswith="import/").values_list("text", flat=True))


def test_the_organiser_declines_and_then_approves_a_newer_file(war):
    """BAND-6: the warband keeps its place, and its Captain his history."""
    ilse, greta = Porter(war, war.ilse), Porter(war, war.ilse, war.organiser)
    old, purse = rosters.read(ilse.roster), ilse.treasury
    assert "Match the list by hand" in (ilse.paste(STRANGERS) and ilse.press("send")).text
    ilse.paste(VETERANS.replace("Aldo", old.leader.name))
    assert "the organiser has to approve" in ilse.press("join").text
    draft = ilse.preview()
    assert "With the organiser" in ilse.press("send").text
    assert "Withdraw it first" in ilse.press("save", on=draft, gold=9000).text
    assert "Withdraw it first" in ilse.paste(VETERANS).text
    assert news_for(war.organiser) == ["Ilse has imported a roster, which waits for your approval."]
    assert ilse.preview_url in greta.client.get(war.url("turns:organise")).text
    assert ilse.preview_url in greta.client.get(war.campaign.get_absolute_url()).text

    ilse.press("decline", reason="Not mine to say.")
    assert "Give a reason" in greta.press("decline").text
    greta.press("decline", reason="4321 is too much.")
    assert "4321 is too much." in ilse.preview()
    assert "too much" not in client_of(war.otto).get(war.url("campaign:chronicle")).text
    assert "declined" in news_for(war.ilse.user)[0]

    ilse.press("send", gold=40)
    seen = greta.preview()
    assert f"<b>Leaving:</b> {old.warrior(2).name}" in seen
    captain = seen.split(f"<b>{old.leader.name}:</b> ")[1].split("</p>")[0]
    assert captain.startswith("experience 20 to 31; WS 4 to 5; gains Moon Sabre, Goose Step; loses ")
    assert "<b>The stash:</b> gains Rope and hook." in seen
    ilse.press("withdraw")
    assert "no longer waiting" in greta.press("join", on=seen).text
    ilse.press("send", gold=41)
    assert "changed meanwhile" in greta.press("join", on=seen).text
    assert (rosters.read(ilse.roster), ilse.treasury) == (old, purse)

    greta.press("join")
    new = rosters.read(ilse.roster)
    assert (new.leader.number, new.leader.experience, new.models) == (old.leader.number, 31, 5)
    assert new.warrior(2).status == "gone"
    assert (ilse.treasury, war.position(war.ilse)) == ((41, 3), 1)
    assert "rating 72" in war.log()[-1] and "Greta approved it" in war.log()[-1]
    assert news_for(war.ilse.user) == ["The organiser has approved your imported roster."]
    kept = war.url("arrivals:kept", 1, 1)
    assert ilse.post(f"{kept}?name=item-imported-moon-sabre", {"chosen": "sword"}).status_code == 403
    assert findings(war.campaign) == []

    with war.op() as op:
        rewinding.undo(op, OperationRecord.objects.get(kind="import.join"), "Too hasty.")
    assert (rosters.read(ilse.roster), ilse.treasury) == (old, purse)
    assert "Approve it" in greta.preview()


def test_a_roster_is_not_replaced_while_its_warriors_are_wanted(war):
    """BAND-6, WAR-3, CAP-1."""
    greta = Porter(war, war.ilse, war.organiser)
    old = rosters.read(greta.roster)
    with war.op() as op:
        rosters.store(op, greta.roster, old.with_warrior(replace(old.warrior(2), status="captive")))
    assert "is held captive" in greta.bring(VETERANS).text
    with war.op() as op:
        rosters.store(op, greta.roster, old.with_warrior(replace(old.warrior(2), name="Berit", status="dead")))
        lending.send(op, greta.roster, 3, 1)
    refused = greta.press("join").text
    assert "is away from" in refused
    assert "Berit died in this campaign" in refused
    in_battle(war)
    assert "which has no result yet" in greta.press("join").text
    war.fight(winner=war.otto)
    assert "has not finished the post-battle sequence" in greta.press("join").text
    assert not founding.is_imported(greta.roster)


def test_a_latecomer_enters_at_home_and_a_removed_seat_leaves_no_import(war):
    """BAND-6, SEAT-6, SEAT-5."""
    with war.op() as op:
        zoe = admitting.add_late_seat(op, "Zoë", Terms(1, 0, 30), "007")
    greta = Porter(war, zoe, war.organiser)
    assert "30 gc for the treasury" in greta.paste(VETERANS).text
    greta.press("join")
    assert (war.position(zoe), greta.treasury) == (7, (4351, 3))
    Porter(war, war.karl).paste(VETERANS)
    with war.op() as op:
        withdrawing.withdraw(op, war.karl)
    assert [each.player for each in RosterImport.objects.all()] == [zoe]
    assert findings(war.campaign) == []


def test_a_warband_of_which_nothing_is_known_plays_like_any_other(war, simulated):  # noqa: F811
    """BAND-6, BAND-5: in the place of one that disbanded, it shows, fights, trades and goes into an archive."""
    ilse, greta = Porter(war, war.ilse), Porter(war, war.ilse, war.organiser)
    with war.op(war.ilse) as op:
        disband(op, ilse.roster)
    assert ilse.upload_url in ilse.client.get(war.url("turns:home")).text
    ilse.paste(STRANGERS)
    ilse.press("send")
    greta.press("join")
    assert (ilse.roster.name, war.position(war.ilse)) == ("The Fen Folk", None)
    war.order(war.ilse, 1)
    war.close(3)

    war.give(war.otto, 2)
    war.station(war.otto, 2, "zombie", 5)
    assert re.search(r"0% to win", ilse.client.get(war.url("odds:territory", 2) + "?lines").text)
    in_battle(war)
    seat = (war.ilse.seat, ilse.roster.number)
    telling = {
        war.url("warbands:roster", *seat): "Mudlark",
        war.url("warbands:print", *seat): "Eel Glaive",
        war.url("warbands:warrior", *seat, 1): "Marsh Reeve",
        war.url("warbands:all"): "Bog Wardens",
        war.url("arrivals:kept", *seat): "Punt Guide",
        war.url("scenarios:battle", 1): "The Fen Folk",
        war.url("pack:pack", 1): "Eel Glaive",
        war.url("recruiting:recruit", *seat): "The Fen Folk",
        war.url("turns:standings"): "Ilse",
    }
    for url, words in telling.items():
        assert words in ilse.client.get(url, follow=True).text, url
    battle = war.play_skirmish()
    for player in (war.ilse, war.otto):  # with nobody hurt, so that no roll can end a warband
        with war.op(player) as op:
            sheets.file_sheet(op, battle, player, Report(war.ilse.seat, ()))
    drain()
    war.answer_prompts()
    assert PostBattle.objects.get(roster=ilse.roster).sequence.done
    assert rosters.read(ilse.roster).warrior(1).experience > 24

    gold = ilse.treasury[0]
    ilse.post(war.url("trading:deal", *seat), {"deal": "buy", "item": "sword", "price": 10})
    assert ilse.treasury[0] == gold - 10
    assert "Eel Glaive" in ilse.client.get(war.url("trading:gear", *seat)).text
    war.close(2)
    war.order(war.ilse, war.position(war.otto))
    war.close()
    greta.post(war.url("unplayed:simulate", 2), {})
    drain()
    assert Battle.objects.get(number=2).state == Battle.State.SETTLED
    assert not Work.objects.filter(state=Work.State.FAILED).exists()
    assert findings(war.campaign) == []

    ilse.paste(STRANGERS)
    copy = import_campaign(archive := exported(war.campaign, war.organiser), hans := make_user("Hans"))
    tables = [name for name in rows_in(archive) if "rosterimport" in name]
    assert [rows_in(exported(copy, hans))[name] for name in tables] == [rows_in(archive)[tables[0]]]
    assert "It replaces The Fen Folk" in client_of(hans).get(f"{copy.get_absolute_url()}warband/1/import/preview/").text
    assert findings(copy) == []

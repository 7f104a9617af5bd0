"""The battle pages, as each kind of reader meets them (SHEET-1)."""

import re
from html import unescape

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from campaign.models import LogEntry
from scenarios import battles, results
from scenarios.choosing import change_scenario
from scenarios.engagements import open_prompts
from scenarios.models import DataSheet, PostBattle
from tests.club import client_of, make_user
from tests.scenarios.fights import (
    CAPTAIN,
    CHAMPION,
    CHOICE,
    HUNT,
    ILSE_WINS,
    ILSE_WINS_TYPED,
    ROUT,
    open_battle,
    report,
)


def words(response):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", response.text)).split())


def read(who, url):
    response = client_of(who).get(url)
    assert response.status_code == 200
    return words(response)


def as_drawn(response):
    """What a browser would send if the sheet's form were submitted untouched."""
    form = re.search(r'<form[^>]*id="sheet".*?</form>', response.text, re.S)[0]
    sent = {}
    for tag in re.findall(r"<input[^>]*>", form):
        given = dict(re.findall(r'(\w+)="([^"]*)"', tag))
        if given["type"] not in ("radio", "checkbox") or re.search(r"\schecked", tag):
            sent[given["name"]] = given.get("value", "on" if given["type"] == "checkbox" else "")
    for name, options in re.findall(r'<select name="([^"]+)"(.*?)</select>', form, re.S):
        sent[name] = next(iter(re.findall(r'value="([^"]*)" selected', options)), "")
    return sent


def test_the_battle_page_tells_what_is_needed_at_the_table(fight):
    """POST-4, POST-5"""
    fight.alter(fight.otto, CHAMPION, misses=1)
    text = read(fight.karl, fight.open(HUNT).url("battle"))
    assert "Ilse, defending Rating 81 Models 9 Rout tests at 3 out Underdog: +1 experience" in text
    assert "Otto, attacking Rating 141 Models 8 Rout tests at 2 out Jost sits out" in text
    assert "Wyrdstone counters: Place" in text


def test_a_sheet_is_filed_and_then_confirmed_in_one_tap(fight):
    assert fight.open().post(fight.ilse, fight.url("sheet", 1), ILSE_WINS_TYPED).url == fight.url("battle")
    shown = client_of(fight.otto).get(fight.url("sheet", 2))
    assert "Warriors: 2 out of action, by Captain Ilse" in words(shown)
    seal = re.search(r'name="confirm"\s+value="(\w+)"', shown.text)[1]
    done = fight.post(fight.otto, fight.url("sheet", 2), {"confirm": seal})
    assert fight.now.report == ILSE_WINS
    assert done.url == PostBattle.objects.get(side__player=fight.otto).sequence.url


def test_the_opponents_form_is_filled_in_with_all_of_the_first_sheet(fight):
    sheet = report(None, *ROUT, counters_held={"1-1-2": 1, "2-1-6": 1})
    url = fight.open(HUNT).url("sheet", 2)
    fight.file(fight.ilse, sheet)
    fight.post(fight.otto, url, as_drawn(client_of(fight.otto).get(url)))
    assert fight.now.report == sheet


def test_a_form_copied_from_a_sheet_that_has_changed_is_refused_once_and_kept(fight):
    url = fight.open().url("sheet", 2)
    fight.file(fight.ilse, ILSE_WINS)
    typed = as_drawn(client_of(fight.otto).get(url))
    fight.file(fight.ilse, report(None))
    refused = fight.post(fight.otto, url, typed)
    assert (refused.status_code, DataSheet.objects.count()) == (422, 1)
    assert "has changed since. Read it again before you answer. Why?" in words(refused)
    fight.post(fight.otto, url, as_drawn(refused))
    assert fight.now.party(fight.otto).report == ILSE_WINS


def test_a_stale_tap_on_confirm_leads_back_to_the_sheet_as_it_is_now(fight):
    client, url = client_of(fight.otto), fight.open().url("sheet", 2)
    fight.file(fight.ilse, ILSE_WINS)
    tap = {"confirm": fight.now.seal(ILSE_WINS)}
    fight.file(fight.ilse, report(None))
    text = words(client.post(url, tap, HTTP_REFERER=f"http://testserver{url}", follow=True))
    assert re.search("Filed by Ilse A draw.*has changed since", text)
    assert not fight.now.settled


def test_a_form_drawn_for_another_scenario_is_refused_and_kept(fight):
    url = fight.open(HUNT).url("sheet", 1)
    typed = as_drawn(client_of(fight.ilse).get(url)) | ILSE_WINS_TYPED
    fight.do(None, change_scenario, "skirmish", "No counters to hand")
    refused = fight.post(fight.ilse, url, typed)
    assert "changed to Skirmish" in words(refused)
    fight.post(fight.ilse, url, as_drawn(refused))
    assert fight.now.party(fight.ilse).report == ILSE_WINS


@pytest.mark.parametrize(
    ("mistake", "sentence"),
    [
        ({"winner": ""}, "Say who won"),
        ({"winner": "3"}, "That side is not in this battle"),
        ({"by-2-1-2-1": ""}, "Say who put Jost out of action"),
        ({"by-2-1-2-1": "2-1-1"}, "on the same side"),
        ({"by-2-1-2-1": "9-9-9"}, "took no part"),
        ({"tally-1-1-1-counters-held": "many"}, "needs a number for The Altdorf Blades"),
        ({"tally-1-1-1-counters-held": "99"}, "runs from 0 to 4"),
        ({"tally-1-1-1-counters-held": "4"}, "adds up to 5"),
    ],
)
def test_a_refused_sheet_names_the_cause_keeps_what_was_typed_and_changes_nothing(fight, mistake, sentence):
    revision = fight.open(HUNT).club.campaign.revision
    typed = ILSE_WINS_TYPED | {"tally-1-1-1-counters-held": "0", "tally-2-1-1-counters-held": "1"} | mistake
    refused = fight.post(fight.ilse, fight.url("sheet", 1), typed)
    assert (refused.status_code, fight.club.campaign.revision) == (422, revision)
    assert sentence in words(refused)
    assert as_drawn(refused).items() >= {(name, typed[name]) for name in typed if name not in mistake}


def test_a_refused_ruling_says_each_fault_beside_its_field(fight):
    fight.open(HUNT)
    wrong = {"winner": "", "by-2-1-2-1": "", "tally-1-1-1-counters-held": "many", "reason": ""}
    refused = fight.post(fight.club.organiser, fight.url("ruling"), ILSE_WINS_TYPED | wrong)
    beside = dict(re.findall(r'id="id_([\w-]+)_error">([^<]+)', refused.text))
    assert beside.keys() == wrong.keys()
    assert beside["by-2-1-2-1"] == "Say who put Jost out of action, or that nobody did."


def test_a_double_submit_acts_once(fight):
    fight.open().file(fight.ilse, ILSE_WINS)
    tap = {"confirm": fight.now.seal(ILSE_WINS), "once": "tap"}
    first, again = (fight.post(fight.otto, fight.url("sheet", 2), tap) for _ in range(2))
    second_tab = fight.post(fight.otto, fight.url("sheet", 2), ILSE_WINS_TYPED)
    assert (again.url, PostBattle.objects.count()) == (first.url, 2)
    assert "has its result already" in words(second_tab)


def test_a_dispute_shows_to_both_players_and_the_organiser(fight):
    fight.open().file(fight.ilse, report(1))
    fight.file(fight.otto, report(2))
    difference = "a win for The Altdorf Blades, says Ilse; a win for Reikwald Wolves, says Otto."
    for who, url in [
        (fight.ilse, fight.url("battle")),
        (fight.otto, fight.url("sheet", 2)),
        (fight.club.organiser, fight.url("ruling")),
        (fight.club.organiser, fight.club.url("scenarios:sheets")),
    ]:
        assert difference in read(who, url)


def test_the_organiser_rules_from_either_sheet(fight):
    organiser, url = fight.club.organiser, fight.open().url("ruling")
    fight.file(fight.ilse, ILSE_WINS)
    fight.file(fight.otto, report(2))
    refused = fight.post(organiser, url, as_drawn(client_of(organiser).get(f"{url}?from=2")))
    assert "Give a reason" in words(refused)
    fight.post(organiser, url, as_drawn(refused) | {"reason": "I watched"})
    assert fight.now.report == report(2)


def test_the_organiser_files_for_a_player_and_the_log_says_who_did(fight):
    fight.open().post(fight.club.organiser, fight.url("sheet", 2), ILSE_WINS_TYPED)
    entry = LogEntry.objects.get(text__startswith="Otto filed")
    assert (entry.actor_name, entry.acted_for) == ("Greta", "Otto")
    assert "Filed by Greta" in read(fight.club.organiser, fight.club.url("scenarios:sheets"))


def test_the_organiser_changes_the_scenario_and_awards_the_battle_from_its_page(fight):
    organiser, url = fight.club.organiser, fight.open().url("battle")
    refused = fight.post(organiser, url, {"do": "scenario", "scenario": "skirmish", "reason": "Kept words"})
    assert "is Skirmish already" in words(refused)
    assert 'value="Kept words"' in refused.text
    fight.post(organiser, url, {"do": "scenario", "scenario": "occupy", "reason": "Quicker"})
    fight.post(organiser, url, {"do": "award", "winner": "2", "reason": "Ilse is away"})
    assert (fight.now.battle.scenario, battles.winners(fight.turn)) == ("occupy", {4: fight.otto})


def test_only_the_chooser_is_offered_the_choice_of_scenario(fight):
    url = fight.open(CHOICE).url("battle")
    choice = {"prompt": open_prompts(fight.battle).first().pk, "option": "occupy"}
    assert ["Street Fight" in read(who, url) for who in (fight.ilse, fight.otto)] == [True, False]
    assert fight.post(fight.otto, url, choice).status_code == 403
    fight.post(fight.ilse, url, choice)
    assert fight.now.battle.scenario == "occupy"


def test_nobody_changes_what_is_not_theirs(fight):
    fight.open().file(fight.ilse, report(1))
    revision, stranger = fight.club.campaign.revision, make_user("Stranger")
    for url, data in [
        (fight.url("sheet", 1), ILSE_WINS_TYPED),
        (fight.url("sheet", 1), {"withdraw": "yes"}),
        (fight.url("sheet", 1), {"confirm": fight.now.seal(report(1))}),
        (fight.url("concede", 1), {}),
        (fight.url("ruling"), ILSE_WINS_TYPED | {"reason": "Mine"}),
        (fight.url("battle"), {"do": "award", "winner": "2", "reason": "Mine"}),
        (fight.url("battle"), {"do": "scenario", "scenario": "occupy", "reason": "Mine"}),
    ]:
        assert [fight.post(who, url, data).status_code for who in (fight.otto, fight.karl, stranger)] == [403, 403, 404]
        assert "login" in Client().post(url, data).url
    assert fight.post(fight.karl, fight.url("sheet", 3), ILSE_WINS_TYPED).status_code == 404
    assert client_of(fight.ilse).get(fight.club.url("scenarios:sheets")).status_code == 403
    assert fight.club.campaign.revision == revision


@pytest.mark.parametrize("state", ["choosing", "disputed", "settled", "conceded"])
def test_every_link_among_the_battle_pages_works_for_its_reader_and_names_stay_text(fight, state):
    fight.alter(fight.ilse, CAPTAIN, name="<i>Otto</i> & co")
    fight.open(CHOICE if state == "choosing" else HUNT)
    if state == "conceded":
        fight.post(fight.otto, fight.url("concede", 2), {})
        assert fight.now.settled
    elif state != "choosing":
        fight.file(fight.ilse, ILSE_WINS)
        fight.file(fight.otto, ILSE_WINS if state == "settled" else report(2))
    start = fight.club.url("scenarios:battles")
    for who in (fight.ilse, fight.karl, fight.club.organiser):
        client, found = client_of(who), [start]
        for url in found:
            response = client.get(url)
            assert (url, response.status_code, "<i>Otto" in response.text) == (url, 200, False)
            found += set(re.findall(rf'href="({start}[^"#]*)"', response.text)) - set(found)
        assert fight.url("battle") in found


def test_the_organisers_table_puts_what_is_missing_and_odd_above_the_sheets(fight):
    fight.open().file(fight.ilse, report(1))
    text = read(fight.club.organiser, fight.club.url("scenarios:sheets"))
    places = [text.index(each) for each in ("a data sheet from Otto", "Nobody went out of action", "Filed by Ilse")]
    assert places == sorted(places)


def test_past_battles_stay_listed_and_cost_no_more_queries(fight):
    def queries():
        with CaptureQueriesContext(connection) as seen:
            client.get(fight.club.url("scenarios:battles"))
        return len(seen)

    client = client_of(fight.karl)
    fight.open().do(fight.otto, results.concede, fight.otto)
    queries()  # a first visit also writes to the session
    with_one = queries()
    fight.club.set_turn(2)
    with fight.club.op() as op:
        open_battle(op, fight.alley, None, fight.club.players)
    assert queries() == with_one
    assert re.search(
        "Turn 2.*To be played.*Turn 1.*by concession", read(fight.karl, fight.club.url("scenarios:battles"))
    )


def test_older_battles_are_listed_a_turn_at_a_time(fight):
    def listed(query=""):
        return re.findall(r'id="battle-(\d)"', client.get(fight.club.url("scenarios:battles") + query).text)

    fight.open()
    for turn in (2, 4):
        fight.club.set_turn(turn)
        with fight.club.op() as op:
            open_battle(op, fight.alley, None, fight.club.players)
    client = client_of(fight.karl)
    assert (listed(), listed("?turn=1"), listed("?turn=2")) == (["3", "2"], ["1"], ["2"])
    assert listed("?turn=4") == listed("?turn=3") == listed("?turn=x") == ["3", "2"]
    assert "Battles by turn Turn 4 Turn 2 Turn 1" in read(fight.karl, fight.club.url("scenarios:battles"))
    fight.club.set_turn(5)
    assert listed() == ["3"]


def test_the_pages_say_what_to_do_before_there_is_any_battle(club):
    assert "until the campaign starts" in read(club.players[0], club.url("scenarios:battles"))
    assert "no battles in this turn" in read(club.organiser, club.url("scenarios:sheets"))


def test_a_sheet_that_blames_a_side_which_has_since_conceded_says_so(fight):
    """COM-6, SHEET-1."""
    fight.open(attackers=[fight.otto, fight.karl]).do(fight.karl, results.concede, fight.karl)
    reply = fight.post(fight.ilse, fight.url("sheet", 1), ILSE_WINS_TYPED | {"by-2-1-2-1": "3-1-1"})
    assert "Say again who put Jost out of action: Order of the Pyre has conceded" in reply.text

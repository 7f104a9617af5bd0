"""SHEET-1: storing a phone's entries, and filling in the data sheet from them."""

import re
from itertools import count

from scenarios import choosing
from scenarios.models.tracking import TrackerEntry
from tests.club import client_of
from tests.scenarios.fights import HUNT, ILSE_WINS, report

_IDS = count(10**8)


def entry(subject, value, phone="ilsesphone", **more):
    blank = {"id": str(next(_IDS)), "strikes": [], "seen": 0, "said": f"<{subject}>"}
    return blank | {"phone": phone, "subject": subject, "value": value} | more


def address(fight, who):
    return f"{fight.club.url('tracker:sync', fight.battle.number)}?user={getattr(who, 'user', who).pk}"


def send(fight, who, *entries, meant_for=None):
    return client_of(who).post(address(fight, meant_for or who), {"entries": entries}, "application/json")


def test_entries_are_stored_once_and_only_from_those_who_may_make_them(fight):
    fight.open()
    fall, revision = entry("out/2-1-2", "1-1-1", said="A\0 fa\x1bll\u202e"), fight.club.campaign.revision
    refused = [
        (send(fight, fight.karl, fall), 403, "Only the players of this battle"),
        (send(fight, fight.otto, fall, meant_for=fight.ilse), 403, "now signed in as Otto"),
        (send(fight, fight.ilse, fall, entry("turn", 2)), 422, "entries.1.value"),
        (send(fight, fight.ilse, entry("turn", "2", said="x" * 301)), 422, "entries.0.said"),
    ]
    for reply, status, cause in refused:
        assert (reply.status_code, cause in reply.json()["problem"]) == (status, True)
    for _ in range(2):
        assert send(fight, fight.ilse, fall, fall).json()["stored"] == [fall["id"]]
        assert (TrackerEntry.objects.count(), fight.club.campaign.revision) == (1, revision + 1)
    assert TrackerEntry.objects.get().tap["said"] == "A fall"

    send(fight, fight.club.organiser, entry("out/2-1-2", "1-1-1", "gretasphone"))
    watcher = client_of(fight.karl)
    watched = watcher.get(address(fight, fight.karl)).json()
    assert [claim["authors"] for event in watched["events"] for claim in event["claims"]] == ["Ilse and Greta"]
    assert watched["closed"].startswith("You are watching")
    assert [side["testsAt"] for side in watched["game"]["sides"]] == [3, 3]  # a quarter of nine, rounded up
    assert watcher.get(f"{address(fight, fight.karl)}&seen={watched['revision']}").status_code == 204

    fight.file(fight.ilse, ILSE_WINS)
    fight.file(fight.otto, ILSE_WINS)
    late = send(fight, fight.otto, entry("out/1-1-1", "nobody", "ottosphone")).json()
    assert (len(late["stored"]), late["over"], fight.now.report) == (3, True, ILSE_WINS)


def test_the_sheet_starts_from_the_tracker_and_says_so(fight):
    fight.open(HUNT)
    ilse, url = client_of(fight.ilse), fight.url("sheet", 1)
    assert "tracker-source" not in ilse.get(url).text
    without_script = ilse.get(fight.club.url("tracker:tracker", 1)).text
    assert "needs JavaScript" in without_script and f'href="{url}"' in without_script
    send(fight, fight.ilse, entry("out/2-1-2", "1-1-1"), entry("count/counters-held/1-1-3", "1"))
    send(fight, fight.otto, entry("out/2-1-2", "nobody", "ottosphone"))

    for reply in (ilse.get(url), client_of(fight.club.organiser).get(fight.url("ruling"))):
        form = reply.context["form"]
        assert [form[name].value() for name in ("by-2-1-2-1", "tally-1-1-3-counters-held")] == ["1-1-1", 1]
        assert form["winner"].value() is None
        assert "with the entries of Ilse and Otto" in reply.text
        assert "Who put Jost (Reikwald Wolves) out of action?" in reply.text

    draft_key = re.search(r'data-keeps="([^"]+)"', ilse.get(url).text)[1]
    send(fight, fight.otto, entry("out/2-1-3", "nobody", "ottosphone"))
    assert f'data-keeps="{draft_key}"' not in ilse.get(url).text, "an older draft would overrule the new casualty"

    fight.file(fight.otto, report(2))
    reply = ilse.get(url)
    assert "not filled in from" in reply.text
    assert not reply.context["form"]["out-2-1-2-1"].value()
    assert ilse.get(f"{url}?from=tracker").context["form"]["out-2-1-2-1"].value()

    fight.do(None, choosing.change_scenario, "breakthrough", "The counters were left at home.")
    strays = send(fight, fight.ilse, entry("count/broke-through/2-1-6", "2")).json()["strays"]
    assert [(stray["said"], stray["author"]) for stray in strays] == [("<count/counters-held/1-1-3>", "Ilse")]
    reply = ilse.get(url)
    assert "&lt;count/counters-held/1-1-3&gt;" in reply.text
    assert reply.context["form"]["winner"].value() == "2"

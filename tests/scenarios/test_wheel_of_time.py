"""A campaign in the Wheel of Time, from its creation to stored rosters."""

import re

import pytest

from campaign import ledger
from campaign.models import Campaign, Prompt
from rulebook.refusal import Refusal
from rulebook.scenarios.ground import PINNED
from scenarios.engagements import open_prompts
from scenarios.models import PostBattle
from territories.models import Enhancement
from tests.club import Club, client_of, make_user
from tests.scenarios.fights import CAPTAIN, Fight
from tests.scenarios.test_gauntlet_and_village import answer, asked_of, file_both, rewarded
from tests.turns.test_pages import NEW, as_shown
from tests.war import Muster
from turns.mustering import change_settings

pytestmark = pytest.mark.django_db
MORDHEIM = re.compile(r"\bgc\b|crown|\bshards?\b|wyrdstone", re.IGNORECASE)


def read(who, url):
    reply = client_of(who).get(url, follow=True)
    assert reply.status_code == 200
    return re.sub(r"<[^>]*>", "", reply.text)


def wheel_fight(roll):
    return Fight(Club(wheel_of_time=True, scenario_table="wheel-of-time")).open(roll)


def test_it_is_chosen_at_creation_and_can_be_dropped_before_the_start():
    """WOT-1"""
    greta = client_of(make_user("Greta"))
    greta.post("/new/", NEW | {"start": "no-map", "wheel_of_time": "on"})
    campaign = Campaign.objects.get()
    assert (campaign.settings["wheel_of_time"], campaign.settings["scenario_table"]) == (True, "wheel-of-time")
    page = greta.get(url := f"{campaign.get_absolute_url()}settings/")
    assert "Special items" in page.text
    assert "Mayhem’s figures" not in page.text

    change = re.search(r'href="([^"]+)">Change the settings', page.text)[1]
    typed = {name: value for name, value in as_shown(greta, change).items() if name != "wheel_of_time"}
    assert greta.post(change, typed | {"bounties": "on"}).status_code == 303
    settings = Campaign.objects.get().settings
    assert (settings["wheel_of_time"], settings["scenario_table"]) == (False, "core")
    page = greta.get(url).text
    assert "Special items" not in page
    assert "Mayhem’s figures" in page


def test_it_cannot_be_chosen_while_the_campaign_has_wyrdstone():
    """WOT-1, WOT-3"""
    muster = Muster()
    organiser, url = client_of(muster.organiser), muster.url("turns:change-settings")
    typed = as_shown(organiser, url) | {"wheel_of_time": "on"}
    with muster.op() as op:
        pin = op.create(Enhancement(territory=muster.territory(1), kind=PINNED, scenario="wyrdstone-hunt"))
        ledger.enter(op, purse := muster.players[0].purses.first(), "A gift", shards=1)
    assert "is pinned to Wyrdstone Hunt" in organiser.post(url, typed).text
    with muster.op() as op:
        op.delete(pin)
    assert "Ilse holds wyrdstone" in organiser.post(url, typed).text
    with muster.op() as op:
        ledger.enter(op, purse, "Taken back", shards=-1)
    assert organiser.post(url, typed).status_code == 303
    assert muster.campaign.settings["scenario_table"] == "wheel-of-time"


def test_hidden_treasure_to_the_end_with_no_crown_or_shard_on_a_page():
    """WOT-3, WOT-4"""
    fight = wheel_fight(4)
    club, ilse, otto, row = fight.club, fight.ilse, fight.otto, fight.rosters[fight.otto]
    assert not fight.now.playable
    answer(fight, open_prompts(fight.now.battle).get(player=ilse), "terangreal")
    file_both(fight, {"winner": "2"})
    assert [item.name for item in rewarded(fight, otto, "A fluted rod").stash] == ["Ter'angreal: A fluted rod"]
    answer(fight, asked_of(fight, otto), "123456")
    assert ledger.balance(row.treasury) == (80, 0)  # POST-7: a total of 21 is four shards
    sequence = PostBattle.objects.get(roster=row).sequence
    assert sequence.done
    assert not Prompt.objects.filter(rule="POST-8").exists()

    figures, typed = club.url("wheel:figures"), {"terangreal": "<b>Balefire</b>."}
    assert client_of(otto).post(figures, typed).status_code == 403
    assert client_of(club.organiser).post(figures, {"terangreal": "x" * 601}).status_code == 422
    assert client_of(club.organiser).post(figures, typed).status_code == 303
    assert "set by the organiser: &lt;b&gt;Balefire&lt;/b&gt;." in read(otto, row.get_absolute_url())

    pages = [fight.url("battle"), club.url("pack:pack", 1), sequence.url, row.get_absolute_url()]
    pages += [f"{row.get_absolute_url()}print/", club.url("turns:treasury"), club.url("campaign:chronicle")]
    assert {url: found for url in pages if (found := MORDHEIM.findall(read(otto, url)))} == {}
    assert "found 4 pouches of 20 gm" in read(otto, sequence.url)
    assert "found 4 pouches of 20 gc" in str(club.log())
    fight.alter(otto, CAPTAIN, name="Old 80 gc Tom")
    roster = read(otto, row.get_absolute_url())
    assert ("80 gm" in roster, "Old 80 gc Tom" in roster, "Old 80 gm" in roster) == (True, True, False)

    with pytest.raises(Refusal, match="no wyrdstone"), club.op() as op:
        ledger.enter(op, row.treasury, "A gift", shards=1)
    with pytest.raises(Refusal, match="has started"), club.op() as op:
        change_settings(op, "Ashes", op.ruleset.settings.model_copy(update={"wheel_of_time": False}))


@pytest.mark.parametrize(("roll", "typed"), [(10, {}), (11, {"tally-2-heroes-inside": "2"})])
def test_the_changed_scenarios_pay_coin(roll, typed):
    """WOT-3: Chance Encounter, and Defend the Find."""
    fight = wheel_fight(roll)
    assert not MORDHEIM.search(read(fight.otto, fight.club.url("pack:pack", 1)))
    file_both(fight, {"winner": "2"} | typed)
    while (prompt := asked_of(fight, fight.otto)).rule != "POST-7":
        answer(fight, prompt, "14" if prompt.kind == "roll" else prompt.options[0]["key"])
    pouches = 2 if typed else fight.now.set_up.rolled["carried/2"]
    assert ledger.balance(fight.rosters[fight.otto].treasury) == (20 * pouches, 0)

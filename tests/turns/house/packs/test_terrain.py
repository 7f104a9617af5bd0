import json
import re

from rulebook.map.income import terrain_income
from territories.editor.amending import retype
from territories.models import Enhancement, Territory
from tests.club import client_of
from tests.turns.house.packs.test_packs import words
from tests.war import Muster
from turns.settings_forms import SettingsForm

MARKET = {"name": "Black Market", "income": 9, "list-skaven": 12, "look": "park", "colour": "amber", "icon": "coins"}


def sent(client, url, **changes):
    """The form as it is shown now, with these changes."""
    held = client.get(url).context["form"].held()
    values = {name: value for name, value in (held | changes).items() if value is not None and value is not False}
    return values | {"shown": json.dumps(held)}


def test_a_new_type_pays_is_drawn_and_stays_while_the_map_has_it(db):
    """TER-1."""
    club = Muster(generated=True)
    client = client_of(club.organiser)
    assert client.post(club.url("packs:new-terrain"), MARKET).status_code == 303
    assert "answers to that name already" in words(client.post(club.url("packs:new-terrain"), MARKET))
    territory = Territory.objects.filter(kind="urban").first()
    with club.op() as op:
        retype(op, territory, "black-market")
    assert [terrain_income("black-market", key, club.campaign.ruleset) for key in ("reikland", "skaven")] == [9, 12]

    whole_map = client.get(club.url("territories:map"))
    assert "Black Market, 9 gc" in words(whole_map)
    assert len(re.findall("badge-type", whole_map.text)) == 1
    assert client.get(whole_map.context["map"].backdrop.url).status_code == 200
    assert 'value="black-market"' in client.get(club.url("editor:map"), {"territory": territory.number}).text
    for url in (club.url("territories:list"), club.url("territories:territory", territory.number)):
        assert re.search(r'terrain-amber"><svg[^>]*><use href="[^"]*#coins"', client.get(url).text)
    assert "black-market" in client.get(club.url("editor:file")).text

    remove = club.url("packs:remove-terrain", "black-market")
    assert "Change the map first" in words(client.post(remove, follow=True))
    with club.op() as op:
        retype(op, territory, "urban")
    client.post(remove)
    assert club.campaign.house_rules == {}


def test_a_shipped_types_income_is_the_one_in_the_settings(db):
    """TER-1, ENH-3."""
    club = Muster()
    client, url = client_of(club.organiser), club.url("packs:edit-terrain", "park")
    stale = sent(client, url, name="Common")
    client.post(url, sent(client, url, income=4, **{"list-undead": None, "list-orcs": 7}))
    client.post(url, stale)
    rules = club.campaign.ruleset
    assert [terrain_income("park", key, rules) for key in ("reikland", "undead", "orcs")] == [4, 4, 7]
    written = {"name": "Common", "income_by_list": {"undead": "removed"}}
    assert club.campaign.house_rules == {"terrain": {"types": {"park": written}}}
    shown = SettingsForm(None, club.campaign).held()
    assert (shown["income-park-all"], shown["income-park-orcs"]) == (4, 7)
    assert "Common 4 gc (Orc" in words(client.get(club.url("packs:terrain")))

    client.post(club.url("packs:remove-terrain", "park"))
    assert (club.campaign.house_rules, club.campaign.ruleset.settings.income) == ({}, {})

    with club.op() as op:
        op.create(Enhancement(territory=Territory.objects.get(number=6), kind="blockade"))
    url = club.url("packs:edit-terrain", "riverfront")
    assert "North Quay has a blockade" in words(client.post(url, sent(client, url, navigable=False)))

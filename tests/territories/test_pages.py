import html
import re
from xml.etree import ElementTree

import pytest
from django.db import connection
from django.test import Client, RequestFactory
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from campaign.models import Phase, Status
from campaign.visibility import Viewer
from territories.drawing import map_context
from territories.mapping import draw_city
from territories.models import Territory
from territories.rulings import rename
from tests.club import Club, client_of, make_user
from tests.territories.city import Settled, drawn


def words(response):
    return " ".join(html.unescape(strip_tags(response.text)).split())


def ground_url(club):
    return re.search(r'data-ground="([^"]+)"', client_of(club.organiser).get(club.url("territories:map")).text)[1]


def addresses(club):
    one = club.url("territories:territory", 1)
    return [club.url("territories:map"), club.url("territories:list"), one, f"{one}?panel", ground_url(club)]


def send(city, ruling, who=None, number=2, **fields):
    fields = {"ruling": ruling, "territory": city.place(number).pk, "once": "key", "stage": "1-movement"} | fields
    return client_of(who or city.club.organiser).post(city.club.url("territories:territory", number), fields)


def test_only_members_see_the_map(city):
    stranger, member = client_of(make_user("Stranger")), client_of(city.club.players[0])
    for address in addresses(city.club):
        assert [client.get(address).status_code for client in (member, stranger, Client())] == [200, 404, 303]


def test_the_ground_may_be_kept_for_ever_and_its_address_changes_only_with_the_map(mapped):
    client, first = client_of(mapped.players[0]), ground_url(mapped)
    response = client.get(first)
    assert response["Content-Type"] == "image/svg+xml"
    assert {"private", "immutable"} <= set(response["Cache-Control"].split(", "))
    assert ElementTree.fromstring(response.content).tag.endswith("svg")
    with mapped.op() as op:
        rename(op, Territory.objects.first(), "New Town")
    assert ground_url(mapped) == first
    with mapped.op() as op:
        draw_city(op, 3)
    assert client.get(first).status_code == 404
    assert client.get(ground_url(mapped)).content != response.content


def test_a_campaign_with_no_map_says_so(club):
    client = client_of(club.players[0])
    for name in ("territories:map", "territories:list"):
        assert "This campaign has no map." in words(client.get(club.url(name)))
    assert client.get(club.url("territories:territory", 1)).status_code == 404


def test_a_panel_gives_the_income_for_the_readers_list_and_the_owners(city):
    """TER-1: a necropolis pays 1, and 6 to the Undead."""
    ilse, otto, _ = city.club.players
    graves = city.first("necropolis")
    city.give(otto, graves.number)
    address = f"{city.club.url('territories:territory', graves.number)}?panel"
    assert "1 gc a turn for you; 6 gc for Otto" in words(client_of(ilse).get(address))
    assert "6 gc a turn for you Why?" in words(client_of(otto).get(address))


def test_a_panel_names_who_stands_there_and_links_every_border(city):
    """COM-1"""
    city.march(city.forces[0], 8)
    response = client_of(city.club.players[2]).get(f"{city.club.url('territories:territory', 8)}?panel")
    assert "The Altdorf Blades (Ilse, 6 models) The Pale Court (Otto, 6 models) Contested" in words(response)
    assert re.findall(r'data-neighbour="(\d+)"', response.text) == [str(int(n)) for n in city.board.neighbours("008")]


def test_the_list_holds_every_territory_with_its_owner(city):
    text = words(client_of(city.club.players[0]).get(city.club.url("territories:list")))
    assert all(f"{territory.number}. {territory}" in text for territory in Territory.objects.all())
    assert (text.count("held by"), text.count("unclaimed")) == (3, 12)


def test_a_scattered_warband_is_shown_beside_the_map(city):
    """COM-5"""
    city.march(city.forces[1], None)
    text = words(client_of(city.club.players[0]).get(city.club.url("territories:map")))
    assert "Scattered, and off the map Why? The Pale Court" in text


def test_in_a_draft_only_the_warband_whose_pick_it_is_waits_beside_the_map(city):
    """TER-4"""
    with city.club.op() as op:
        op.change(op.campaign, status=Status.DRAFTING)
        op.change_many((force, {"territory": None}) for force in city.forces)
    viewer = Viewer(RequestFactory().get("/"), city.club.organiser, city.club.campaign)
    viewer.request.session = {}
    drawing = map_context(viewer, reach={"seat-02-force-01": {4: "enter"}})["map"]
    assert [(token.standing.force, token.reach) for token in drawing.scattered] == [(city.forces[1], '{"4": "enter"}')]


def test_names_stay_text(city):
    attack = '"><script>x</script>'
    send(city, "name", number=1, name=attack)
    with city.club.op() as op:
        op.change(city.forces[0].roster, name=attack)
        op.change(city.club.players[0], name=attack)
    assert city.place(1).name == attack
    for address in addresses(city.club):
        assert "<script>x" not in client_of(city.club.organiser).get(address).text


@pytest.mark.parametrize("name", ["territories:map", "territories:list"])
def test_a_larger_campaign_takes_no_more_queries(city, name):
    larger = drawn(Club([f"Player {n}" for n in range(6)], organiser="Hans"))
    Settled(larger).add_warband(larger.players[4], "Latecomers", "orcs", at=20)
    counts = []
    for club in (city.club, larger):
        client, address = client_of(club.players[0]), club.url(name)
        with CaptureQueriesContext(connection) as queries:
            assert client.get(address).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_the_organiser_changes_a_territory_from_its_page(city):
    assert send(city, "name", name="Greta’s Folly").status_code == 303
    send(city, "key", is_key="on")
    send(city, "owner", owner="3", reason="A prize")
    send(city, "warband", force=city.forces[2].pk, reason="To collect it")
    place = city.place(2)
    assert (place.name, place.is_key, place.owner.name) == ("Greta’s Folly", True, "Karl")
    assert city.board.players_at("002") == ["seat-03"]


def test_a_double_submit_acts_once(city):
    replies = [send(city, "owner", owner="3", reason="A prize").status_code for _ in range(2)]
    assert replies == [303, 303]
    assert sum("A prize" in line for line in city.club.log()) == 1


def test_a_player_is_neither_offered_nor_allowed_the_organisers_changes(city):
    ilse, before = city.club.players[0], city.board
    assert "As organiser" not in words(client_of(ilse).get(city.club.url("territories:territory", 2)))
    for ruling in ("name", "key", "owner", "warband"):
        fields = {"name": "Mine", "is_key": "on", "owner": "1", "force": city.forces[0].pk, "reason": "Mine"}
        assert send(city, ruling, who=ilse, **fields).status_code == 403
    assert city.board == before


@pytest.mark.parametrize(
    ("ruling", "fields", "cause"),
    [
        ("name", {"name": "Typed" + "x" * 40}, "may have 36 characters"),
        ("owner", {"owner": "9", "reason": "Typed"}, "not in this campaign"),
        ("owner", {"owner": "", "reason": "Typed"}, "unclaimed already"),
        ("warband", {"force": "nonsense", "reason": "Typed"}, "not in this campaign"),
        ("warband", {"reason": "Typed"}, "Choose a warband"),
        ("name", {"name": "Typed", "territory": "of an earlier map"}, "drawn again"),
    ],
)
def test_bad_input_is_explained_and_kept_and_changes_nothing(city, ruling, fields, cause):
    before = city.board
    response = send(city, ruling, **fields)
    assert response.status_code == 422
    assert cause in words(response)
    assert 'value="Typed' in response.text
    assert city.board == before


def test_a_form_from_an_earlier_phase_is_refused(city):
    city.club.set_turn(phase=Phase.COMBAT)
    assert "has moved on" in words(send(city, "owner", owner="3", reason="Late"))
    assert city.place(2).owner is None


def test_another_campaigns_warband_cannot_be_put_here(city):
    other = Settled(drawn(Club(["Anna", "Bert"], organiser="Hans")), homes=(1, 8))
    assert "not in this campaign" in words(send(city, "warband", force=other.forces[0].pk, reason="Guest"))

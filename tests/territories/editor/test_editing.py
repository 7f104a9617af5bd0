import re

import pytest

from campaign.models import Status
from territories.editor.checking import obstacle
from territories.models import Enhancement, Force, Territory
from tests.club import Club, client_of
from tests.territories.editor.desk import GRID_BORDERS, Desk, words
from tests.war import Muster, War
from turns import starting


def play_map(club):
    return client_of(club.players[0]).get(club.url("territories:map")).text


def test_points_on_a_picture_propose_regions_and_borders_but_not_across_corners(desk):
    desk.plot()
    assert desk.borders == GRID_BORDERS
    assert sorted(desk.place(1).outline) == [[0, 0], [0, 666], [670, 0], [670, 666]]
    assert len({row.name for row in Territory.objects.all()}) == 6
    assert "A wall" not in play_map(desk.club)


def test_corrections_outlast_later_points_and_go_with_their_territory(desk):
    desk.plot()
    assert not desk.border("cut", 1, 2) + desk.border("add", 6, 1)
    assert not desk.send("add", across=99, down=1, kind="park") + desk.send("move", 2, across=45, down=20)
    assert {(1, 6), (3, 7)} <= set(desk.borders)
    assert (1, 2) not in desk.borders
    page = play_map(desk.club)
    assert "A wall: no way across" in page
    assert "A bridge: its two ends border" in page
    assert not desk.send("remove", 1) + desk.send("add", across=17, down=25, kind="urban")
    assert [both for both in desk.borders if 1 in both] == [(1, 2), (1, 4)]


def test_every_change_undoes(desk):
    changes = [
        lambda: desk.border("cut", 1, 2),
        lambda: desk.border("add", 1, 6),
        lambda: desk.amend(1, name="Kaiserhof", kind="park", is_key=True, is_home=True),
        lambda: desk.send("add", across=50, down=50, kind="tainted"),
        lambda: desk.send("move", 2, across=40, down=5),
        lambda: desk.send("remove", 5),
        desk.upload,
    ]
    before = desk.plot().saved()
    for change in changes:
        assert not change()
        assert desk.saved() != before
        desk.undo()
        assert (desk.saved(), desk.city_map.corrections) == (before, [])


def test_bad_points_and_borders_are_refused(desk):
    assert "keep their shapes" in desk.send("add", across=5, down=5, kind="urban")
    desk.plot([(20, 50), (80, 50)])
    assert f"too close to {desk.place(1)}" in desk.send("add", across=20.5, down=50, kind="urban")
    assert "off the picture" in desk.send("move", 1, across=101, down=50)
    assert "Enter a number" in desk.send("move", 1, across="nan", down=50)
    assert "border each other already" in desk.border("add", 1, 2)
    assert "Choose another name" in desk.amend(1, name=desk.place(2).name.upper(), kind="park")


def test_a_form_from_before_the_map_was_replaced_does_nothing(desk):
    old = desk.place(1).pk
    desk.plot([(20, 50)])
    reply = desk.client.post(f"{desk.url}?territory=1", {"do": "remove", "subject": old}, follow=True)
    assert "The map has changed since" in words(reply)
    assert desk.place(1)


def test_the_grounds_address_changes_with_a_type(desk):
    def address():
        return re.search(r'data-ground="([^"]+)"', play_map(desk.club))[1]

    first = address()
    drawing = desk.client.get(first).content
    assert not desk.amend(1, kind="park" if desk.place(1).kind != "park" else "urban")
    assert desk.client.get(first).status_code == 404
    assert desk.client.get(address()).content != drawing


def test_replacing_a_map_clears_all_that_pointed_at_it(db):
    muster = Muster()
    muster.station(muster.ilse, 1, "warrior")
    with muster.op() as op:
        op.create(Enhancement(territory=muster.territory(1), kind="tower"))
        op.change(muster.territory(1), refuge=muster.territory(2))
    desk = Desk(muster)
    assert not desk.upload()
    assert (Enhancement.objects.count(), Force.objects.count()) == (0, 0)
    assert "no territories yet" in play_map(muster)
    desk.undo()
    assert (muster.territory(1).refuge.number, muster.territory(1).forces.count()) == (2, 1)


def test_the_editor_warns_and_only_an_unplayable_map_stops_the_start(db):
    """TER-4, MOV-2, MOV-3"""
    muster = Muster(starting_territories=1)
    desk = Desk(muster)
    assert "Nothing is amiss" in desk.read()
    desk.amend(7, kind="urban")
    assert "nobody can sail between North Quay and Salt Wharf" in desk.read()
    desk.amend(3, is_home=True), desk.amend(4, is_home=True)
    page = desk.read()
    assert "The homes Old Orchard and Bone Yard border each other" in page
    assert "2 homes are marked for 3 seats" in page
    # Nearer to 3: 1, 2, 3, 6, 7 and half of 8, or 5 + 5 + 3 + 8 + 5 + 4. Nearer to 4: 1 + 1 + 8 + 4.
    assert "Old Orchard pays 30 gc a turn, and that nearest to Bone Yard only 14" in page
    assert obstacle(muster.campaign) is None
    desk.border("cut", 4, 5), desk.border("cut", 5, 9)
    assert "The Pit cannot be reached" in obstacle(muster.campaign).message
    desk.plot([(20, 50), (80, 50)])
    assert "has 2 territories, and 3 players need at least 3" in obstacle(muster.campaign).message
    desk.send("add", across=50, down=50, kind="urban")
    assert "with no homes bordering" in obstacle(muster.campaign).message


@pytest.mark.parametrize("homes", ["fair-draw", "draft"])
def test_marked_homes_are_dealt_first(db, homes):
    """TER-4"""
    muster = Muster(homes=homes, starting_territories=1)
    desk = Desk(muster)
    for number in (2, 5, 8):
        desk.amend(number, is_home=True)
    with muster.op() as op:
        starting.start(op)
    while pick := starting.whose_pick(muster.campaign):
        assert "being drafted" in desk.border("cut", 1, 2, reason="Why not")
        with muster.op() as op:
            offered = starting.homes_on_offer(op.campaign, starting.survey(op.campaign), pick.player)
            starting.pick_home(op, pick.player, offered[0])
    assert sorted(muster.owners()) == [2, 5, 8]


def test_in_play_a_border_needs_a_reason_and_then_drives_movement(db):
    """MOV-2, MOV-5"""
    war = War()
    desk = Desk(war)
    war.order(war.otto, 2)
    assert "Give a reason" in desk.border("add", 1, 5)
    assert "Give a reason" in desk.amend(1, name="Mill Race")
    assert "Give a reason" in desk.amend(1, kind="park")
    assert not desk.border("add", 1, 5, reason="A tunnel") + desk.border("cut", 2, 3, reason="A fire")
    assert re.search("Rook Alley and Old Orchard.* Reason: A fire", war.log()[-1])
    war.order(war.ilse, 5)
    war.close()
    assert (war.position(war.ilse), war.position(war.otto)) == (5, 3)


def test_in_play_nothing_may_upset_a_battle_a_blockade_or_the_geometry(db):
    """COM-4, ENH-3"""
    war = War()
    desk = Desk(war)
    with war.op() as op:
        op.create(Enhancement(territory=war.territory(9), kind="blockade"))
    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    war.close()
    assert "once Combat has closed" in desk.border("cut", 4, 5, reason="A fire")
    assert "being fought over" in desk.amend(2, kind="park", reason="Weeds")
    assert "has a blockade" in desk.amend(9, kind="park", reason="Drought")
    assert not desk.amend(4, kind="park", reason="Weeds") + desk.amend(2, name="Rook Way", reason="A typo")
    assert "can no longer be replaced" in desk.upload()
    assert "stay where they are" in desk.send("remove", 4)
    with war.op() as op:
        op.change(op.campaign, status=Status.FINISHED)
    assert "campaign is over" in desk.amend(4, kind="urban", reason="Builders")


def test_only_an_organiser_edits_or_saves(desk):
    player = client_of(desk.club.players[0])
    assert [player.get(desk.club.url(name)).status_code for name in ("editor:map", "editor:file")] == [403, 403]
    assert player.post(desk.url, {"do": "add"}).status_code == 403


def test_a_campaign_with_no_map_is_told_so_and_may_start(db):
    club = Club(has_map=False)
    client = client_of(club.organiser)
    for name in ("editor:map", "editor:file"):
        assert "played without a map" in words(client.get(club.url(name), follow=True))
    assert obstacle(club.campaign) is None

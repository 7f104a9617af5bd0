"""TER-4: starting a campaign from a position that its organiser writes down."""

import json

import pytest

from campaign import ledger
from campaign.models import Status
from campaign.work import drain
from cometfall.audit import findings
from territories.models import Enhancement, Force
from tests.club import client_of
from tests.war import Muster
from turns import mustering, phases, rewinding
from warbands import rosters

pytestmark = pytest.mark.django_db


class Organiser:
    def __init__(self, muster):
        self.muster, self.client = muster, client_of(muster.organiser)

    def post(self, name, *args, **fields):
        return self.client.post(self.muster.url(f"under-way:{name}", *args), fields)

    def give(self, player, *numbers, fund=0, camp=None, shown=()):
        def ids(numbers):
            return [str(self.muster.territory(number).pk) for number in numbers]

        camp = ids([camp])[0] if camp else ""
        shown = json.dumps({"land": ids(shown)})
        assert self.post("seat", player.seat, fund=fund, camp=camp, land=ids(numbers), shown=shown).status_code == 303

    def guard(self, number, unit, models=1, experience=0, gear=()):
        return self.post("territory", number, guard="yes", unit=unit, models=models, experience=experience, gear=gear)

    def share_out(self):
        self.give(self.muster.ilse, 1, 2, 6, fund=120, camp=2)
        self.give(self.muster.otto, 3, 4, fund=7)
        self.give(self.muster.karl, camp=8)

    def start(self, turn):
        return self.post("overview", turn=turn, start="yes")


def test_the_campaign_goes_on_from_the_turn_owners_funds_and_garrisons_that_were_written():
    war = Muster()
    greta = Organiser(war)
    greta.share_out()
    for _ in range(4):  # DEF-4 would stop at the list's 15 models
        assert greta.guard(6, "warrior", 5, experience=2, gear=["spear"]).status_code == 303
    greta.guard(6, "warlock")
    greta.post("territory", 6, build="yes", enhancements=["tower", "blockade"], scenario="skirmish")
    assert war.owners() == {}

    assert greta.start(6).status_code == 303

    assert str(war.campaign.current_turn()) == "turn 6, Movement"
    assert war.owners() == {1: "Ilse", 2: "Ilse", 6: "Ilse", 3: "Otto", 4: "Otto"}
    assert [war.fund(player) for player in war.players] == [120, 7, 0]
    assert [war.position(player) for player in war.players] == [2, 3, 8]
    guards = [rosters.read(force.roster).active[0] for force in Force.objects.filter(territory=war.territory(6))]
    assert sorted((each.unit, each.models, each.experience) for each in guards) == [
        ("warlock", 1, 0),
        *[("warrior", 5, 2)] * 4,
    ]
    assert len({each.name for each in guards}) == 5
    assert {item.key for each in guards if each.unit == "warrior" for item in each.items} == {"dagger", "spear"}
    built = dict(Enhancement.objects.values_list("kind", "scenario"))
    assert built == {"tower": "", "blockade": "", "pinned-scenario": "skirmish"}
    assert findings(war.campaign) == []

    for _ in range(3):
        with war.op() as op:
            phases.close_phase(op)
        drain()
    assert str(war.campaign.current_turn()) == "turn 7, Movement"
    assert war.fund(war.ilse) == 120 + 5 + 5 + 8  # TER-1: two urban territories and a riverfront
    assert findings(war.campaign) == []
    for name in ("turns:home", "dice:all", "campaign:chronicle"):
        assert client_of(war.ilse).get(war.url(name)).status_code == 200


def test_rewinding_to_the_muster_gives_the_position_back():
    war = Muster()
    greta = Organiser(war)
    greta.share_out()
    greta.start(4)
    with war.op() as op:
        rewinding.rewind(op, list(rewinding.points(op.campaign))[-1], "It was turn 5.")
    assert war.owners() == {}
    greta.start(5)
    assert (war.campaign.current_turn().number, war.fund(war.ilse), len(war.owners())) == (5, 120, 5)


def test_a_position_that_could_not_be_played_says_why_and_starts_nothing():
    war = Muster()
    greta = Organiser(war)
    assert "Ilse has no land, and nowhere for the warband to stand" in greta.start(2).text
    greta.share_out()
    assert "is set to end after turn 10" in greta.start(11).text
    assert "Zombies never gain experience" in greta.guard(3, "zombie", experience=2).text
    assert "A hired defender is one model" in greta.guard(3, "warlock", models=2).text
    greta.guard(3, "zombie", 3)
    greta.give(war.ilse, 3)
    assert "Part of the garrison of Old Orchard is not for Ilse to have" in greta.start(2).text
    greta.give(war.otto, 3)
    greta.give(war.karl, camp=4)
    assert "Karl and Otto would both be in Bone Yard" in greta.start(2).text
    assert war.campaign.status == Status.MUSTERING


def test_an_old_tab_changes_only_the_boxes_that_were_touched_in_it():
    war = Muster()
    greta = Organiser(war)
    greta.share_out()
    greta.give(war.otto, 6)
    greta.give(war.ilse, 1, 6, 7, shown=(1, 2, 6))
    greta.start(2)
    assert war.owners() == {1: "Ilse", 7: "Ilse", 3: "Otto", 4: "Otto", 6: "Otto"}


def test_a_unit_can_be_struck_off_and_a_new_map_leaves_nobody_on_the_old_one():
    war = Muster()
    greta = Organiser(war)
    greta.share_out()
    greta.guard(1, "marksman", 2)
    ((value, told),) = greta.client.get(war.url("under-way:territory", 1)).context["guards"]
    assert told == "2 Marksmen"
    greta.post("territory", 1, dismiss=value)
    assert "Nobody guards it" in greta.client.get(war.url("under-way:territory", 1)).text
    with war.op() as op:
        mustering.redraw_map(op, 3, discard=True)
    assert "Ilse has no land" in greta.start(2).text


def test_without_a_map_only_the_turn_is_set():
    war = Muster(has_map=False)
    Organiser(war).start(3)
    assert str(war.campaign.current_turn()) == "turn 3, Combat"
    assert ledger.balance(ledger.fund_of(war.ilse)).gold == 0


def test_the_ordinary_start_warns_of_a_written_position_whose_places_are_numbered_as_on_the_map():
    war = Muster()
    greta = Organiser(war)
    assert "written down a position" not in greta.client.get(war.url("turns:start")).text
    greta.give(war.ilse, 2)
    assert "written down a position" in greta.client.get(war.url("turns:start")).text
    form = greta.client.get(war.url("under-way:seat", war.otto.seat)).context["form"]
    assert form.fields["land"].choices[1][1] == f"2. {war.territory(2)}, now with Ilse"

"""Changing house rules in a campaign that is under way."""

import pytest

from campaign.models import Campaign, LedgerLine, LogEntry, Sequence
from cometfall.archives.rehearsing import rehearse
from cometfall.audit import findings
from rulebook.house.written import Unsound, merged, struck
from rulebook.refusal import Refusal
from rulebook.settings import Settings
from scenarios.models import Battle
from tests.rulebook.house.wardens import WARDENS
from tests.war import War
from turns.house.writing import rewrite
from turns.simulating import simulate
from warbands import rosters
from warbands.models import Item, Roster, Warrior

pytestmark = pytest.mark.django_db


def change(war, written):
    with war.op() as op:
        rewrite(op, written)


def test_a_change_is_logged_and_rewrites_no_history():
    """HOUSE-1, HOUSE-6: the audit stays clean, though every warband is now over its limits."""
    war = War()

    def history():
        return [rosters.read(war.warband(each).roster) for each in war.players], list(
            LedgerLine.objects.values_list("gold")
        )

    before = history()
    lists = {each.list_key: {"max_models": 4, "max_heroes": 2} for each in before[0]}
    change(war, {"items": {"sword": {"price": 77}}, "lists": lists, "banned": {"items": ["dagger"]}})
    line = LogEntry.objects.filter(text__startswith="The house rules have changed.").get()
    assert "77 gc" in line.text
    assert history() == before
    assert findings(war.campaign) == []

    group = Warrior.objects.filter(roster=war.warband(war.players[0]).roster, kind="henchman").first()
    with war.op() as op:
        op.change(group, size=30)
    assert {each.check for each in findings(war.campaign)} == {"limits"}


def test_what_is_in_use_cannot_be_deleted_nor_a_table_changed_under_a_half_made_roll():
    """HOUSE-6."""
    war = War()
    marsh = {"terrain": {"types": {"marsh": {"name": "Marsh", "income": 2}}}}
    written = marsh | {"items": {"rake": {"name": "Rake", "category": "melee", "price": 1}}}
    change(war, written)
    with war.op() as op:
        op.create(Item(roster=war.warband(war.players[0]).roster, number=900, key="rake", name="Rake"))
        op.change(war.territory(1), kind="marsh")
        op.create(Sequence(player=war.players[0], title="After the battle", answers={"table": [2, 3]}))
    with pytest.raises(Unsound, match=r"Rake cannot be deleted.*Ban it instead"):
        change(war, marsh)
    with pytest.raises(Unsound, match="Marsh cannot be deleted"):
        change(war, struck(written, ["terrain"]))
    with pytest.raises(Unsound, match="in the middle of a step"):
        change(war, merged(written, {"post_battle": {"henchman_dies_on": 1}}))
    assert Campaign.objects.get(pk=war.campaign.pk).house_rules == written

    arriving = Campaign.objects.get(pk=war.campaign.pk)
    arriving.house_rules = {"items": {"sword": {"needs": "whetstone"}}}
    with pytest.raises(Refusal, match=r"house rules cannot be played \(items.sword.needs"):
        rehearse(arriving)


def test_computers_play_a_campaign_on_a_house_list():
    """HOUSE-1, HOUSE-2: they found it, arm it with its own weapon, fight, and touch nothing that is banned."""
    campaign = simulate(
        players=2, turns=2, seed=1, settings=Settings(has_map=False), lists=["wardens", "reikland"], house_rules=WARDENS
    )
    assert Roster.objects.filter(list_key="wardens", founded=True, items__key="spade").exists()
    assert Battle.objects.filter(state=Battle.State.SETTLED).exists()
    assert not Battle.objects.filter(scenario="skirmish").exists()
    assert not Warrior.objects.filter(unit__in=["marksman", "ogre-bodyguard"]).exists()
    assert not Item.objects.filter(key="sword").exclude(warrior__kind="hired-sword").exists()
    assert findings(campaign) == []

"""The hub, bans, and the forms for items, skills and hired swords."""

import pytest
from django.utils.datastructures import MultiValueDict

from campaign.models import Status
from rulebook.ruleset import Ruleset
from tests.club import client_of
from tests.turns.house.tabs import Tab, press, untouched
from turns.house.entries.entry_form import MaterialForm, MutationForm, RuleForm, SkillForm, SpellForm
from turns.house.entries.item_form import ItemForm
from turns.house.entries.sword_form import SwordForm

RULES = Ruleset()
AWKWARD_ITEMS = ["dagger", "mace", "duelling-pistol", "gromril-armour", "blessed-water", "mad-cap-mushrooms", "wardog"]


@pytest.mark.parametrize(
    ("form_class", "keys"),
    [
        (ItemForm, AWKWARD_ITEMS),
        (SwordForm, list(RULES.catalogue.hired_swords)),
        (SkillForm, ["mighty-blow", "battle-tongue"]),
        (SpellForm, ["spell-of-awakening", "soulfire"]),
        (MutationForm, ["cloven-hoofs"]),
        (MaterialForm, ["gromril"]),
        (RuleForm, ["fear"]),
    ],
)
def test_a_form_saved_as_it_came_writes_nothing(form_class, keys):
    for key in keys:
        sent = MultiValueDict(untouched(form_class(None, {}, RULES, key, new=False)))
        form = form_class(sent, {}, RULES, key, new=False)
        assert form.is_valid(), (key, form.errors)
        assert form.applied_to({}) == {}, key


def test_the_hub_finds_things_by_name_and_when_misspelt(club):
    def finds(asked):
        return Tab(club, "house:edit", query=f"?q={asked}").text

    assert club.url("house:row", "injuries", 22) in finds("LEG wound")
    assert club.url("lists:unit", "skaven", "rat-ogre") in finds("rat ogre")
    assert club.url("house:entry", "items", "halberd") in finds("halbred")
    assert "Nothing is called that" in finds("qqqqzz")
    assert client_of(club.players[0]).get(club.url("house:edit")).status_code == 403


def test_a_price_is_changed_beside_an_old_tab_and_put_back(club):
    """HOUSE-1."""
    old, new = Tab(club, "house:entry", "items", "sword"), Tab(club, "house:entry", "items", "sword")
    new.save({"sold.skaven.heroes": ""}, price=12)
    old.save(rarity=5)
    catalogue = club.campaign.ruleset.catalogue
    assert (catalogue.items["sword"].price, catalogue.items["sword"].rarity) == (12, 5)
    assert {each.prices.get("sword") for each in catalogue.lists["reikland"].equipment.values()} == {12}
    assert "sword" not in catalogue.lists["skaven"].equipment["heroes"].prices
    assert "Sword" in club.log()[0] + club.log()[-1]
    tab = Tab(club, "house:entry", "items", "sword")
    assert "As shipped: 10." in tab.text
    tab.press("put-back")
    assert club.campaign.house_rules == {}


def test_a_weapon_that_borrowed_its_figures_keeps_the_rest_when_one_changes(club):
    """PACK-2: a mace fights as a club."""
    Tab(club, "house:entry", "items", "mace").save({"melee-bonus": 1})
    assert club.campaign.house_rules == {"arms": {"melee": {"mace": {"bonus": 1, "rules": ["concussion"]}}}}


def test_an_item_is_copied_given_to_a_hired_sword_and_deleted_once_he_is(club):
    """HOUSE-6, PACK-2."""
    tab = Tab(club, "house:new-item", query="?copy=crossbow")
    refused = tab.send({"missile-range": ""}, name="sword").text
    assert "has “sword” already" in refused
    assert "needs a range" in refused
    tab.save(
        {"missile-range": 36, "missile-strength": 5, "sold.dwarfs.thunderer": 40}, name="Arbalest, heavy", price=45
    )
    rules, key = club.campaign.ruleset, "house-arbalest-heavy"
    assert (rules.catalogue.items[key].price, rules.catalogue.items[key].counts_as) == (45, "crossbow")
    assert (rules.arms.missile[key].range, rules.arms.missile[key].strength) == (36, 5)
    assert "move-or-fire" in rules.arms.missile[key].rules
    assert rules.catalogue.lists["dwarfs"].equipment["thunderer"].prices[key] == 40

    tab = Tab(club, "house:new-hired-sword")
    assert "Did you mean Helmet?" in tab.send(name="Siege Veteran", gear="Helmit").text
    tab.save(gear="arbalest, heavy, Helmet\r\nSword", stat_BS=4, hired_by=["dwarfs"], rule_name="Steady")
    sword = club.campaign.ruleset.catalogue.hired_swords["house-siege-veteran"]
    assert (sword.gear, sword.hired_by, sword.profile["BS"]) == (((key, "helmet"), ("sword",)), ("dwarfs",), 4)
    assert club.campaign.ruleset.catalogue.rules[sword.rules[0]].name == "Steady"

    assert "Siege Veteran" in Tab(club, "house:entry", "items", key).press("delete").text
    press(club, "delete", "house:entry", "hired-swords", sword.key)
    press(club, "ban", "house:entry", "items", key)
    press(club, "delete", "house:entry", "items", key)
    assert list(club.campaign.house_rules) == ["rules"]


def test_a_plain_new_weapon_needs_a_user_and_then_has_figures(club):
    tab = Tab(club, "house:new-item")
    assert "Nobody could use it" in tab.send(name="Cudgel", price=4).text
    tab.save({"missile-range": 6}, counts_as="club")
    assert club.campaign.house_rules["arms"] == {"melee": {"house-cudgel": {}}}


def test_a_new_skill_joins_its_list_and_changes_the_dice(club):
    Tab(club, "house:new-skill", query="?skill_list=strength").save({"edge-melee_strength": 2}, name="Ox’s Arm")
    rules = club.campaign.ruleset
    assert "Ox’s Arm" in [skill.name for skill in rules.catalogue.skills_of("strength")]
    assert rules.arms.edge({"house-oxs-arm"}).melee_strength == 2


def test_an_old_tab_of_bans_changes_only_what_was_ticked_in_it(club):
    """HOUSE-2."""
    Tab(club, "house:bans", "items").save({"banned-0": ["flail"]})
    old = Tab(club, "house:bans", "items")
    press(club, "ban", "house:entry", "items", "sling")
    old.save({"banned-0": ["spear"]})
    assert club.campaign.house_rules == {"banned": {"items": ["sling", "spear"]}}


def test_what_a_pack_wrote_survives_the_form_and_can_be_written_over():
    written = {"items": {"sword": {"only_for": ["pit-fighter"]}}, "arms": {"melee": {"sword": "removed"}}}
    sent = untouched(ItemForm(None, written, RULES, "sword", new=False)) | {"melee-bonus": ["1"]}
    form = ItemForm(MultiValueDict(sent), written, RULES, "sword", new=False)
    assert form.is_valid()
    assert form.applied_to(written) == written | {"arms": {"melee": {"sword": {"bonus": 1, "rules": []}}}}
    assert form.put_back(written) == {}


def test_a_copy_is_sold_on_the_same_terms():
    """TRADE-2: blessed water is Common for the Sisters of Sigmar."""
    sent = untouched(ItemForm(None, {}, RULES, "blessed-water", new=True)) | {"name": ["Holy oil"]}
    form = ItemForm(MultiValueDict(sent), {}, RULES, "blessed-water", new=True)
    assert form.is_valid()
    assert form.applied_to({})["items"]["house-holy-oil"]["terms"]["sisters-of-sigmar"] == {"rarity": None}


def test_a_finished_campaign_keeps_its_rules(club):
    with club.op() as op:
        op.change(op.campaign, status=Status.FINISHED)
    assert "The campaign is over" in Tab(club, "house:entry", "spells", "soulfire").send(difficulty=5).text
    assert club.campaign.house_rules == {}

"""BAND-1 and BAND-2 under house rules: the organiser's forms for a warband list."""

import pytest

from rulebook.roster import Roster
from rulebook.warbands import founding, legality
from tests.club import client_of
from tests.turns.house.lists.filling import Desk
from turns.house.writing import rewrite
from warbands.founding import found_ready_made


@pytest.fixture
def desk(club):
    return Desk(club)


def ready_made_problems(desk, key):
    catalogue = desk.catalogue
    return legality.problems(founding.ready_made(Roster(key, "Ours"), catalogue, key), catalogue)


def test_a_shipped_list_keeps_only_what_was_altered_and_can_be_put_back(desk):
    for route, *part in [("details",), ("unit", "augur"), ("equipment", "sisters"), ("race", "human")]:
        desk.save(route, "sisters-of-sigmar", *part)
    desk.save("unit", "orcs", "cave-squig")
    assert desk.written == {}

    old_tab = desk.open("unit", "skaven", "rat-ogre")
    desk.save("unit", "skaven", "rat-ogre", cost="180")
    old_tab(limit="2", stat_WS="4")
    desk.save("details", "skaven", max_models="18")
    desk.save("equipment", "skaven", "henchmen", price_sling="", price_axe="6", heroes_axe="on")
    assert desk.written["lists"]["skaven"] == {
        "max_models": 18,
        "units": {"rat-ogre": {"cost": 180, "limit": 2, "profile": [6, 4, 3, 5, 5, 3, 4, 3, 4]}},
        "equipment": {"henchmen": {"prices": {"sling": "removed", "axe": 6}, "heroes_only": ["axe"]}},
    }
    assert ready_made_problems(desk, "skaven") == []

    assert desk.press("skaven", "put-back-units", "rat-ogre") == ""
    assert set(desk.written["lists"]["skaven"]) == {"max_models", "equipment"}
    assert desk.press("skaven", "put-back") == ""
    assert desk.written == {}


def test_an_old_tab_does_not_clear_the_price_of_an_item_made_since(club, desk):
    old_tab = desk.open("equipment", "skaven", "henchmen")
    sold = {"skaven": {"equipment": {"henchmen": {"prices": {"cheese": 3}}}}}
    with club.op() as op:
        rewrite(op, {"items": {"cheese": {"name": "Cheese", "category": "miscellaneous", "price": 3}}, "lists": sold})
    old_tab(price_club="1")
    assert desk.written["lists"]["skaven"]["equipment"]["henchmen"]["prices"] == {"cheese": 3, "club": 1}


def test_every_step_of_rebuilding_a_copy_leaves_a_list_that_can_be_founded(desk):
    desk.save("copy", "orcs", name="Bog Folk", starting_gold="300", rule_name="Webbed", rule_text="They\r\nswim.")
    desk.save("new-race", "bog-folk", name="Toad", stat_T="6")
    desk.save("new-skill-list", "bog-folk", name="Bogcraft")
    desk.save("new-equipment", "bog-folk", name="Reeds", price_spear="4")
    hero = {"kind": "hero", "limit": "2", "race": "toad", "equipment": "reeds", "skill_lists": ["combat", "bogcraft"]}
    desk.save("new-unit", "bog-folk", name="Elder", cost="70", **hero)
    desk.save("new-unit", "bog-folk", query="?from=orc-boy", name="Tadpole", cost="10", equipment="reeds")
    assert "Choose another leader first" in desk.press("bog-folk", "remove-units", "orc-boss")
    assert "Give them another first" in desk.press("bog-folk", "remove-equipment", "orc")
    desk.save("details", "bog-folk", leader="elder")
    for unit in ("orc-boss", "goblin-warrior", "orc-boy", "big-un", "orc-shaman", "cave-squig", "troll"):
        assert desk.press("bog-folk", "remove-units", unit) == ""
        assert ready_made_problems(desk, "bog-folk") == []
    assert desk.press("bog-folk", "remove-equipment", "orc") == ""

    catalogue = desk.catalogue
    made = catalogue.lists["bog-folk"]
    assert (made.like, set(made.units), set(made.equipment)) == ("orcs", {"elder", "tadpole"}, {"goblin", "reeds"})
    assert (made.leader.name, made.leader.limit, made.leader.maxima["T"]) == ("Elder", 1, 6)
    assert made.units["tadpole"].profile == catalogue.lists["orcs"].units["orc-boy"].profile
    assert catalogue.rules[made.rules[-1]].text == "They swim."

    assert "still used by Elder" in desk.press("bog-folk", "forget-races", "toad")
    assert desk.press("bog-folk", "delete") == ""
    for section, key in (("races", "toad"), ("skill_lists", "bogcraft"), ("rules", made.rules[-1])):
        assert desk.press("orcs", f"forget-{section}", key) == ""
    assert desk.written == {}


def test_a_refusal_is_on_the_field_at_fault(desk):
    assert "already" in desk.refusal("copy", "orcs", name="skaven")["name"]
    assert "below the fewest" in desk.refusal("details", "orcs", max_models="2")["max_models"]
    assert "could not be founded" in desk.refusal("details", "orcs", starting_gold="20")["__all__"]
    assert "0 to 9999" in desk.refusal("equipment", "orcs", "orc", price_axe="9" * 30)["price_axe"]
    assert set(desk.refusal("unit", "orcs", "orc-boss", kind="henchman", limit="")) == {"kind", "limit"}
    wrong = {"name": "Troll", "race": "", "stat_W": "0", "random_movement": "fast", "ratio_each": "2"}
    errors = desk.refusal("new-unit", "orcs", rule_text="No name.", **wrong)
    assert set(errors) == {"name", "race", "stat_W", "random_movement", "ratio_of", "rule_name"}


def test_what_a_roster_uses_stays_and_can_be_banned(club, desk):
    """HOUSE-2 and HOUSE-6."""
    desk.save("copy", "skaven", name="<b>Rats</b>")
    key = next(iter(desk.written["lists"]))
    with club.op(club.players[0]) as op:
        found_ready_made(op, club.players[0], key)

    assert "ban" in desk.press(key, "delete").lower()
    assert "ban" in desk.press(key, "remove-units", "verminkin").lower()
    assert "must stay a henchman" in desk.refusal("unit", key, "verminkin", kind="hero", limit="2")["kind"]
    assert desk.press(key, "ban", "verminkin") == ""
    assert desk.written["banned"] == {"units": [f"{key}/verminkin"]}

    page = client_of(club.players[1]).get(club.url("lists:list", key)).text
    assert "&lt;b&gt;Rats" in page
    assert "Banned" in page
    assert club.url("lists:details", key) not in page


def test_an_imported_list_becomes_a_proper_one_once_its_costs_are_known(club, desk):
    """HOUSE-3."""
    warrior = {"cost": 0, "imported": True, "profile": [12, 3, 3, 3, 3, 1, 3, 1, 7], "race": "human"}
    units = {
        "skipper": warrior | {"name": "Skipper", "kind": "hero", "leader": True, "limit": 1},
        "deckhand": warrior | {"name": "Deckhand", "kind": "henchman"},
        "parrot": warrior | {"name": "Parrot", "kind": "henchman"},
    }
    pirates = {"name": "Pirates", "imported": True, "max_models": 15, "units": units, "equipment": {}}
    with club.op() as op:
        rewrite(op, {"lists": {"pirates": pirates}})
    assert "cost not known" in desk.client.get(club.url("lists:list", "pirates")).text

    assert "what the Skipper costs" in desk.press("pirates", "make-proper")
    desk.save("unit", "pirates", "skipper", cost="60")
    desk.save("unit", "pirates", "deckhand", cost="25")
    assert desk.press("pirates", "make-proper") == ""

    made = desk.catalogue.lists["pirates"]
    assert not made.imported
    assert [key for key, unit in made.units.items() if unit.imported] == ["parrot"]
    assert ready_made_problems(desk, "pirates") == []
    assert 'id="list-pirates"' in client_of(club.players[0]).get(club.url("warbands:mine"), follow=True).text

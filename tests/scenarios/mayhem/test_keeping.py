"""MAY-1 to MAY-6 and MAY-9 on their pages."""

import json
import re
from dataclasses import replace

from campaign.models import Organiser
from rulebook.mayhem.figures import ContainerKind, MayhemFigures
from rulebook.mayhem.keeping import Bounty, Container, Keeping
from tests.scenarios.mayhem.keepers import SWITCHES, shown
from warbands import rosters


def test_a_player_buys_and_packs_containers_whose_contents_no_rival_learns(keepers):
    """MAY-2."""
    ilse, otto, page, buy = keepers.ilse, keepers.otto, *(keepers.at(each, keepers.ilse) for each in ("keeping", "buy"))
    assert "now costs 5 gc. Nothing was bought" in keepers.read(ilse, buy, {"kind": "Sack", "price": "4"})
    old_tab = shown(keepers.read(ilse, buy, {"kind": "Sack", "price": "5"}))
    assert keepers.gold(ilse) == 195
    typed = old_tab | {"gold-1": "137", "shards-1": "3", "item-90": "1"}
    refused = keepers.read(ilse, page, typed)
    assert "holds at most 2 shards" in refused
    assert 'value="137"' in refused
    packed = keepers.read(ilse, page, typed | {"shards-1": "2"})
    assert "137 gc, 2 shards and Sword" in packed
    assert "58 gc and 1 shard" in packed

    assert keepers.status(ilse, page, old_tab | {"gold-1": "0", "shards-1": "1", "item-90": "0"}) == 303
    assert keepers.status(otto, page, {"gold-1": "1"}) == keepers.status(otto, buy, {"point": "1"}) == 403
    assert keepers.kept(ilse).containers == (Container(1, "Sack", gold=137, shards=1, items=(90,), most_shards=2),)
    rivals = keepers.read(otto, page)
    assert "Sack" in rivals
    assert not re.search(r"137 gc|195 gc|Sword|in hand|<form[^>]*mayhem", rivals)
    assert "repacked" not in keepers.read(otto, keepers.club.url("campaign:chronicle"))

    with keepers.club.op() as op:
        rosters.store(op, keepers.row(ilse), replace(rosters.read(keepers.row(ilse)), stash=()))
    assert keepers.kept(ilse).containers[0].items == ()

    keepers.open()
    assert "has no result yet" in keepers.read(ilse, page, {"gold-1": "1"})
    assert keepers.kept(ilse).containers[0].gold == 137


def test_the_organiser_grants_changes_and_removes_with_a_reason(keepers):
    ilse, greta, page = keepers.ilse, keepers.greta, keepers.at("keeping", keepers.ilse)
    grants = {
        "artefacts": {"name": "<b>Skull</b>"},
        "symbols": {"name": "Seal"},
        "objectives": {"name": "Haug’s map"},
        "reputations": {"name": "Feared", "value": "2"},
        "bounties": {"warrior": "2", "name": "Bar Tab", "prize": "10", "rise": "1"},
        "containers": {"name": "Cart", "heavy": "on"},
        "ambush_points": {"change": "2"},
    }
    artefacts = keepers.at("amend", ilse, "artefacts")
    assert keepers.status(ilse, artefacts, {"name": "Skull", "reason": "Mine"}) == 403
    assert keepers.status(greta, artefacts, {"name": "Skull"}) == 422
    for topic, typed in grants.items():
        assert keepers.status(greta, keepers.at("amend", ilse, topic), typed | {"reason": "Agreed"}) == 303
    text = keepers.read(greta, page)
    assert "&lt;b&gt;Skull" in text
    links = {name: url for url, name in re.findall(r'href="([^"]*)" aria-label="Change ([^"]*)"', text)}
    for name, typed in {
        "The Black Pit": {"score": "3"},
        "Feared": {"name": "Feared", "value": "-1"},
        "Seal": {"remove": "1"},
        "Cart": {"name": "Cart", "most_gold": "500"},
    }.items():
        assert keepers.status(greta, links[name], typed | {"reason": "A second look"}) == 303
    assert "changed or removed since" in keepers.read(greta, links["Feared"], {"remove": "1", "reason": "Old tab"})
    kept = Keeping(
        containers=(Container(1, "Cart", most_gold=500),),
        artefacts=("<b>Skull</b>",),
        loyalty={"black-pit": 3},
        reputations={"Feared": -1},
        ambush_points=2,
        objectives=("Haug’s map",),
        bounties=(Bounty(2, "Bar Tab", 10, 1, turn=1),),
    )
    assert keepers.kept(ilse) == kept
    public = keepers.read(keepers.otto, keepers.club.url("campaign:chronicle"))
    assert "no longer has the loyalty symbol “Seal”. Reason: A second look" in public
    assert "Ambush" not in public

    with keepers.club.op() as op:
        op.create(Organiser(user=keepers.otto.user))
    points = {"change": "1", "reason": "Owed"}
    assert keepers.status(keepers.otto, keepers.at("amend", ilse, "ambush_points"), points) == 403
    assert keepers.status(keepers.otto, keepers.at("amend", keepers.otto, "ambush_points"), points) == 303
    assert keepers.club.log().count("Otto corrected the Ambush Points of their own warband.") == 1


def test_an_option_that_is_off_is_hidden_and_kept_and_disbanding_forfeits_it(keepers):
    ilse, page, roster = keepers.ilse, keepers.at("keeping", keepers.ilse), keepers.row(keepers.ilse).get_absolute_url()
    keepers.keep(ilse, artefacts=("Skull",), reputations={"Feared": 1})
    keepers.switch(**dict.fromkeys(SWITCHES, False))
    assert page not in keepers.read(ilse, roster)
    assert "switched off" in keepers.read(ilse, keepers.at("buy", ilse), {"kind": "Sack", "price": "5"})
    assert keepers.status(keepers.greta, keepers.at("amend", ilse, "artefacts"), {"name": "Bell", "reason": "x"}) == 404
    keepers.switch(reputations=True)
    assert page in keepers.read(ilse, roster)
    text = keepers.read(ilse, page)
    assert "Feared" in text
    assert not re.search("Skull|Containers|Ambush Points|Bounties|Loyalty", text)

    assert keepers.status(ilse, keepers.club.url("disbanding:disband", 1, 1), {"sure": "on"}) == 303
    assert keepers.kept(ilse) == Keeping()
    assert "forfeited all that it kept" in keepers.read(ilse, page)


def test_the_organiser_supplies_the_figures_and_an_old_tab_overwrites_nothing(keepers):
    greta, url = keepers.greta, keepers.club.url("mayhem:figures")
    remembered = shown(keepers.read(greta, url))
    held = json.loads(remembered["shown"])
    tab = remembered | {name: value for name, value in held.items() if value not in (None, False)}
    typed = {"morghul_fee": "40", "find-66": "Gem", "kind-new-name": "Cart", "kind-new-price": "30"}
    refused = keepers.read(greta, url, tab | typed | {"pasted": "11-12 Ash\n19 Rope"})
    assert "Line 2 begins with 19" in refused
    assert 'value="Gem"' in refused
    assert "called “sack” already" in keepers.read(greta, url, tab | typed | {"kind-new-name": "sack"})
    assert keepers.status(greta, url, tab | typed | {"pasted": "11-12 Ash"}) == 303
    assert keepers.status(greta, url, tab | {"hooligan_prize": "15", "kind-1-name": ""}) == 303
    assert keepers.status(keepers.ilse, url, tab | {"morghul_fee": "1"}) == 403

    assert keepers.club.campaign.ruleset.settings.mayhem == MayhemFigures(
        fortune={11: "Ash", 12: "Ash", 66: "Gem"},
        morghul_fee=40,
        hooligan_prize=15,
        containers={2: ContainerKind(name="Cart", price=30)},
    )
    log = " ".join(keepers.club.log())
    assert "Morghul’s hire fee is 40 gc." in log
    assert "Random Fortune 66 is “Gem”." in log
    assert "“Sack” is no longer sold." in log
    players = keepers.read(keepers.ilse, url)
    assert "Gem" in players
    assert "Not yet set by the organiser" in players

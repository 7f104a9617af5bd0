from tests.club import Club, client_of


def test_a_rival_sees_profiles_and_gear_but_neither_fund_nor_shop(market):
    market.send("raise", unit="warrior", models=2, gear=["halberd:"], name="<b>Watch")
    revision = market.campaign.revision
    reply = client_of(market.otto).get(market.url("defence:territory", 2))
    assert "&lt;b&gt;Watch" in reply.text and "Dagger, Halberd" in reply.text and "Weapon Skill" in reply.text
    assert "in the fund" not in reply.text and 'name="do"' not in reply.text
    assert "Undefended" in market.read(market.otto, "defence:territory", 4)
    assert market.campaign.revision == revision
    assert "Only a territory's owner" in market.send("build", by=market.otto, kind="tower")
    assert "does not belong to Otto" in market.send("build", by=market.otto, seat=2, kind="tower")


def test_an_organiser_buys_from_the_owners_fund_and_one_who_plays_must_act_for_them_first(market):
    assert market.send("build", by=market.organiser, kind="rubble") == ""
    assert "Old Orchard" in market.read(market.organiser, "defence:all")
    market.make_organiser_play()
    assert "Act for Ilse" in market.read(market.organiser, "defence:territory", 2)
    assert "Only a territory's owner" in market.send("build", by=market.organiser, kind="forge")
    greta = client_of(market.organiser)
    greta.post(market.url("campaign:act-for", 1))
    greta.post(market.url("defence:territory", 2), {"do": "build", "seat": 1, "kind": "forge"})
    assert market.fund(market.ilse) == 455


def test_a_campaign_with_no_map_says_so(db):
    club = Club(has_map=False)
    for url in (club.url("defence:all"), club.url("defence:territory", 1)):
        assert "has no map" in client_of(club.players[0]).get(url).text


def test_a_rivals_warband_is_not_taken_for_a_defender(market):
    """DEF-9."""
    market.station(market.ilse, 2, "pit-fighter")
    with market.op() as op:
        op.change(market.warband(market.otto), territory=market.territory(2))
    assert "Hired defenders on their own never flee" in market.read(market.ilse, "defence:territory", 2)
    assert "With a warband here" in market.read(market.ilse, "defence:territory", 1)

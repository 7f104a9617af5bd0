"""Warbands outside a campaign, and hired swords and dice while founding in one."""

from uuid import uuid4

import pytest
from django.test import Client

from tests.club import Club, client_of, make_user
from tests.warbands.hands import Hands, words
from warbands.models.saved import SavedWarband


def send(client, url, **sent):
    return client.post(url, {"once": uuid4().hex} | sent, follow=True)


def start(client, list_key="reikland", how="own"):
    send(client, "/warbands/new/", list=list_key, start=how)
    return SavedWarband.objects.first()


def test_a_user_with_no_campaign_draws_up_prints_copies_and_deletes(db):
    client = client_of(make_user("Jost"))
    assert 'href="/warbands/"' in client.get("/").content.decode()
    saved = start(client)
    url = saved.get_absolute_url()
    assert "Not a legal warband yet" in words(client.get(f"{url}print/"))
    for _ in range(2):
        client.post(url, {"once": "tapped twice", "hire": "warrior"})
    send(client, url, warrior=2, unit="warrior", models=3)
    send(client, url, warrior=2, unit="warrior", buy="sword:")
    # BAND-2: a Captain at 60, three Warriors with swords at 105, and a Warlock at 30.
    page = words(send(client, url, sword="warlock", kit=0))
    assert "305 gc left" in page
    assert "The roll is made in the campaign" in page
    sheet = send(client, url, rename="<b>The Lost</b>", print="yes")
    assert "&lt;b&gt;The Lost&lt;/b&gt;, to print" in sheet.content.decode()
    assert "Gold crowns 305" in words(sheet)

    for _ in range(2):
        client.post("/warbands/", {"once": "tapped twice", "saved": saved.pk, "copy": "yes"})
    send(client, "/warbands/", saved=saved.pk, delete="yes")
    (copy,) = SavedWarband.objects.all()
    assert (str(copy), copy.value.models) == ("<b>The Lost</b> 2", 5)


def test_bad_input_names_its_cause_and_changes_nothing(db):
    client = client_of(make_user("Jost"))
    url = start(client, "undead").get_absolute_url()
    send(client, url, sword="warlock", kit=0)
    before = SavedWarband.objects.get().value
    for sent, cause in [
        ({"rename": "x" * 61}, "60 characters at most"),
        ({"sword": "pit-fighter", "kit": 0}, "No Pit Fighter will work"),
        ({"sword": "warlock", "kit": 0}, "only one Warlock"),
        ({"sword": "ogre-bodyguard", "kit": 7}, "Choose one of the sets of gear"),
        ({"sword": "ogre-bodyguard", "kit": "-1"}, "not a change that this page offers"),
        ({"warrior": 2, "unit": "warlock", "remove": "staff:"}, "keeps the gear that he comes with"),
        ({"warrior": 2, "unit": "warlock", "die": "6"}, "not a change that this page offers"),
        ({"warrior": 9, "unit": "dreg", "rename": "Igor"}, "no longer on the roster"),
    ]:
        assert cause in words(send(client, url, **sent))
    assert "no such warband list" in words(send(client, "/warbands/new/", list="elves"))
    assert "no longer among your saved ones" in words(send(client, "/warbands/", saved="nonsense", delete="yes"))
    assert SavedWarband.objects.get().value == before


def test_a_saved_warband_is_its_users_alone(club, ilse):
    saved = start(client_of(club.players[1]))
    url = saved.get_absolute_url()
    assert [ilse.client.get(each).status_code for each in (url, f"{url}print/")] == [404, 404]
    assert send(ilse.client, url, hire="warrior").status_code == 404
    assert "no longer among your saved ones" in words(send(ilse.client, "/warbands/", saved=saved.pk, delete="yes"))
    assert "no longer among your saved ones" in words(ilse.post("choose", saved=saved.pk))
    assert Client().get(url).url.startswith("/accounts/")
    assert (ilse.row, SavedWarband.objects.get().value.models) == (None, 1)


def test_a_saved_warband_is_entered_as_a_copy_and_rolls_its_spells_in_the_campaign(club, ilse):
    """BAND-1, BAND-4: a Captain, two Warriors and a Warlock cost 140 gc."""
    saved = start(ilse.client)
    url = saved.get_absolute_url()
    for sent in ({"hire": "warrior"}, {"hire": "warrior"}, {"rename": "The Lost"}):
        send(ilse.client, url, **sent)
    assert "Enter it in Ashes of the Stir" in words(send(ilse.client, url, sword="warlock", kit=0))
    assert "The Lost Reikland" in words(ilse.get("choose"))
    ilse.post("choose", saved=saved.pk)
    ilse.post("draft", found="yes")
    assert (ilse.row.name, ilse.row.founded, ilse.balance.gold) == ("The Lost", True, 360)
    assert len({trait.key for trait in ilse.roster.warrior(4).traits if trait.kind == "spell"}) == 2
    assert SavedWarband.objects.get().value.warrior(4).traits == ()
    assert "Enter it in" not in words(ilse.client.get(url))


@pytest.fixture
def necromancer(db, request):
    club = Club(("Ilse",), dice=request.param)
    hands = Hands(club, club.players[0])
    hands.choose("undead", "ready-made")
    return hands


@pytest.mark.parametrize("necromancer", ["real"], indirect=True)
def test_with_real_dice_only_the_app_rolls_no_starting_spell(necromancer):
    """BAND-4, POST-1."""
    assert "Roll for me" not in words(necromancer.get("draft"))
    assert "played with real dice" in words(necromancer.edit(2, spell="app"))
    assert "played with real dice" in words(necromancer.post("draft", found="yes"))
    necromancer.edit(2, die="3")
    necromancer.post("draft", found="yes")
    assert necromancer.row.founded


@pytest.mark.parametrize("necromancer", ["app"], indirect=True)
def test_with_the_apps_dice_only_no_die_is_typed(necromancer):
    assert "My D6" not in necromancer.get("draft").content.decode()
    assert "the app rolls all the dice" in words(necromancer.edit(2, die="3"))
    assert necromancer.roster.warrior(2).traits == ()

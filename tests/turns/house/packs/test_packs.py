import json
import re

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from rulebook.house import pack_file
from rulebook.house.schema import pack_schema
from rulebook.scenarios.home_made import copy_of
from scenarios.library.writing import add_scenario
from tests.club import client_of
from tests.rulebook.house.test_pack_file import EXAMPLE, HEAD


def words(reply):
    return " ".join(re.sub(r"<[^>]+>", " ", reply.text).split())


def bring(club, text, how="merge"):
    client, url = client_of(club.organiser), club.url("packs:import")
    preview = client.post(url, {"text": text, "how": how})
    assert preview.status_code == 200, words(preview)
    return client.post(url, {"text": text, "how": how, "confirm": preview.context["plan"].mark})


def test_a_pack_is_previewed_imported_read_and_exported(club):
    organiser, player = client_of(club.organiser), client_of(club.players[0])
    assert "No house rules" in words(player.get(club.url("packs:page")))
    text = EXAMPLE.replace("  types:\n", "  types:\n    park: {income: 4}\n")
    upload = SimpleUploadedFile("club.yaml", text.encode("utf-16"))
    preview = organiser.post(club.url("packs:import"), {"file": upload, "how": "merge"})
    assert "Sword Price 12 gc At present: 10 gc" in words(preview)
    assert "boar-spear: {name: Boar spear" in preview.text
    assert club.campaign.house_rules == {}

    assert bring(club, text).status_code == 303
    assert "Greta imported the pack “The Tuesday club”. " in " ".join(club.log())
    assert club.campaign.ruleset.settings.income["park"].income == 4
    assert "park" not in club.campaign.house_rules["terrain"]["types"]
    shown = words(player.get(club.url("packs:page")))
    for line in ("Sword Price 12 gc Shipped: 10 gc", "Park Income 4 gc Shipped: 3 gc", "Sling Item, banned"):
        assert line in shown
    assert "Import a pack" not in shown
    assert pack_file.read(player.get(club.url("packs:export")).text).written == pack_file.read(text).written

    assert bring(club, HEAD, "replace").status_code == 303
    assert (club.campaign.house_rules, club.campaign.ruleset.settings.income) == ({}, {})


def test_a_faulty_or_unseen_pack_changes_nothing_and_keeps_its_text(club):
    client, url = client_of(club.organiser), club.url("packs:import")
    reply = client.post(url, {"text": HEAD + "items:\n  sword: {price: -1}", "how": "merge"})
    assert reply.status_code == 422
    assert "Line 4, items → sword → price: " in words(reply)
    assert "sword: {price: -1}" in reply.text
    assert "changed since that preview" in words(client.post(url, {"text": EXAMPLE, "how": "merge", "confirm": "old"}))
    assert club.campaign.house_rules == {}


def test_another_campaigns_scenario_does_not_overwrite_one_with_its_key(club):
    """WOT-5."""
    with club.op() as op:
        key = add_scenario(op, copy_of(op.ruleset.library.scenario("skirmish"), op.ruleset))
    ours = club.campaign.house_rules["scenarios"][key]
    theirs = {"scenarios": {key: ours | {"name": "Brawl"}}, "tables": {"home-made": {"name": "Ours", "choices": [key]}}}
    assert bring(club, pack_file.write(theirs, "")).status_code == 303
    library = club.campaign.ruleset.library
    assert library.scenario(key).name == "Skirmish (copy)"
    assert [each.name for each in library.choices("home-made")] == ["Brawl"]
    assert "Brawl New scenario" in words(client_of(club.players[0]).get(club.url("packs:page")))


def test_anybody_can_fetch_the_schema(db):
    assert json.loads(Client().get(reverse("packs:schema")).text) == pack_schema()

"""Founding through the pages: BAND-1 to BAND-4."""

import re

import pytest
from django.test import Client

from campaign.models import LedgerLine, LogEntry, OperationRecord, Roll
from campaign.undo import undo
from rulebook.warbands.catalogue import core_catalogue
from tests.club import client_of, make_user
from tests.warbands.hands import Hands, words
from warbands import founding


def spells(hands):
    return [trait.name for warrior in hands.roster.active for trait in warrior.traits if trait.kind == "spell"]


def test_a_player_builds_and_founds_undead_that_rate_88(club, ilse):
    assert "Choose a warband" in words(ilse.client.get(club.url("warbands:mine"), follow=True))
    assert "390 gc left 1/15 models 25 rating" in words(ilse.choose("undead"))
    for unit in ("necromancer", "dreg", "dreg", "dreg", "ghoul", "ghoul"):
        ilse.post("draft", hire=unit)
    ilse.edit(6, models=4)
    ilse.edit(7, models=3)
    assert "5 gc left 12/15 models 88 rating" in words(ilse.edit(1, buy="sword:"))
    assert not LedgerLine.objects.exists()

    assert "88 rating 12/15 models 5 gc 0 shards" in words(ilse.post("draft", found="yes", rename="The Long Night"))
    assert [line.gold for line in ilse.row.treasury.lines.all()] == [500, -120, -35, -20, -20, -20, -160, -120]
    assert (ilse.row.player.list_key, len(spells(ilse))) == ("undead", 1)
    assert club.log()[-1] == "Ilse founded The Long Night (Undead): 12 models, rating 88."


@pytest.mark.parametrize("list_key", core_catalogue().lists)
def test_each_ready_made_roster_shows_the_same_figures_before_and_after_founding(ilse, list_key):
    draft = words(ilse.choose(list_key, "ready-made"))
    gold, models, rating = re.search(r"(\d+) gc left (\S+) models (\d+) rating", draft).groups()
    assert f"{rating} rating {models} models {gold} gc" in words(ilse.post("draft", found="yes"))
    assert ilse.balance == (int(gold), 0)


def test_an_illegal_roster_is_not_founded_and_keeps_the_name_typed(ilse):
    ilse.choose("skaven", "ready-made")
    ilse.post("draft", hire="rat-ogre")
    refused = ilse.post("draft", found="yes", rename="Clan Rictus")
    assert refused.status_code == 422
    assert re.search(r"cannot be founded yet\. The warband costs \d+ gc more", words(refused))
    assert 'value="Clan Rictus"' in refused.text
    assert (ilse.row.founded, LedgerLine.objects.count(), spells(ilse)) == (False, 0, [])


def test_a_double_submit_hires_once_and_a_second_tab_pays_once(ilse):
    ilse.choose("reikland")
    for _ in range(2):
        ilse.post("draft", hire="warrior", once="same")
    ilse.edit(2, models=3)
    ilse.edit(2, buy="sword:")
    ilse.post("draft", found="yes")
    assert "has been founded" in words(ilse.post("draft", found="yes"))
    assert ilse.balance.gold == 500 - 60 - 105


@pytest.mark.parametrize(
    ("sent", "sentence"),
    [
        ({"hire": "champion"}, "no such warrior"),
        ({"hire": "dreg"}, "only 3 Dregs"),
        ({"rename": " "}, "cannot be blank"),
        ({}, "not a change that this page offers"),
        ({"warrior": 6, "unit": "ghoul", "models": "many"}, "not a change that this page offers"),
        ({"warrior": 6, "unit": "ghoul", "models": 6}, "5 models at most"),
        ({"warrior": 6, "unit": "ghoul", "buy": "sword:"}, "Ghouls carry no equipment"),
        ({"warrior": 6, "unit": "zombie", "dismiss": "yes"}, "no longer on the roster"),
        ({"warrior": 99, "unit": "dreg", "rename": "Igor"}, "no longer on the roster"),
        ({"warrior": 3, "unit": "dreg", "rename": "moth"}, "already called moth"),
        ({"warrior": 3, "unit": "dreg", "remove": "bow:"}, "no longer carried"),
        ({"warrior": 3, "unit": "dreg", "spell": "app"}, "no starting spell"),
        ({"warrior": 2, "unit": "necromancer", "die": "7"}, "cannot show 7"),
    ],
)
def test_a_bad_or_stale_edit_gets_a_sentence_and_changes_nothing(club, ilse, sent, sentence):
    ilse.choose("undead", "ready-made")
    before = ilse.roster, club.campaign.revision
    assert sentence in words(ilse.post("draft", **sent))
    assert (ilse.roster, club.campaign.revision) == before


def test_a_real_die_picks_the_spell_and_nothing_buys_a_second_roll(ilse):
    ilse.choose("undead", "ready-made")
    ilse.edit(2, die="1")
    ilse.edit(2, dismiss="yes")
    ilse.choose("orcs")
    ilse.choose("undead", "ready-made")
    ilse.post("draft", found="yes")
    ilse.post("reopen")
    assert "no starting spell left" in words(ilse.edit(2, die="6"))
    assert spells(ilse) == ["Lifestealer"]
    assert [(roll.faces, roll.real) for roll in Roll.objects.all()] == [([1], True)]
    public = LogEntry.objects.filter(witnesses="").exclude(dice=[])
    assert [entry.text for entry in public] == ["Ilse threw a die while drawing up a warband."]


def test_reopening_and_founding_again_neither_makes_nor_loses_gold(club, ilse, undead):
    ilse.post("reopen")
    assert (ilse.balance.gold, ilse.row.player.list_key) == (0, "")
    ilse.choose("marienburg")
    ilse.post("draft", hire="warrior")
    ilse.edit(2, models=2)
    ilse.post("draft", found="yes")
    assert ilse.balance.gold == 600 - 60 - 50


def test_once_the_campaign_starts_the_roster_is_fixed(club, ilse, undead):
    club.set_turn()
    before = ilse.roster
    for refused in (ilse.post("reopen"), ilse.edit(3, dismiss="yes"), ilse.choose("orcs")):
        assert "roster is fixed" in words(refused)
    assert (ilse.roster, ilse.row.founded) == (before, True)


def test_two_warbands_cannot_share_a_name(club, undead):
    otto = Hands(club, club.players[1])
    otto.choose("orcs", "ready-made")
    assert "Another warband is already called" in words(otto.post("draft", found="yes", rename=undead.name.upper()))
    assert not otto.row.founded


def test_undoing_a_founding_gives_the_draft_back_and_redoing_it_rolls_the_same_spell(club, ilse):
    ilse.choose("undead", "ready-made")
    draft = ilse.roster
    ilse.post("draft", found="yes")
    first = spells(ilse)
    with club.op() as op:
        undo(op, OperationRecord.objects.get(kind="warband.found"))
    assert (ilse.roster, ilse.row.founded) == (draft, False)
    ilse.post("draft", found="yes")
    assert spells(ilse) == first


def test_a_draft_is_kept_from_rivals_and_strangers(club, ilse):
    ilse.choose("undead", "ready-made")
    ilse.edit(2, spell="app")
    before = ilse.roster
    rival, stranger = Hands(club, ilse.player, club.players[1]), Hands(club, ilse.player, make_user("Nobody"))
    for response in (rival.get("roster"), rival.get("seat"), rival.client.get(club.url("warbands:all"))):
        assert "founded" in words(response)
        assert "Undead" not in words(response)
    for hands, status in ((rival, 403), (stranger, 404)):
        tries = [hands.get("draft"), hands.get("choose"), hands.choose("orcs"), hands.edit(3, dismiss="yes")]
        assert {each.status_code for each in [*tries, hands.post("reopen")]} == {status}
    assert Client().get(ilse.url("draft")).url.startswith("/accounts/login/")
    assert ilse.roster == before


def test_an_organiser_who_plays_must_openly_take_up_a_seat_to_found_for_it(club, ilse):
    club.seat("Greta", club.organiser)
    greta = Hands(club, ilse.player, club.organiser)
    assert "Found it for them" in words(greta.get("choose"))
    assert greta.choose("orcs").status_code == 403
    greta.client.post(club.url("campaign:act-for", ilse.player.seat))
    greta.choose("orcs", "ready-made")
    greta.post("draft", found="yes")
    assert ilse.row.founded
    assert "Greta acted for Ilse." in club.log()


def test_a_rival_reads_a_founded_roster_but_not_its_treasury(club, ilse, undead):
    seen = words(Hands(club, ilse.player, club.players[1]).get("roster"))
    assert "Count Morvath" in seen
    assert " gc" not in seen
    assert "Reopen" not in seen


def test_every_warband_link_shown_works_for_its_reader(club, undead):
    with club.op(club.players[1]) as op:
        founding.choose_list(op, club.players[1], "dwarfs")
    for reader in (club.players[0], club.players[1], club.organiser):
        client, seen, waiting = client_of(reader), set(), {club.url("warbands:all")}
        while waiting:
            seen.add(url := waiting.pop())
            response = client.get(url, follow=True)
            assert response.status_code == 200, url
            if "Content-Disposition" not in response:
                waiting |= set(re.findall(r'href="(/c/[^/]+/warband[^"]*)"', response.text)) - seen
        assert len(seen) > 4


def test_names_stay_text(ilse):
    ilse.choose("undead", "ready-made")
    ilse.post("draft", rename='"><i>Band')
    for response in (ilse.edit(3, rename='"><i>Igor'), ilse.post("draft", found="yes")):
        assert "&lt;i&gt;Igor" in response.text
        assert "<i>" not in response.text

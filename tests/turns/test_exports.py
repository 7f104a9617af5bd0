"""Tables and rosters as files."""

import csv
import io

import pytest
from openpyxl import load_workbook

from campaign import ledger
from tests.club import client_of
from tests.war import War
from warbands.importing.formats import read

pytestmark = pytest.mark.django_db
FORMULA = '=HYPERLINK("x";"Ü"),\n+1'


def rows(war, who, name):
    reply = client_of(who).get(war.url("exports:csv", name))
    assert reply.content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"))))


def pick(found, *columns):
    return [tuple(row[column] for column in columns) for row in found]


def test_standings_battles_and_sheets_tell_what_happened():
    war = War()
    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    war.close()
    assert pick(rows(war, war.karl, "battles"), "Result", "How") == [("", "Open")] * 2
    war.fight(war.ilse)

    heroes = war.warband(war.otto).roster.warriors.filter(kind="hero").count()
    battles = rows(war, war.karl, "battles")
    assert set(pick(battles, "Turn", "For", "Scenario", "Player", "Result", "Out of action", "Enemies felled")) == {
        ("1", "Rook Alley", "Skirmish", "Ilse", "Won", "0", str(heroes)),
        ("1", "Rook Alley", "Skirmish", "Otto", "Lost", str(heroes), "0"),
    }
    fallen = [row["Sheet"] for row in rows(war, war.karl, "data-sheets") if row["Entry"] == "Out of action"]
    assert sorted(fallen) == sorted(["As settled", "Filed for Ilse", "Filed for Otto"] * heroes)
    incomes = dict(pick(rows(war, war.karl, "standings"), "Player", "Income"))
    assert incomes["Karl"] == "8"  # TER-1: one riverfront


def test_a_ledger_holds_only_the_readers_own_purses_with_running_totals():
    war = War()
    war.give(war.ilse, gold=30)
    war.give(war.ilse, gold=-12)
    fund = [row for row in rows(war, war.ilse, "ledgers") if row["Purse"] == "Territory fund"]
    assert pick(fund, "Gold", "Gold left") == [("30", "30"), ("-12", "18")]
    assert {row["Player"] for row in rows(war, war.otto, "ledgers")} == {"Otto"}
    assert {row["Player"] for row in rows(war, war.organiser, "ledgers")} == {"Ilse", "Otto", "Karl"}
    war.make_organiser_play()
    assert {row["Player"] for row in rows(war, war.organiser, "ledgers")} == {"Karl"}


def test_what_players_typed_is_never_a_formula():
    war = War()
    with war.op() as op:
        ledger.enter(op, ledger.fund_of(war.ilse), FORMULA, gold=3, detail="bell\x07")
    assert f"'{FORMULA}" in [row["For"] for row in rows(war, war.ilse, "ledgers")]

    book = load_workbook(io.BytesIO(client_of(war.ilse).get(war.url("exports:xlsx", "everything")).content))
    assert book.sheetnames == ["Standings", "Ledgers", "Battles", "Data sheets"]
    (line,) = (row for row in book["Ledgers"].iter_rows() if row[3].value == FORMULA)
    assert [(cell.data_type, cell.value) for cell in line[3:6]] == [("s", FORMULA), ("s", "bell"), ("n", 3)]


def test_a_roster_goes_out_with_its_treasury_only_to_those_who_may_see_it():
    war = War()
    roster = war.warband(war.ilse).roster
    with war.op() as op:
        ledger.enter(op, roster.treasury, "A find", gold=7777 - ledger.balance(roster.treasury).gold)
    for who, gold in ((war.ilse, 7777), (war.otto, None)):
        client = client_of(who)
        reading = read(client.get(war.url("exports:roster-file", 1, 1)).content)
        assert (reading.name, reading.gold) == (roster.name, gold)
        text = client.get(war.url("exports:roster", 1, 1)).context["text"]
        assert roster.warriors.first().name in text
        assert ("7777" in text.replace(",", "")) == bool(gold)

"""CSV and xlsx, with a row for each warrior."""

import csv
from io import StringIO

import pytest

from rulebook.refusal import Refusal
from tests.warbands.importing.formats import files
from tests.warbands.importing.formats.files import CAPTAIN, MAN, profile, workbook
from warbands.importing.formats import read, template
from warbands.importing.reading import Piece

TABLE = [["Name", "Type", "XP"], ["Ann", "Augur", 4]]


def who(reading):
    return [(line.name, line.troop, line.role, line.models, line.experience) for line in reading.lines]


@pytest.mark.parametrize("separator", ",;\t|")
def test_a_table_under_a_title_with_any_separator(separator):
    text = StringIO()
    csv.writer(text, delimiter=separator).writerows([["Winter league"], [], *csv.reader(StringIO(files.CSV))])
    reading = read(text.getvalue())
    assert (reading.name, reading.list_name, reading.gold) == ("Red Hats", "Reiklanders", 35)
    assert who(reading) == [
        ("Jürgen", "Mercenary Captain", "hero", 1, 24),
        ("Pikes", "Warrior", "henchman", 3, 2),
        ("Bo", "Halfling Scout", "hired-sword", 1, 1),
    ]
    captain = reading.lines[0]
    assert (captain.profile, captain.items) == (profile(CAPTAIN), (Piece("Sword"), Piece("Dagger", 2)))
    assert reading.left_out == ("Words outside the table are not read: “Winter league”.",)


def test_both_templates_read_cleanly_and_alike():
    as_csv, as_xlsx = read(template.as_csv()), read(template.as_xlsx())
    assert as_csv.lines == as_xlsx.lines
    for reading in (as_csv, as_xlsx):
        assert [line.role for line in reading.lines] == ["hero", "henchman", "hired-sword"]
        assert (reading.list_name, reading.gold, reading.shards) == ("Reikland Mercenaries", 35, 2)
        assert (reading.stash, reading.guesses, reading.left_out) == ((Piece("Dagger", 2), Piece("Lantern")), (), ())


def test_a_sheet_as_a_player_lays_it_out():
    reading = read(
        "The Pale Court\n"
        "Faction: Undead\n"
        "WARRIOR;Class;Exp.;Weapon 1;Weapon 2;Painted;;Gold crowns;1.250 gc\n"
        "Heroes;;;;;;;Shards;3,0\n"
        "Vlad;Vampire;22;Sword;Dagger x2;yes\n"
        ";;;Bow\n"
        "Henchmen\n"
        "Shamblers;4 Zombies;0\n"
        "Total;;22\n"
        "Stash;Net\n"
    )
    assert (reading.name, reading.list_name, reading.gold, reading.shards) == ("The Pale Court", "Undead", 1250, 3)
    assert who(reading) == [("Vlad", "Vampire", "hero", 1, 22), ("Shamblers", "Zombies", "henchman", 4, 0)]
    assert reading.lines[0].items == (Piece("Sword"), Piece("Dagger", 2), Piece("Bow"))
    assert reading.stash == (Piece("Net"),)
    assert reading.left_out == (
        "The column “Painted” is not read: “yes”.",
        "Words outside the table are not read: “Total”, “22”.",
    )


def test_what_is_under_a_heading_settles_its_meaning():
    reading = read("Name,Type,Unit,Stats,Gold\nA,Hero,Dreg,4 3 3 3 3 1 3 1 7,20\nB,Henchmen,Ghoul,,40")
    assert who(reading) == [("A", "Dreg", "hero", 1, 0), ("B", "Ghoul", "henchman", 1, 0)]
    assert (reading.lines[0].profile, reading.gold) == (profile(MAN), None)
    german = read("Name;Typ;Anzahl;B;KG;BF;S;W;LP;I;A;MW\nTrupp;Krieger;2;4;3;3;3;4;1;3;1;7").lines[0]
    assert (german.models, german.profile["T"], german.profile["W"]) == (2, 4, 1)


def test_part_of_a_profile_is_reported():
    reading = read("Name,Type,WS,BS\nA,Dreg,3,2")
    assert reading.lines[0].profile is None
    assert "(WS 3, BS 2) is not used" in reading.left_out[0]


def test_several_sheets():
    prices = [["name", "type", "range", "strength", "cost"], ["Bow", "missile", 24, 3, 10]]
    details = [["Warband", "List", "Gold"], ["Veils", "Sisters", 12]]
    reading = read(workbook(Prices=prices, Details=details, Heroes=TABLE, Henchmen=[TABLE[0], ["Nuns", "Novice", 1]]))
    assert who(reading) == [("Ann", "Augur", "hero", 1, 4), ("Nuns", "Novice", "henchman", 1, 1)]
    assert (reading.name, reading.list_name, reading.gold) == ("Veils", "Sisters", 12)
    assert reading.left_out == ("The sheet “Prices” is not read.",)


def test_a_formula_gives_its_saved_result_or_a_refusal():
    book = workbook(Band=[TABLE[0], ["Ann", "Augur", "=2+5"]])
    with pytest.raises(Refusal, match="row 2 of “Band”, “XP” is a formula that was saved without its result"):
        read(book)
    members, sheet = files.unzipped(book), "xl/worksheets/sheet1.xml"
    members[sheet] = members[sheet].replace(b"<v></v>", b"<v />").replace(b"<v />", b"<v>7.000000000000001</v>")
    assert read(files.zipped(members)).lines[0].experience == 7


def test_a_cost_calculator_is_refused_with_the_way_out():
    rows = [["Warband", "gc each", "Count", "Exp"], ["boss", 80, 1, 20], [], ["name", "type", "range", "strength"]]
    with pytest.raises(Refusal, match=r"layout cannot be read.*template"):
        read(workbook(Sums=[*rows, ["axe", "cc", None, "user"]]))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,Type,XP\nA,Dreg,about 3", "row 2, “Experience” should be a whole number, but is “about 3”"),
        ("Name,Type,XP\nA,Dreg,-3", "should be from 0 to 1,000"),
        ("Name,Type,Equipment,Skills\nA,Dreg,Axe,Bow,Dodge", "more cells in row 2"),
        ('Name,Type,XP\n"A,Dreg,1\nB,Dreg,2', "Row 2 opens a quotation mark"),
        ("Warband,Name,Type,XP\nOne,A,Dreg,1\nTwo,B,Dreg,2", "one warband at a time"),
        ("Name,Type,Models\nA,3 Ghouls,4", "is 4, but the type says 3"),
        ("Name,Type,XP\n", "no warriors"),
    ],
)
def test_a_doubtful_table_is_refused_with_the_cause(text, message):
    with pytest.raises(Refusal, match=message):
        read(text)

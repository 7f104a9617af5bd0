"""Whatever is no roster, or is made to do harm, gets one sentence and never a crash."""

import copy
import json
import random
import struct
import tracemalloc
import zipfile
from dataclasses import asdict

import pytest

from rulebook.refusal import Refusal
from tests.warbands.importing.formats import files
from tests.warbands.importing.formats.files import unzipped, workbook, zipped
from warbands.importing.formats import limits, read

BOOK = workbook(Band=[["Name", "Type", "XP"], ["Ann", "Augur", 4]])
SHEET = "xl/worksheets/sheet1.xml"
LAUGHS = '<!DOCTYPE r [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;&a;">]>'
ALIASES = "heros: &a0 [x, x]\n" + "".join(f"k{n}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))


def book_with(old, new):
    members = unzipped(BOOK)
    assert old in members[SHEET]
    return zipped(members | {SHEET: members[SHEET].replace(old, new, 1)})


REFUSED = {
    "is empty": b" \r\n",
    "a PDF": b"%PDF-1.7\n\xe2\xe3",
    "old Office file": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "a picture": b"\x89PNG\r\n\x1a\n",
    "OpenDocument": zipped({"mimetype": "", "content.xml": ""}),
    "Word or PowerPoint": zipped({"[Content_Types].xml": "", "word/document.xml": ""}),
    "campaign's archive": zipped({"cometfall-campaign.json": "{}"}),
    "backup of a whole site": zipped({"cometfall-backup.json": "{}"}),
    "pack of house rules": "format: cometfall-house-rules\nversion: 1\n",
    "That is a map": '{"format": "cometfall-map"}',
    "BattleScribe data file": '<catalogue xmlns="http://www.battlescribe.net/schema/catalogueSchema"/>',
    "nobody's warband": zipped({"Undead.cat": "<catalogue/>"}),
    "web page": "<!DOCTYPE html><html></html>",
    "only for reading": "Red Hats (Undead)\nRating 88, 12 models, 5 gc\n\nHEROES\n",
    "is a link": "https://example.org/roster/1",
    "its fields are “army”": '{"army": []}',
    "bare list": "[1, 2]",
    "written out for people": "My lads\nHeroes:\nBob the captain, with a sword",
    "no row of headings": "name,type,size,owner\nnotes.txt,file,3,me",
    "several files": zipped({"a.ros": "", "b.ros": ""}),
    "another zip": zipped({"a.rosz": zipped({"a.ros": ""})}),
    "damaged or cut short": zipped({"a.ros": files.YAML})[:-30],
    "compressed in an unusual way": zipped({"a.ros": "x"}, zipfile.ZIP_BZIP2),
    "line 1, column 13: it stops short": '{"wb": "wh",',
    "comma with nothing after it": '{"wb": "wh",}',
    "cannot have comments": '// mine\n{"wb": "wh"}',
    "“wb” twice": '{"wb": "wh", "wb": "sos"}',
    "XML is broken .*line 2": "<roster>\n<forces></roster>",
    "larger than 4 MB": " " * (limits.BYTES + 1),
    "unpacks to more than 4 MB": zipped({"a.ros": bytes(limits.BYTES + 1)}),
    "sheet alone": book_with(b"<sheetData>", b"<sheetData>" + b" " * limits.BYTES),
    "more than 200 files": zipped({str(number): "" for number in range(201)}),
    "declares a document type": LAUGHS + '<roster name="&b;"/>',
    "or entities": book_with(b"<worksheet", LAUGHS.encode() + b"<worksheet"),
    "far larger than any roster": book_with(b"</sheetData>", b"<row/>" * 150_000 + b"</sheetData>"),
    "workbook is damaged": book_with(b"</sheetData>", b""),
    "more than 100,000 values": ALIASES,
    "aliases repeat": f"heros: &a {'x' * 50_000}\nnotes: [{'*a, ' * 100}]",
    "stands for nothing": "heros: &a [*a]",
    "nested more than 60": "[" * 100_000,
    "more than 60 levels": "heros: " + "[" * 5000,
    "levels deep": "<roster>" + "<a>" * 5000 + "</a>" * 5000 + "</roster>",
    "thousands of digits": '{"cash": ' + "9" * 5000 + "}",
    "should be from 0 to 100": '{"cash": 1, "warriors": [{"type": "Rat", "headCount": 1000000000}]}',
    "more than 100 warriors": "Name,Type,XP\n" + "A,Dreg,1\n" * 101,
    "more than 2,000 items": "Name,Type,Equipment\n" + "A,Dreg,100x Axe\n" * 21,
    "Line 2 holds a NUL": "Name,Type,XP\nA\0,Dreg,1",
    "half a character, so": "Name,Type,XP\nA\ud800,Dreg,1",
    "“a\\?” holds a NUL": '{"name": "a\\u0000"}',
    "“b\\?” holds a NUL or half": '{"name": "b\\udc00"}',
}


@pytest.mark.parametrize("message", REFUSED)
def test_the_refusal_says_what_it_is(message):
    with pytest.raises(Refusal, match=message):
        read(REFUSED[message])


def test_a_workbook_swollen_with_styles_is_still_read():
    members = unzipped(BOOK)
    members["xl/styles.xml"] = members["xl/styles.xml"].replace(b"</cellXfs>", b"<xf/>" * 200_000 + b"</cellXfs>")
    assert read(zipped(members)).lines[0].experience == 4


def test_a_zip_that_lies_about_its_size_is_not_inflated():
    bomb = bytearray(zipped({"a.ros": bytes(20 * 2**20)}))
    struct.pack_into("<I", bomb, bomb.rindex(b"PK\x01\x02") + 24, 100)
    tracemalloc.start()
    try:
        with pytest.raises(Refusal, match="damaged"):
            read(bytes(bomb))
        assert tracemalloc.get_traced_memory()[1] < 2**20
    finally:
        tracemalloc.stop()


ODD = [
    None,
    True,
    -1,
    0,
    1.5,
    1e308,
    10**30,
    "",
    " ",
    "\u202e",
    "-",
    "(",
    "x" * 600,
    "2D6",
    [],
    [[]],
    [None],
    {},
    {"": 1},
]
SPLINTERS = [*(each.encode() for each in ',;:"[]{}()<>&*#-\n\t 0é'), b"\xff", b"\0", b"999999999999", b"Gold", b"Name"]


def spoilt(content, dice):
    content = bytearray(content)
    for _ in range(dice.randint(1, 4)):
        at, other = dice.randrange(len(content) + 1), dice.randrange(len(content) + 1)
        content[at : at + dice.choice((0, 1, 1, 8))] = dice.choice([*SPLINTERS, b"", content[other : other + 30]])
    return bytes(content)


def misshapen(tree, dice):
    tree = copy.deepcopy(tree)
    places, waiting = [], [tree]
    while waiting:
        holder = waiting.pop()
        for key in holder if isinstance(holder, dict) else range(len(holder)):
            places.append((holder, key))
            waiting += [holder[key]] if isinstance(holder[key], dict | list) else []
    for holder, key in dice.sample(places, 2):
        holder[key] = dice.choice(ODD)
    return json.dumps(tree)


def fuzzed(dice, rounds):
    members = unzipped(BOOK)
    for number in range(rounds):
        yield from (spoilt(text.encode(), dice) for text in files.TEXTS.values())
        yield from (misshapen(tree, dice) for tree in files.TREES.values())
        yield spoilt(zipped({"a.ros": files.TEXTS["scribe.ros"]}), dice)
        if number % 2:
            name = dice.choice([SHEET, dice.choice(sorted(members))])
            yield zipped(members | {name: spoilt(members[name], dice)})


def is_read(content):
    try:
        reading = read(content)
    except Refusal as refusal:
        assert refusal.message.isprintable()
        return False
    assert b"\\u0000" not in json.dumps(asdict(reading), ensure_ascii=False).encode()
    for line in reading.lines:
        assert line.name and line.troop and 0 < line.models <= limits.MODELS
        assert 0 <= line.experience <= limits.EXPERIENCE
        assert all(piece.name and 0 < piece.quantity <= limits.QUANTITY for piece in line.items)
    return True


def test_spoilt_files_are_read_soundly_or_refused():
    outcomes = [is_read(content) for content in fuzzed(random.Random(8), 30)]
    assert min(outcomes.count(True), outcomes.count(False)) > 50

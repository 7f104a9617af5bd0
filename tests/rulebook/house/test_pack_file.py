import json
import re
from pathlib import Path
from random import Random

import pytest
import yaml
from jsonschema import Draft202012Validator

from rulebook.house import pack_file
from rulebook.house.checking import check
from rulebook.house.differences import differences
from rulebook.house.schema import pack_schema
from rulebook.house.sharing import joined, to_share
from rulebook.house.shipped import SECTIONS, shipped
from rulebook.house.written import Unsound
from rulebook.refusal import Refusal
from rulebook.settings import Settings

DOCS = Path(__file__).parents[3] / "docs"
EXAMPLE = re.search(r"```yaml\n(.*?)```", (DOCS / "pack-format.md").read_text(encoding="utf-8"), re.DOTALL)[1]
HEAD = "format: cometfall-house-rules\nversion: 1\n"


def taken(text):
    pack = pack_file.read(text)
    try:
        check(Settings(), pack.written)
    except Unsound as unsound:
        raise pack.located(unsound) from None
    return pack.written


def test_the_schema_in_the_docs_is_that_of_the_models():
    """If not: python -m rulebook.house.schema > docs/house-rules.schema.json"""
    assert json.loads((DOCS / "house-rules.schema.json").read_text(encoding="utf-8")) == pack_schema()


def test_exports_validate_and_read_back():
    validator = Draft202012Validator(pack_schema())
    everything = {section: shipped(section) for section in SECTIONS}
    everything["lists"] = {"undead": everything["lists"]["undead"]}
    for written in (taken(EXAMPLE), everything):
        text = pack_file.write(written, "No: 1")
        validator.validate(yaml.load(text, yaml.CSafeLoader))
        assert pack_file.read(text).written == written
    assert not validator.is_valid(yaml.safe_load(HEAD + "items: {sword: {prise: 3}}"))


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("items:\n  sword:\n    prise: 3", "Line 5, items → sword → prise: .* Did you mean “price”"),
        ("banned:\n  items: [halbard]", "Line 4, banned → items: .*halbard.*did you mean “halberd”"),
        ("items:\n  sword:\n    price: 1:30", "Line 5, items → sword → price: It should be a whole number, not “1:30”"),
        ("items:\n  sword:\n    price: -3", "Line 5, items → sword → price: "),
        ("items:\n  pike:\n    name: Pike\n    category: melee", "Line 4, items → pike → price: "),
        ("items:\n  sword: {}\n  sword: {}", "Line 5, items → sword: It is given twice. The first is on line 4"),
        ("items:\n\tsword: {}", "Line 4.* not tabs"),
        ("items:\n  sword: {price: 3\n  axe: {}", "Line 5, items → sword.* opened on line 4"),
        ("items: &a {}\nskills: *a", "Line 3, items: .* anchor"),
        ("items: *a", "Line 3, items: .* alias"),
        ("items: !!python/object/apply:os.getcwd []", "Line 3, items: .* tag"),
        ("items: " + "[" * 5000, "Line 3, .* more than 40 deep"),
        ("banned: {items: [" + "a," * 100_001 + "]}", "100,000 values"),
        ("banned:\n  items:\n    - sling\n    - {}", "Line 6, banned → items → entry 2: It should be text"),
        ('name: "a\\0"', "Line 3, name: .* control character"),
        ("name: a\x00", "Line 3: .* control character"),
        ("---\nitems: {}", "Line 4: A second document"),
    ],
    ids=lambda each: each[:24],
)
def test_a_fault_is_named_by_its_line_and_field(body, said):
    with pytest.raises(Refusal, match=said):
        taken(HEAD + body)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"format: cometfall-house-rules\nversion: 2\nnovelty: 1", "Line 2, version: .* newer Cometfall"),
        (b'{"format": "cometfall-map"}', "map file"),
        (b"Name,Type\nOtto,Captain", "not a pack"),
        (b"PK\x03\x04", "zip file"),
        (b"#" * (2**21 + 1), "larger than 2 MB"),
    ],
    ids=lambda each: repr(each[:12]),
)
def test_another_file_is_told_what_it_is(content, said):
    with pytest.raises(Refusal, match=said):
        pack_file.read(pack_file.decoded(content))


def test_a_bare_word_is_what_its_field_expects():
    written = taken(HEAD + "items:\n  sword: {name: no, text: 1984, two_handed: yes, price: 010, rarity: ~}")
    assert written["items"]["sword"] == {"name": "no", "text": "1984", "two_handed": True, "price": 10, "rarity": None}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_it_reads_as_windows_saves_it(encoding):
    text = (HEAD + "items:\n  sword: {name: Jäger’s Säbel}\n").replace("\n", "\r\n")
    assert taken(pack_file.decoded(text.encode(encoding))) == {"items": {"sword": {"name": "Jäger’s Säbel"}}}


def test_it_reads_as_a_chat_shows_it():
    text = f"```yaml\n{HEAD}items:\n\xa0\xa0sword:\xa0{{price:\xa012}}\n```\n"
    assert taken(text) == {"items": {"sword": {"price": 12}}}


@pytest.mark.parametrize("layout", [{"indent": "\t"}, {"separators": (",", ":")}])
def test_json_reads_too(layout):
    written = {"items": {"sword": {"text": "Sharp 🗡 \\ud83d\\udde1 a/b", "price": 12}}}
    assert taken(json.dumps({"format": "cometfall-house-rules", "version": 1, **written}, **layout)) == written


def test_a_mangled_pack_is_read_or_refused():
    chance = Random(8)
    scraps = [*"{}[]:,-&*!|>'\"#%\t\n\\0", "removed", "null", "-1", "9" * 30, "? ", "<<: ", "\ud800", "{}", "[]", "²"]
    words, refused = re.split(r"(\W)", EXAMPLE), 0
    for _ in range(150):
        mangled = list(words)
        mangled[chance.randrange(len(words))] = chance.choice([chance.choice(scraps), chance.choice(words)])
        try:
            pack_file.read("".join(mangled))
        except Refusal as refusal:
            assert refusal.message.startswith("Line ")
            refused += 1
    assert 20 < refused < 150


def test_merging_keeps_both_and_replacing_keeps_only_what_rosters_brought():
    brought = {"name": "Lucky spoon", "category": "miscellaneous", "price": 0, "imported": True}
    pike = {"name": "Pike", "category": "melee", "price": 10}
    items = {"spoon": brought, "pike": pike | {"two_handed": True}, "sword": {"price": 12}}
    now = {"items": items, "banned": {"items": ["sling"]}}
    pack = {"items": {"pike": pike, "sword": {"name": "Blade"}}, "banned": {"items": ["axe"]}}
    assert joined(now, pack, replacing=False) == {
        "items": {"spoon": brought, "pike": pike, "sword": {"price": 12, "name": "Blade"}},
        "banned": {"items": ["sling", "axe"]},
    }
    assert joined(now, pack, replacing=True) == pack | {"items": pack["items"] | {"spoon": brought}}
    assert differences(Settings(), now, to_share(Settings(), now)) == ["Lucky spoon is removed."]

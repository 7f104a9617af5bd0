import re
from pathlib import Path

import pytest

from rulebook.pages.book import RULE_ID, core_book
from rulebook.pages.markup import as_html
from rulebook.ruleset import Ruleset
from rulebook.scenarios.margin import core_margins

ROOT = Path(__file__).parents[3]
BOOK, RULES = core_book(), Ruleset()
FAMILIES = {"TER": 4, "ENH": 8, "DEF": 9, "WAR": 5, "TRN": 2, "MOV": 7, "COM": 7, "DIP": 3, "VIC": 1, "SCN": 4}
FAMILIES |= {"BAND": 4, "POST": 8, "SHEET": 1}
SOURCES = (
    "rulebook",
    "accounts",
    "campaign",
    "warbands",
    "territories",
    "scenarios",
    "turns",
    "cometfall",
    "templates",
)


def table(rule_id, place=0):
    """One of the rule's tables without its head, as rows of cells."""
    lines = re.findall(r"(?:^\|.*\n?)+", BOOK.rules[rule_id].markdown, re.MULTILINE)[place].splitlines()
    return [[cell.strip() for cell in line[1:-1].split("|")] for line in lines[2:]]


def ends(band):
    return [int(number) for number in re.findall(r"\d+", band)]


def test_every_rule_is_explained_once():
    ids = [rule.id for page in BOOK.pages.values() for rule in page.rules]
    assert len(ids) == len(set(ids))
    assert {f"{family}-{n}" for family, last in FAMILIES.items() for n in range(1, last + 1)} <= set(ids)


def test_every_file_is_in_the_book_and_in_the_docs():
    files = {path.stem for path in (ROOT / "rulebook/pages").glob("*.md")}
    linked = re.findall(r"\(\.\./rulebook/pages/([\w-]+)\.md\)", (ROOT / "docs/rules.md").read_text(encoding="utf-8"))
    assert files == set(BOOK.pages) == set(linked)


def test_every_id_that_the_product_cites_has_a_rule_to_link_to():
    cited = {
        rule_id: path.name
        for source in SOURCES
        for path in (ROOT / source).rglob("*")
        if path.suffix in (".py", ".yaml", ".md", ".html")
        for rule_id in re.findall(rf"\b(?!UTF|SHA|ISO|RFC){RULE_ID}\b", path.read_text(encoding="utf-8"))
    }
    assert "MOV-3" in cited
    assert {rule_id: name for rule_id, name in cited.items() if rule_id not in BOOK.rules} == {}


def test_the_map_pages_give_the_packs_figures():
    printed = [(name, int(gold), set(ends(exceptions))) for name, gold, exceptions in table("TER-1")]
    assert printed == [
        (each.name, each.income, {*each.income_by_list.values()}) for each in RULES.terrain.types.values()
    ]
    for enhancement in RULES.terrain.enhancements.values():
        rule = BOOK.rules[enhancement.rule]
        assert (rule.title, ends(rule.markdown)[0]) == (enhancement.name, enhancement.price)


def test_the_founding_page_gives_the_packs_figures():
    for (name, gold, most), each in zip(table("BAND-1"), RULES.catalogue.lists.values(), strict=True):
        assert name[:5] in each.name
        assert (int(gold), int(most)) == (each.starting_gold, each.max_models)


def test_the_post_battle_page_gives_the_packs_figures():
    tables = RULES.tables
    for band, bonus in table("POST-5"):
        assert {tables.underdog_bonus(gap) for gap in ends(band)} == {int(bonus)}
    for band, shards in table("POST-7"):
        assert {tables.shards_found([total]) for total in ends(band)} == {int(shards)}
    assert [text.split("*")[1] for _, text in table("POST-7", 2)] == [
        f"{row.name}." for row in tables.locations.values()
    ]
    assert [name for _, name, _ in table("POST-7", 4)] == [RULES.catalogue.items[key].name for key in tables.artefacts]
    for shards, *prices in table("POST-8"):
        assert [*map(int, prices)] == [tables.sale_price(ends(shards)[0], size) for size in (3, 6, 9, 12, 15, 16)]
    for thresholds in tables.thresholds.values():
        assert ", ".join(map(str, thresholds)) in BOOK.rules["POST-6"].markdown


def test_the_scenario_table_is_the_packs():
    names = {key: each.name for key, each in RULES.library.scenarios.items()} | {None: "The roller's choice"}
    assert table("SCN-1") == [[str(roll), names[key]] for roll, key in RULES.library.table("core").results.items()]


def test_the_margins_are_the_packs():
    printed = {ends(sizes)[0]: [*map(int, leads)] for sizes, *leads in table("GEN-10")}
    assert printed == {size: [*column.values()] for size, column in core_margins().columns.items()}


@pytest.mark.parametrize(
    ("query", "first"),
    [("blockades", "ENH-3"), ("How do I sail?", "MOV-3"), ("INJURY", "POST-2"), ("leader dies", "POST-3")],
)
def test_a_search_puts_the_rule_on_that_subject_first(query, first):
    assert BOOK.search(query)[0].rule.id == first


def test_a_hit_shows_the_passage_that_matched_as_plain_text():
    assert [(hit.rule.id, hit.passage) for hit in BOOK.search("chest wound")] == [
        ("POST-2", "26 · Chest Wound · −1 Toughness")
    ]


@pytest.mark.parametrize("query", ["", "([*", "sail zeppelin"])
def test_a_search_finds_nothing_unless_every_word_is_there(query):
    assert BOOK.search(query) == []


def test_a_range_of_rolls_stays_on_one_line():
    table = as_html("| D66 | Result |\n|---|---|\n| 11–15 | Lost on 1–3 |", str)
    assert '<td class="text-nowrap">11–15</td>' in table
    assert "<td>Lost on 1–3</td>" in table


def test_markup_marks_rulings_links_ids_and_lets_no_html_through():
    assert as_html("**Ruling.** See MOV-3 <b>", lambda rule_id: f"/{rule_id}") == (
        '<p class="remark ruling"><strong>Ruling.</strong> See <a class="cited" href="/MOV-3">MOV-3</a> &lt;b&gt;</p>\n'
    )

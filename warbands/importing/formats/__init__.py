"""Recognising a roster file by its content, and reading it."""

import re
from dataclasses import replace

from charset_normalizer import from_bytes

from rulebook.refusal import Refusal
from warbands.importing import own_file
from warbands.importing.formats import (
    battlescribe,
    grids,
    labernator_json,
    labernator_yaml,
    layout,
    limits,
    mordhelp,
    roster_builder,
    strangers,
    tables,
    trees,
    zips,
)
from warbands.importing.formats.finishing import finished
from warbands.importing.formats.records import Record, Remarks
from warbands.importing.formats.words import folded, quoted, some
from warbands.importing.reading import Reading

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_FENCED = re.compile(r"(?:```\w*|\[code\])(.*)(?:```|\[/code\])", re.DOTALL | re.IGNORECASE)  # as chats and forums do
_WARRIOR = re.compile(r"^ *- +(hero|group):", re.MULTILINE)  # which no table has
_YAML = re.compile(r"^ *[\"']?(hero(e?s)|henchmen|gc|format|warriors|units|models)[\"']? *:", re.MULTILINE)


def read(content: bytes | str) -> Reading:
    """An upload or a paste. Whatever cannot be read is a `Refusal` that says why, and what to do."""
    remarks = Remarks()
    if isinstance(content, bytes):
        strangers.refuse_binary(content)
    if len(content) > limits.BYTES:
        raise Refusal(f"That is larger than {limits.MEGABYTES} MB, which no roster is. {strangers.INSTEAD}")
    reading = _from_bytes(content, remarks) if isinstance(content, bytes) else _from_text(content, remarks)
    if reading.own is not None:
        return replace(reading, guesses=(*reading.guesses, *remarks.guesses))
    return finished(reading, remarks)


def _from_bytes(content: bytes, remarks: Remarks, zipped: bool = False) -> Reading:
    if re.match(rb"PK[\x03\x05\x07]", content):
        if zipped:
            raise Refusal("That zip holds another zip or a workbook. Unzip it, and send the roster inside.")
        return _from_zip(zips.unpacked(content), remarks)
    fits = from_bytes(content, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    # Whatever is valid UTF-8 is UTF-8, though a few accents may look likelier as something else.
    decoded = next((fit for fit in fits if fit.encoding == "utf_8" and b"\0" not in content[:8]), fits.best())
    if decoded is None:
        raise Refusal(f"That file is not text, a zip or an .xlsx workbook. {strangers.INSTEAD}")
    if decoded.encoding == "cp1252" and not content.isascii():
        remarks.guesses.append("The file is read as Western European text. If letters look wrong, save it as UTF-8.")
    return _from_text(str(decoded), remarks)


def _from_zip(members: dict[str, bytes], remarks: Remarks) -> Reading:
    if "[Content_Types].xml" in members:
        return tables.read(grids.from_xlsx(members), "Excel workbook", remarks)
    rosters = [name for name in members if name.casefold().endswith(".ros")] or list(members)
    if len(rosters) != 1:
        held = f"several files: {some(rosters, 4)}" if rosters else "nothing"
        raise Refusal(f"That zip holds {held}. Send one roster on its own.")
    remarks.left_out += [f"The zip's file {quoted(name)} is not read." for name in members if name not in rosters]
    strangers.refuse_binary(members[rosters[0]])
    return _from_bytes(members[rosters[0]], remarks, zipped=True)


def _from_text(text: str, remarks: Remarks) -> Reading:
    text = text.strip("\ufeff\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if found := trees.UNSTORABLE.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise Refusal(f"Line {line} holds a NUL or half a character, so that is damaged or not text. Save it again.")
    if fenced := _FENCED.fullmatch(text.strip()):
        text = fenced[1]
    start = text.strip()
    if not start:
        raise Refusal("That is empty. Choose a roster file, or paste what is in it.")
    if start.startswith("<"):
        return _from_xml(start, remarks)
    if re.match(r"(//.*\n\s*|/\*.*\*/\s*)?\{|\[\s*[\[{\]\"0-9]", start):
        return _from_tree(trees.from_json(text), "JSON", remarks)
    if exported := re.search(rf"{roster_builder.MARK}\s*(?=\{{)", text):
        return _from_tree(trees.from_json(text[exported.end() : text.rfind("}") + 1]), "JSON", remarks)
    sheets = [] if _WARRIOR.search(text) else [grids.from_csv(text, separator) for separator in grids.SEPARATORS]
    found_tables = [(len(table.columns), sheet) for sheet in sheets if (table := layout.find(sheet))]
    if found_tables:
        return tables.read([max(found_tables, key=lambda each: each[0])[1]], "CSV", remarks)
    if not sheets or _YAML.search(text):
        return _from_tree(trees.from_yaml(text.replace("\xa0", " ")), "YAML", remarks)
    raise strangers.unknown_text(start)


def _from_xml(text: str, remarks: Remarks) -> Reading:
    strangers.refuse_page(text)
    root = trees.from_xml(text)
    if root.tag != "roster":
        raise strangers.unknown_xml(root.tag)
    return battlescribe.read(Record(battlescribe.as_tree(root), "the roster", remarks), "BattleScribe")


def _from_tree(tree: object, language: str, remarks: Remarks) -> Reading:
    if isinstance(tree, list) and len(tree) == 1:
        tree = tree[0]
    if isinstance(tree, dict):
        if own_file.recognises(tree):
            return own_file.read(tree)
        keys = set(map(folded, tree))
        for app in (labernator_yaml, labernator_json, roster_builder, mordhelp):
            if app.recognises(keys):
                reading: Reading = app.read(Record(tree, "the file", remarks))
                return reading
        if isinstance(roster := tree.get("roster"), dict) and {"forces", "gameSystemName"} & set(roster):
            return battlescribe.read(Record(roster, "the roster", remarks), "New Recruit")
    raise strangers.unknown_tree(tree, language)

"""Files that are no rosters, and what to tell whoever sent one."""

import re
from collections.abc import Mapping

from rulebook.refusal import Refusal
from warbands.importing.formats.words import folded, quoted, some

TEMPLATE = "copy the warriors into the CSV or xlsx template, a row for each"
INSTEAD = f"Send the file that your roster app saves, or {TEMPLATE}."
_AS_XLSX = "Save it as .xlsx or CSV, and send that."
_DATA = (
    "That is a BattleScribe data file (a catalogue or game system), which holds the rules and nobody's warband. "
    "Send the roster itself: a .ros or .rosz file, or New Recruit's JSON."
)
_PAGE = f"That is a web page, such as a roster app prints, and cannot be read. {INSTEAD}"
_SIGNATURES = {
    rb"\s*%PDF": f"That is a PDF, which cannot be read. {INSTEAD}",
    rb"\xd0\xcf\x11\xe0": f"That is an old Office file (.xls or .doc), or has a password. {_AS_XLSX}",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp": f"That is a picture, which cannot be read. {INSTEAD}",
    rb"\{\\rtf": f"That is a word processor's document, which cannot be read. {INSTEAD}",
    rb"\x1f\x8b|Rar!\x1a|7z\xbc\xaf|BZh[1-9]1AY|\xfd7zXZ": "That is an archive. Unpack it, and send the roster.",
    rb"SQLite format 3": f"That is a database, not a roster. {INSTEAD}",
}
_MEMBERS = {
    r"cometfall-campaign\.json": "That is a whole campaign's archive. Use “Import a campaign” on the front page.",
    r"cometfall-backup\.json": "That is a backup of a whole site, not a roster. Its keeper can restore it.",
    r"content\.xml": f"That is an OpenDocument file (.ods or .odt). {_AS_XLSX}",
    r"Index/.*\.iwa": f"That is a Numbers or Pages file. {_AS_XLSX}",
    r"xl/workbook\.bin": f"That is a binary workbook (.xlsb). {_AS_XLSX}",
    r"(word|ppt)/.*\.xml": f"That is a Word or PowerPoint document, which cannot be read. {INSTEAD}",
    r".*\.(cat|gst)z?": _DATA,
}
_FORMATS = {
    "cometfallhouserules": "That is a pack of house rules, not a roster. The organiser imports it under House rules.",
    "cometfallmap": "That is a map, not a roster. The organiser imports it in the map editor.",
}


def refuse_binary(content: bytes) -> None:
    for signature, message in _SIGNATURES.items():
        if re.match(signature, content, re.DOTALL):
            raise Refusal(message)


def refuse_zip(names: list[str]) -> None:
    for pattern, message in _MEMBERS.items():
        if any(re.fullmatch(pattern, name) for name in names):
            raise Refusal(message)


def refuse_page(text: str) -> None:
    if re.search(r"<(!doctype html|html|body|table|div)\b", text[:2000], re.IGNORECASE):
        raise Refusal(_PAGE)


def unknown_xml(root: str) -> Refusal:
    if root in ("catalogue", "gameSystem", "dataIndex"):
        return Refusal(_DATA)
    if root in ("Workbook", "document"):
        return Refusal(f"That is a spreadsheet or document saved as XML. {_AS_XLSX}")
    return Refusal(f"That is XML, but no BattleScribe roster: it starts with {quoted(root)}. {INSTEAD}")


def unknown_tree(tree: object, language: str) -> Refusal:
    if not isinstance(tree, Mapping):
        return Refusal(f"That {language} is a bare list, not one warband. {INSTEAD}")
    if message := _FORMATS.get(folded(str(tree.get("format"))[:60])):
        return Refusal(message)
    if {"catalogue", "gameSystem"} & set(tree):
        return Refusal(_DATA)
    fields = f"its fields are {some(tree, 5)}" if tree else "it is empty"
    return Refusal(f"That is {language}, but no Mordheim roster in a format that can be read: {fields}. {INSTEAD}")


def unknown_text(text: str) -> Refusal:
    if re.match(r"https?://\S+$", text):
        return Refusal("That is a link, and links are not followed. Download the roster, and send the file.")
    if re.search(r"^Rating [0-9]+, [0-9]+ models?\b", text[:1000], re.MULTILINE):
        return Refusal("That is a roster as plain text, which is only for reading. Send its roster file instead.")
    return Refusal(
        "That text is no roster in a format that can be read, and has no row of headings such as Name, Type and "
        f"Experience. A roster written out for people, as for a forum, cannot be read. {INSTEAD}"
    )

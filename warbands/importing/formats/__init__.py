"""Recognising a roster file by its content, and reading it."""

from rulebook.refusal import Refusal
from warbands.importing.formats import labernator_json, labernator_yaml, mordhelp, roster_builder, trees
from warbands.importing.formats.finishing import finished
from warbands.importing.formats.records import Record, Remarks
from warbands.importing.formats.words import folded
from warbands.importing.reading import Reading


def read(content: bytes | str) -> Reading:
    """An upload or a paste. Whatever cannot be read is a `Refusal` that says why, and what to do."""
    text = content if isinstance(content, str) else content.decode(errors="replace")
    tree = trees.from_json(text) if text.lstrip().startswith("{") else trees.from_yaml(text)
    remarks = Remarks()
    if isinstance(tree, dict):
        for app in (labernator_yaml, labernator_json, roster_builder, mordhelp):
            if app.recognises(set(map(folded, tree))):
                return finished(app.read(Record(tree, "the file", remarks)), remarks)
    raise Refusal("That is not a roster in any format that Cometfall reads.")

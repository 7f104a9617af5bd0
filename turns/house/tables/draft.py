"""A table's result while it is edited: a tree of small forms, which the page carries until it is saved."""

from itertools import count
from typing import Any

from django import forms
from django.core.exceptions import BadRequest
from django.http import QueryDict

from campaign.forms import CarriedField
from rulebook.ruleset import Ruleset
from turns.house.fields import Sentence, Ticks
from turns.house.tables.tree import DEEPEST, Branch, Node
from turns.house.tables.vocabulary import WORDS, Slot, Word

MOST_PARTS = 120
_FIRST_PARTS = {"roll": ("rows", 2), "by-list": ("cases", 1), "choice": ("offers", 2)}


class Draft:
    """Adding or removing a part draws the page again as it was typed, and checks nothing."""

    def __init__(self, data: QueryDict | None, rules: Ruleset, top: Word, stored: dict[str, Any]) -> None:
        self.rules, self._top, self._data, self._stored = rules, top, data, stored
        self._additions = (
            {name[4:]: data[name] for name in data if name.startswith("add-") and data[name]} if data else {}
        )
        self.reshaping = bool(data and ("add" in data or "remove" in data or self._additions))
        self.problem = ""
        if data is None:
            self._numbers = count()
            self.root = self._load("", stored, None)
        else:
            self.root = self._read(data)
            self._reshape(data)

    def is_valid(self) -> bool:
        return not self.reshaping and all(node.form.is_valid() for node in self.root.walk())

    def _node(self, number: int, kind: str, within: Branch | None, *, sent: bool = False) -> Node:
        word = WORDS[kind] if within else self._top
        form = forms.Form(self._data if sent and not self.reshaping else None, prefix=f"n{number}")
        form.fields = word.fields(self.rules) | {"kept": CarriedField()}
        if not within and isinstance(spared := form.fields.get("ignored_by"), Ticks):
            spared.admit(self._stored.get("ignored_by", ()))
        if sent and self.reshaping:
            form.initial = {
                each.name: each.field.widget.value_from_datadict(self._data, {}, each.html_name) for each in form
            }
            form.fields["kept"] = forms.CharField(widget=forms.HiddenInput, required=False)
        node = Node(number, kind, word, within, form)
        if within:
            within.nodes.append(node)
        return node

    def _load(self, kind: str, stored: dict[str, Any], within: Branch | None) -> Node:
        """`kept` carries whatever has no field, so that nothing is lost by opening a result and saving it."""
        node = self._node(next(self._numbers), kind, within)
        fields = node.form.fields
        for name in fields.keys() & stored.keys():
            shown = isinstance(fields[name], Sentence) and stored[name]
            node.form.initial[name] = Sentence.shown(stored[name]) if shown else stored[name]
        kept = {name: value for name, value in stored.items() if name not in (*fields, *node.branches, "do")}
        node.form.initial["kept"] = (kept | {"was": stored["name"]} if kind == "trait" else kept) or None
        for name, branch in node.branches.items():
            for part in _parts(branch.slot, stored.get(name)):
                self._load(branch.slot.part or part.get("do", "roll"), part, branch)
        return node

    def _read(self, data: QueryDict) -> Node:
        root = self._node(0, "", None, sent=True)
        branches, numbers = {branch.id: branch for branch in root.branches.values()}, {0}
        for line in data.getlist("part"):
            number, place, kind = [*line.split(" "), "", ""][:3]
            branch = branches.get(place)
            fits = branch and branch.takes(kind)
            fresh = number.isascii() and number.isdecimal() and len(number) < 5 and int(number) not in numbers
            if not (branch and fits and fresh) or len(numbers) > 4 * MOST_PARTS or branch.owner.depth > 2 * DEEPEST:
                raise BadRequest("That is not the form of a table’s result.")
            node = self._node(int(number), kind, branch, sent=True)
            numbers.add(node.id)
            branches |= {each.id: each for each in node.branches.values()}
        self._numbers = count(max(numbers) + 1)
        return root

    def _reshape(self, data: QueryDict) -> None:
        nodes = list(self.root.walk())
        for branch in (branch for node in nodes for branch in node.branches.values()):
            branch.nodes = [node for node in branch.nodes if str(node.id) != data.get("remove")]
            pressed = branch.slot.part if data.get("add") == branch.id else ""
            kind = pressed or str(self._additions.get(branch.id, ""))
            if kind and len(nodes) >= MOST_PARTS:
                self.problem = f"One result may have {MOST_PARTS} parts at most."
            elif branch.may_grow and branch.takes(kind):
                self._add(kind, branch)
            elif data.get("add") == branch.id:
                self.problem = "Pick an effect from the list beside “Add” first."

    def _add(self, kind: str, branch: Branch) -> None:
        node = self._node(next(self._numbers), kind, branch)
        node.is_new = True
        name, parts = _FIRST_PARTS.get(kind, ("", 0))
        for place in range(parts):
            part = self._node(next(self._numbers), node.branches[name].slot.part, node.branches[name])
            part.is_new = True
            part.form.initial["least"] = 1 + 3 * place


def _parts(slot: Slot, stored: Any) -> list[dict[str, Any]]:
    if not stored:
        return []
    match slot.part:
        case "row":
            return [row | {"least": int(least)} for least, row in stored.items()]
        case "offer":
            return [offer | {"key": key} for key, offer in stored.items()]
        case "double":
            return [stored]
    return list(stored)

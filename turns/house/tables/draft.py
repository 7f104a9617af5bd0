"""A table's result while it is edited: a tree of small forms, which the page carries until it is saved."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from django import forms
from django.core.exceptions import BadRequest
from django.http import QueryDict

from rulebook.ruleset import Ruleset
from turns.house.fields import Sentence
from turns.house.tables.vocabulary import WORDS, Slot, Word

MOST_PARTS, DEEPEST = 120, 8
_FIRST_PARTS = {"roll": ("rows", 2), "by-list": ("cases", 1), "choice": ("offers", 2)}


@dataclass
class Branch:
    """One slot of one node, with what is in it."""

    owner: "Node"
    name: str
    slot: Slot
    nodes: list["Node"] = field(default_factory=list)

    @property
    def id(self) -> str:
        return f"{self.owner.id}.{self.name}"

    @property
    def has_warrior(self) -> bool:
        above = self.owner.within
        return self.slot.picks_warrior or (above is not None and above.has_warrior)

    @property
    def part_noun(self) -> str:
        return "an option" if self.slot.part == "offer" else f"a {WORDS[self.slot.part].label.lower()}"

    @property
    def may_grow(self) -> bool:
        if self.slot.part == "double":
            return not self.nodes and str(self.owner.form["dice"].value()).upper().startswith(("2D", "D66"))
        return self.owner.depth < DEEPEST or bool(self.slot.part)

    @property
    def offered(self) -> dict[str, dict[str, str]]:
        """The effects that would do something here, by family."""
        families: dict[str, dict[str, str]] = {}
        for kind, word in WORDS.items():
            fits = self.has_warrior or word.family != "The warrior"
            if word.family and fits and (kind != "roll-again" or self.slot.rolls_again):
                families.setdefault(word.family, {})[kind] = word.label
        return families


class Node:
    def __init__(self, number: int, kind: str, word: Word, within: Branch | None, form: forms.Form) -> None:
        self.id, self.kind, self.word, self.within, self.form = number, kind, word, within, form
        self.branches = {name: Branch(self, name, slot) for name, slot in word.slots.items()}
        self.depth: int = within.owner.depth + 1 if within else 0

    def walk(self) -> Iterator["Node"]:
        yield self
        for branch in self.branches.values():
            for node in branch.nodes:
                yield from node.walk()


class Draft:
    """Adding or removing a part draws the page again as it was typed, and checks nothing."""

    def __init__(self, data: QueryDict | None, rules: Ruleset, top: Word, stored: dict[str, Any]) -> None:
        self.rules, self._top, self._data = rules, top, data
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
        form.fields = word.fields(self.rules) | {"kept": forms.JSONField(widget=forms.HiddenInput, required=False)}
        if sent and self.reshaping:
            form.initial = {
                each.name: each.field.widget.value_from_datadict(self._data, {}, each.html_name) for each in form
            }  # type: ignore[arg-type]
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
            fits = branch and kind in WORDS and (kind == branch.slot.part if branch.slot.part else WORDS[kind].family)
            fresh = number.isascii() and number.isdecimal() and len(number) < 5 and int(number) not in numbers
            if not (branch and fits and fresh) or len(numbers) > 4 * MOST_PARTS or branch.owner.depth > 4 * DEEPEST:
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
            kind = branch.slot.part if data.get("add") == branch.id else ""
            kind = kind or self._additions.get(branch.id, "")
            if kind and len(nodes) >= MOST_PARTS:
                self.problem = f"One result may have {MOST_PARTS} parts at most."
            elif kind in WORDS and (kind == branch.slot.part if branch.slot.part else WORDS[kind].family):
                self._add(kind, branch)
            elif data.get("add") == branch.id:
                self.problem = "Pick an effect from the list beside “Add” first."

    def _add(self, kind: str, branch: Branch) -> None:
        node = self._node(next(self._numbers), kind, branch)
        name, parts = _FIRST_PARTS.get(kind, ("", 0))
        for place in range(parts):
            part = self._node(next(self._numbers), node.branches[name].slot.part, node.branches[name])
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

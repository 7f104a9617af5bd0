"""The parts of a table's result as a page shows them, each with its small form."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from django import forms

from rulebook.wording import listed
from turns.house.tables.vocabulary import WORDS, Slot, Word

DEEPEST = 8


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

    def takes(self, kind: str) -> bool:
        return kind == self.slot.part if self.slot.part else kind in WORDS and bool(WORDS[kind].family)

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
        self.is_new = False
        self.depth: int = within.owner.depth + 1 if within else 0

    @property
    def is_open(self) -> bool:
        """Rows, cases and options are folded, until there is something in one to see to."""
        return any(node.is_new or node.form.errors for node in self.walk())

    @property
    def title(self) -> str:
        match self.kind:
            case "row":
                return f"From a roll of {self.form['least'].value() or '…'}"
            case "offer":
                return str(self.form["label"].value() or self.word.label)
            case "case":
                called = dict(self.form["lists"].field.widget.choices)
                return listed(called.get(key, "") for key in self.form["lists"].value() or ()) or self.word.label
        return self.word.label

    @property
    def gist(self) -> str:
        return ", ".join(node.word.label for branch in self.branches.values() for node in branch.nodes) or "Nothing"

    def walk(self) -> Iterator["Node"]:
        yield self
        for branch in self.branches.values():
            for node in branch.nodes:
                yield from node.walk()

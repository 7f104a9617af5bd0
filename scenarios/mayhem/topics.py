"""The organiser's forms for what a warband keeps. Each grants, changes or removes one entry."""

import hashlib
from dataclasses import asdict, replace
from typing import Any, cast

from django import forms
from django.http import QueryDict

from campaign.forms import NameField
from rulebook.mayhem import amending
from rulebook.mayhem.amending import Amended
from rulebook.mayhem.figures import SETTLEMENTS
from rulebook.mayhem.keeping import Bounty, Container, Keeping
from rulebook.roster import Roster

MOST_GOLD = 100_000
LIMITS = {"most_gold": "Most gold", "most_shards": "Most shards", "most_items": "Most items"}


def key_of(entry: object) -> str:
    """Names an entry in an address by what it says, so that an old link never changes another, or a newer, one."""
    if isinstance(entry, Container):  # without its contents, which a rival could otherwise guess from the key
        entry = (entry.number, entry.name, amending.build(entry))
    return hashlib.sha256(repr(entry).encode()).hexdigest()[:12]


def entries(topic: str, keeping: Keeping) -> dict[str, Any]:
    if topic == "loyalty":
        held: Any = [(key, keeping.loyalty.get(key, 0)) for key in SETTLEMENTS]
    elif topic == "ambush_points":
        held = []
    else:
        held = keeping.reputations.items() if topic == "reputations" else getattr(keeping, topic)
    return {key_of(each): each for each in held}


def limit_field(label: str) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=0, max_value=MOST_GOLD, required=False)


class TopicForm(forms.Form):
    """`old` is the entry that is being changed, if there is one. The button `remove` needs only the reason."""

    noun = ""
    rule = ""
    removable = True

    reason = forms.CharField(max_length=300, help_text="The chronicle shows it.")

    def __init__(self, data: QueryDict | None, topic: str, roster: Roster, old: Any) -> None:
        self.topic, self.roster, self.old = topic, roster, old
        self.removing = bool(old and self.removable and data and "remove" in data)
        super().__init__(data, initial=self.as_fields(old) if old else {})
        self.order_fields([name for name in self.fields if name != "reason"])
        for name, field in self.fields.items():
            field.required = field.required and (name == "reason" or not self.removing)

    @property
    def title(self) -> str:
        return f"{'Change' if self.old else 'Add'} a {self.noun}"

    def as_fields(self, old: Any) -> dict[str, Any]:
        return asdict(old)

    def amend(self, roster: Roster, old: Any, turn: int) -> Amended:
        """`roster` and `old` are as they are under the lock."""
        raise NotImplementedError

    @property
    def given(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if name != "reason"}


class NamedForm(TopicForm):
    name = NameField(max_length=120)

    def __init__(self, data: QueryDict | None, topic: str, roster: Roster, old: Any) -> None:
        super().__init__(data, topic, roster, old)
        self.noun = amending.NOUNS[topic]
        self.rule = {"artefacts": "MAY-3", "symbols": "MAY-4", "objectives": "MAY-6"}[topic]

    def as_fields(self, old: Any) -> dict[str, Any]:
        return {"name": old}

    def amend(self, roster: Roster, old: Any, turn: int) -> Amended:
        new = None if self.removing else self.given["name"]
        return amending.named(roster.mayhem, cast(amending.Shelf, self.topic), old, new)


class LoyaltyForm(TopicForm):
    rule, removable = "MAY-4", False

    score = forms.IntegerField(min_value=0, max_value=999)

    @property
    def title(self) -> str:
        return f"Loyalty with {SETTLEMENTS[self.old[0]]}"

    def as_fields(self, old: Any) -> dict[str, Any]:
        return {"score": old[1]}

    def amend(self, roster: Roster, old: Any, turn: int) -> Amended:
        return amending.loyalty(roster.mayhem, old[0], self.given["score"])


class ReputationForm(TopicForm):
    noun, rule = "reputation", "MAY-5"

    name = NameField(max_length=80)
    value = forms.IntegerField(min_value=-999, max_value=999, help_text="A bad name has a value below 0.")

    def as_fields(self, old: Any) -> dict[str, Any]:
        return {"name": old[0], "value": old[1]}

    def amend(self, roster: Roster, old: Any, turn: int) -> Amended:
        new = None if self.removing else (self.given["name"], self.given["value"])
        return amending.reputation(roster.mayhem, old, new)


class AmbushPointsForm(TopicForm):
    rule, title = "AMB-1", "Give or take Ambush Points"

    change = forms.IntegerField(
        label="Points to add", min_value=-99, max_value=99, help_text="A number below 0 takes points away."
    )

    def __init__(self, data: QueryDict | None, topic: str, roster: Roster, old: Any) -> None:
        super().__init__(data, topic, roster, old)
        self.fields["reason"].help_text = "The chronicle shows it to this warband’s player, and to no rival."

    def amend(self, roster: Roster, old: Any, turn: int) -> Amended:
        return amending.ambush_points(roster.mayhem, self.given["change"])


class BountyForm(TopicForm):
    noun, rule = "bounty", "MAY-7"

    name = NameField(label="Name of the bounty", max_length=80)
    prize = forms.IntegerField(label="Base prize, in gc", min_value=0, max_value=MOST_GOLD)
    rise = forms.IntegerField(label="Rise for each unclaimed turn, in gc", min_value=0, max_value=MOST_GOLD, initial=0)

    def __init__(self, data: QueryDict | None, topic: str, roster: Roster, old: Any) -> None:
        super().__init__(data, topic, roster, old)
        living = [(each.number, each.name) for each in roster.warriors if each.status in ("active", "captive")]
        self.fields["warrior"] = forms.TypedChoiceField(
            label="On whose head",
            choices=living,
            coerce=int,
            required=not self.removing,
            error_messages={"invalid_choice": "That warrior is no longer with the warband."},
        )
        self.order_fields(["warrior"])

    def amend(self, roster: Roster, old: Any, turn: int) -> Amended:
        new = None if self.removing else Bounty(turn=old.turn if old else turn, **self.given)
        return amending.bounty(roster, old, new)


class ContainerForm(TopicForm):
    noun, rule = "container", "MAY-2"

    name = NameField(max_length=40)
    heavy = forms.BooleanField(label="It is heavy", required=False)

    def __init__(self, data: QueryDict | None, topic: str, roster: Roster, old: Any) -> None:
        super().__init__(data, topic, roster, old)
        self.fields |= {name: limit_field(f"{label}, if there is a limit") for name, label in LIMITS.items()}
        self.order_fields(["name", "heavy", *LIMITS])

    def amend(self, roster: Roster, old: Any, turn: int) -> Amended:
        new = None if self.removing else replace(old or Container(0, ""), **self.given)
        return amending.container(roster.mayhem, old, new)


FORMS: dict[str, type[TopicForm]] = {
    **dict.fromkeys(amending.NOUNS, NamedForm),
    "containers": ContainerForm,
    "ambush_points": AmbushPointsForm,
    "loyalty": LoyaltyForm,
    "reputations": ReputationForm,
    "bounties": BountyForm,
}

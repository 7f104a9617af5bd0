"""What a sequence has come to, in brief. It is added up step by step, so that nothing done meanwhile creeps in."""

from collections import Counter
from collections.abc import Iterable, Iterator

from pydantic import BaseModel

from rulebook.postbattle.aftermath import CHARACTERISTIC_NAMES, Gain
from rulebook.roster import Roster, Warrior
from rulebook.wording import counted

_FATES = {"dead": "Dead", "gone": "Retired", "captive": "Captured"}


class Note(BaseModel):
    text: str
    good: bool


class Fortune(BaseModel):
    """How one warrior came out of it."""

    name: str
    experience: int = 0
    notes: list[Note] = []


class Summary(BaseModel):
    gold: int = 0
    shards_found: int = 0
    shards_sold: int = 0
    finds: dict[str, int] = {}
    warriors: dict[int, Fortune] = {}

    def add(self, before: Roster, after: Roster, gains: Iterable[Gain]) -> None:
        for gain in gains:
            self.gold += gain.gold
            self.shards_found += max(0, gain.shards)
            self.shards_sold += max(0, -gain.shards)
        found = Counter(item.name for item in after.stash if item not in before.stash)
        self.finds = dict(Counter(self.finds) + found)

        was = {warrior.number: warrior for warrior in before.warriors}
        promoted = len(after.warriors) > len(before.warriors)
        for new in after.warriors:
            old = was.get(new.number)
            notes = list(_notes(old, new, promoted)) if old else [Note(text="New hero", good=True)]
            earned = new.experience - old.experience if old else 0
            if notes or earned:
                fortune = self.warriors.setdefault(new.number, Fortune(name=new.name))
                fortune.name = new.name
                fortune.experience += earned
                fortune.notes += notes

    @property
    def fortunes(self) -> list[Fortune]:
        """In roster order, which stored JSON does not keep."""
        return [self.warriors[number] for number in sorted(self.warriors)]


def _notes(old: Warrior, new: Warrior, promoted: bool) -> Iterator[Note]:
    if new.status != old.status:
        yield Note(text=_FATES[new.status], good=False)
        return
    if lost := old.models - new.models:
        yield Note(text=f"{lost} {'promoted' if promoted else 'dead'}", good=promoted)
    if new.kind != old.kind:
        yield Note(text="New hero", good=True)
    if new.leader and not old.leader:
        yield Note(text="New leader", good=True)
    if old.items and not new.items:
        yield Note(text="Equipment lost", good=False)
    if new.misses > old.misses:
        yield Note(text=f"Misses {counted(new.misses, 'game')}", good=False)
    for change in new.changes[len(old.changes) :]:
        yield Note(text=f"{change.amount:+} {CHARACTERISTIC_NAMES[change.characteristic]}", good=change.amount > 0)
    for trait in new.traits:
        # A mastered spell is only reworded.
        if trait not in old.traits and not (trait.kind == "spell" and old.has(trait.key)):
            yield Note(text=trait.name, good=trait.kind != "injury")

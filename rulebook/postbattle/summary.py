"""What a sequence has come to, in brief. It is added up step by step, so that nothing done meanwhile creeps in."""

from collections import Counter
from collections.abc import Iterable, Iterator

from pydantic import BaseModel

from rulebook.postbattle.aftermath import CHARACTERISTIC_NAMES, Gain
from rulebook.roster import Roster, Warrior
from rulebook.wording import counted

_FATES = {"dead": "Dead", "gone": "Retired", "captive": "Captured", "active": "Returned"}


class Note(BaseModel):
    text: str
    good: bool


class Fortune(BaseModel):
    """How one warrior came out of it."""

    name: str
    experience: int = 0
    notes: list[Note] = []


class Summary(BaseModel):
    collapsed: bool = False
    gold: int = 0
    gold_spent: int = 0
    shards_found: int = 0
    shards_sold: int = 0
    finds: dict[str, int] = {}
    boons: list[str] = []
    warriors: dict[int, Fortune] = {}

    def add(self, before: Roster, after: Roster, gains: Iterable[Gain], *, fatal: bool = True) -> None:
        """`fatal` says whether models that a group loses in this step are dead, rather than let go."""
        for gain in gains:
            self.gold += max(0, gain.gold)
            self.gold_spent += max(0, -gain.gold)
            self.shards_found += max(0, gain.shards)
            self.shards_sold += max(0, -gain.shards)
        if after.stash != before.stash:
            found = Counter(self.finds) + (_pieces(after) - _pieces(before))
            self.finds = dict(found & Counter(item.name for item in after.stash))
        self.boons += [boon["name"] for key, boon in after.boons.items() if key not in before.boons]

        was = {warrior.number: warrior for warrior in before.warriors}
        promoted = any(hero.number not in was for hero in after.heroes)
        for new in after.warriors:
            if (old := was.get(new.number)) is new:
                continue
            notes = (
                list(_notes(old, new, "promoted" if promoted else "dead" if fatal else "gone"))
                if old
                else [_joined(new)]
            )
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


def _pieces(roster: Roster) -> Counter[str]:
    """So that gear which only changes hands is no find."""
    carried = (item.name for warrior in roster.warriors for item in warrior.items for _ in range(warrior.models))
    return Counter([*carried, *(item.name for item in roster.stash)])


def _joined(warrior: Warrior) -> Note:
    return Note(text="New hero" if warrior.kind == "hero" else f"{warrior.models} joined", good=True)


def _notes(old: Warrior, new: Warrior, lost_as: str) -> Iterator[Note]:
    if new.status != old.status:
        cause = next(
            (f"Gone: {trait.name.lower()}" for trait in new.traits[len(old.traits) :] if new.status == "gone"), ""
        )
        yield Note(text=cause or _FATES[new.status], good=new.status == "active")
        return
    if more := new.models - old.models:
        yield Note(text=f"{abs(more)} {'joined' if more > 0 else lost_as}", good=more > 0 or lost_as == "promoted")
    if new.kind != old.kind:
        yield Note(text="New hero", good=True)
    if new.leader and not old.leader:
        yield Note(text="New leader", good=True)
    yield from _gear_notes(old, new)
    if new.misses > old.misses:
        yield Note(text=f"Misses {counted(new.misses, 'game')}", good=False)
    for change in new.changes[len(old.changes) :]:
        yield Note(text=f"{change.amount:+} {CHARACTERISTIC_NAMES[change.characteristic]}", good=change.amount > 0)
    for trait in new.traits:
        # A mastered spell is only reworded.
        if trait not in old.traits and not (trait.kind == "spell" and old.has(trait.key)):
            yield Note(text=trait.name, good=trait.kind != "injury")


def _gear_notes(old: Warrior, new: Warrior) -> Iterator[Note]:
    had, has = (Counter(item.name for item in each.items) for each in (old, new))
    if had and not has:
        yield Note(text="Equipment lost", good=False)
    else:
        yield from (Note(text=f"{name} gone", good=False) for name in had - has)
        yield from (Note(text=name, good=True) for name in has - had)

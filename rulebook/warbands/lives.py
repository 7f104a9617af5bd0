"""What the difference between two states of a roster means in the life of each warrior."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from rulebook.postbattle.aftermath import CHARACTERISTIC_NAMES
from rulebook.postbattle.learning import MASTERY
from rulebook.roster import Change, Item, Roster, Trait, Warrior
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.leaving import DISMISSED, RETIRED, UNPAID
from rulebook.warbands.limits import most_models, size
from rulebook.wording import counted, listed

# "thinned" is a group's loss of some of its models. The roster does not say how: the occasion does.
Kind = Literal["joined", "died", "thinned", "gain", "harm", "gear", "other"]
Told = tuple[Kind, str]

_GAINED = {"skill": "Learned {}.", "spell": "Learned {}.", "mutation": "Mutated: {}.", "injury": "Injured: {}."}


class Event(NamedTuple):
    warrior: int
    kind: Kind
    text: str
    models: int = 0  # how many it took off the roster


def cause_of(change: Change) -> str:
    return change.label or ("lasting effect" if change.source == "other" else change.source)


def parting(warrior: Warrior) -> Trait | None:
    """Why he left the warband, if he has and it is known."""
    causes = (trait for trait in reversed(warrior.traits) if trait in (RETIRED, DISMISSED, UNPAID))
    return next(causes, None) if warrior.status == "gone" else None


def events(before: Roster, after: Roster, catalogue: Catalogue) -> list[Event]:
    was = {warrior.number: warrior for warrior in before.warriors}
    newcomers = [warrior for warrior in after.warriors if warrior.number not in was]
    shrunk = [each for each in after.warriors if each.number in was and each.models < was[each.number].models]
    promoted = {
        hero.number: group
        for hero in newcomers
        for group in shrunk
        if (hero.kind, hero.unit) == ("hero", group.unit) and group.kind == "henchman"
    }
    crowded = size(before, catalogue) > most_models(after, catalogue)
    found = []
    for new in after.warriors:
        if (old := was.get(new.number)) is None:
            found.append(Event(new.number, "joined", _arrival(new, promoted.get(new.number))))
        elif old != new:
            risen = [after.warrior(hero).name for hero, group in promoted.items() if group.number == new.number]
            # POST-10: those sent away to make room leave their gear behind, and the dead never do.
            gear_stayed = len(after.stash) > len(before.stash) or all(item.free for item in old.items)
            found += _numbers(old, new, risen, sent_away=crowded and gear_stayed)
            found += [Event(new.number, *told) for told in _fortunes(old, new)]
    return found


def _arrival(new: Warrior, group: Warrior | None) -> str:
    if group:
        return f"Rose from the ranks of {group.name} to be a hero."
    return f"Joined the warband, {new.models} strong." if new.models > 1 else "Joined the warband."


def _numbers(old: Warrior, new: Warrior, risen: list[str], *, sent_away: bool) -> Iterator[Event]:
    """Deaths, and a group's comings and goings."""
    if new.status == "dead" and old.status != "dead":
        died = "Died in captivity." if old.status == "captive" else "Died."
        yield Event(new.number, "died", f"The last {old.models} died." if old.models > 1 else died, old.models)
        return
    for name in risen:
        yield Event(new.number, "gain", f"{name} left the group to be a hero.")
    lost = old.models - new.models - len(risen)
    if lost > 0 and sent_away:
        yield Event(new.number, "harm", f"Sent {counted(lost, 'model')} away, which left {new.models}.")
    elif lost > 0:
        yield Event(new.number, "thinned", f"Lost {counted(lost, 'model')}, which left {new.models}.", lost)
    elif lost < 0:
        yield Event(new.number, "gain", f"Took in {counted(-lost, 'recruit')}, which made {new.models}.")


def _fortunes(old: Warrior, new: Warrior) -> Iterator[Told]:
    if new.name != old.name and new.kind == old.kind:
        yield "other", f"Changed name from {old.name} to {new.name}."
    if new.status != old.status:
        yield from _status(old, new)
    if new.status != "active":  # what goes with him is no news
        return
    if new.kind != old.kind:
        yield "gain", f"Rose from the ranks of {old.name} to be a hero."
    if new.leader != old.leader:
        yield ("gain", "Became the leader.") if new.leader else ("other", "Gave up the lead.")
    if earned := new.experience - old.experience:
        yield "other", f"{'Gained' if earned > 0 else 'Lost'} {abs(earned)} experience, which made {new.experience}."
    yield from _traits(old.traits, new.traits)
    for change in (Counter(new.changes) - Counter(old.changes)).elements():
        yield "gain" if change.amount > 0 else "harm", f"{_amount(change)} ({cause_of(change)})."
    for change in (Counter(old.changes) - Counter(new.changes)).elements():
        yield "other", f"No longer has {_amount(change)} ({cause_of(change)})."
    if new.misses > old.misses:
        yield "harm", f"Had to miss {counted(new.misses, 'game')}."
    yield from _gear(old.items, new.items)


def _status(old: Warrior, new: Warrior) -> Iterator[Told]:
    if new.status == "captive":
        yield "harm", "Was taken captive."
    elif new.status == "active":
        yield "gain", "Came back from captivity." if old.status == "captive" else "Came back to the warband."
    elif cause := parting(new):
        yield "other", cause.text
    elif new.status == "gone":
        yield "harm", "Never came back from captivity." if old.status == "captive" else "Left the warband."


def _amount(change: Change) -> str:
    return f"{change.amount:+} {CHARACTERISTIC_NAMES[change.characteristic]}"


def _traits(old: tuple[Trait, ...], new: tuple[Trait, ...]) -> Iterator[Told]:
    lost = list((Counter(old) - Counter(new)).elements())
    for trait in (Counter(new) - Counter(old)).elements():
        if earlier := next((each for each in lost if (each.kind, each.key) == (trait.kind, trait.key)), None):
            lost.remove(earlier)
            if trait.kind == "spell":
                yield "gain", f"Grew surer of {earlier.name}."
            elif trait.name != earlier.name:
                yield "other", f"{earlier.name} became {trait.name}."
        elif not trait.key.startswith(MASTERY):  # told with its spell
            yield "harm" if trait.kind == "injury" else "gain", _GAINED.get(trait.kind, "Gained {}.").format(trait.name)
    for trait in lost:
        yield "other", f"No longer has {trait.name}."


def _gear(old: tuple[Item, ...], new: tuple[Item, ...]) -> Iterator[Told]:
    had, has = Counter(item.name for item in old), Counter(item.name for item in new)
    if had - has:
        yield "gear", f"Parted with: {_pieces((had - has).items())}."
    if has - had:
        yield "gear", f"Took up: {_pieces((has - had).items())}."


def _pieces(counts: Iterable[tuple[str, int]]) -> str:
    return listed(f"{name} × {pieces}" if pieces > 1 else name for name, pieces in counts)

"""POST-7: searching the ruins."""

from collections.abc import Sequence
from itertools import combinations
from math import ceil

from rulebook.postbattle import carriers
from rulebook.postbattle.aftermath import Aftermath, Kinds
from rulebook.postbattle.applying import apply_row
from rulebook.postbattle.scope import Scope
from rulebook.postbattle.tables import Aid
from rulebook.roster import Warrior
from rulebook.steps import Option
from rulebook.wheel_of_time.pouches import shards_in_words
from rulebook.wording import counted, listed

_LEAVE = "leave"


def explore(after: Aftermath) -> None:
    if after.outcome.pay == "nothing":
        after.say(f"With no agreed data sheet, {after.roster.name} does not search the ruins.", rule="IDLE-8")
        return
    dice = _roll(after)
    if not dice:
        after.say(f"{after.roster.name} had no hero fit to search the ruins, and found nothing.")
        return
    dice = _nudge(after, _re_roll(after, dice))
    shards, extra = _shards(after, dice), after.warband_list.extra_shards
    after.gain("Exploration", shards=shards + extra)
    bonus = f", and {extra} more by mining" if extra else ""
    found = shards_in_words(shards, after.rules.settings)
    after.say(f"{after.roster.name} explored with a total of {sum(dice)}, and found {found}{bonus}.")
    if shards < (usual := after.tables.shards_found(dice)):
        after.add(f"A game at the table would have found {shards_in_words(usual, after.rules.settings)}.")
    if location := after.tables.location(dice):
        after.add(f"Matching dice ({_faces(after.tables.multiple(dice))}) led to a location: {location.name}.")
        after.then("location", "location", dice=dice)


def visit(after: Aftermath) -> None:
    if location := after.tables.location(after.step.args["dice"]):
        first_find = after.roster.next_item_number()
        after.say(f"{location.name}.")
        apply_row(after, location, Scope(location.name))
        if after.lines[-1].text == f"{location.name}.":
            after.add("The warband leaves empty-handed.")
        carriers.hand_out_from(after, first_find)


def _shards(after: Aftermath, dice: Sequence[int]) -> int:
    """IDLE-4: half, rounded up, after a game that pays less."""
    shards = after.tables.shards_found(dice)
    return ceil(shards / 2) if after.outcome.pay == "less" else shards


def _searchers(after: Aftermath) -> list[Warrior]:
    return [hero for hero in after.roster.heroes if after.state["standing"].get(str(hero.number))]


def _aids(after: Aftermath, gives: str) -> list[Aid]:
    """One entry for each use that the warband has."""
    searchers, found = _searchers(after), []
    present = [warrior for warrior in after.roster.active if str(warrior.number) in after.state["standing"]]
    for key, aid in after.tables.aids.items():
        if aid.gives == gives:
            helpers = present if aid.even_if_out_of_action else searchers
            holders = sum(key in after.qualities(warrior) for warrior in helpers) + (key in after.state["boons"])
            found += [aid] * holders * aid.times
    return found


def _roll(after: Aftermath) -> list[int]:
    """The dice that the warband keeps."""
    searchers, won = _searchers(after), after.outcome.result == "won" and after.outcome.part == "warband"
    if not searchers and not won:
        return []
    seers, extras = _aids(after, "second-die"), _aids(after, "extra-die")
    sources = [
        (len(searchers) - len(seers), "for heroes left standing"),
        (int(won), "for winning"),
        *((1, f"for {aid.name[0].lower()}{aid.name[1:]}") for aid in [*_aids(after, "another-die"), *extras]),
    ]
    dice: list[int] = []
    if count := sum(number for number, _ in sources):
        receipt = listed(f"{counted(number, 'die', 'dice')} {reason}" for number, reason in sources if number)
        dice += after.roll("dice", f"{count}D6", f"Search the ruins: {receipt}.").faces
    for aid in seers:
        pair = after.roll("second-die", "2D6", f"{aid.name}: roll two more dice, and keep one of them.").faces
        options = [Option(str(face), f"Keep the {face}", _yield(after, [*dice, face])) for face in sorted(set(pair))]
        dice.append(int(after.choose("second-die-kept", f"{aid.name}: which die do you keep?", options[::-1])))
    return _keep(after, sorted(dice), min(len(dice) - len(extras), after.tables.dice_kept))


def _keep(after: Aftermath, dice: list[int], keep: int) -> list[int]:
    hands = sorted(set(combinations(dice, keep)), key=lambda hand: (sum(hand), hand), reverse=True)
    options = []
    for hand in hands:
        dropped = list(dice)
        for face in hand:
            dropped.remove(face)
        label = f"Drop {listed(f'a {face}' for face in dropped)}"
        options.append(Option("".join(map(str, hand)), label, _yield(after, hand)))
    return [int(face) for face in after.choose("keep", f"You may keep {keep} of {_faces(dice)}.", options)]


def _re_roll(after: Aftermath, dice: list[int]) -> list[int]:
    """No die is rolled again twice."""
    untouched, fresh = list(dice), list[int]()
    for aid in _aids(after, "re-roll"):
        now = sorted(untouched + fresh)
        options = [Option(str(face), f"Roll a {face} again") for face in sorted(set(untouched))]
        options.insert(0, Option(_LEAVE, "Keep them all", _yield(after, now)))
        chosen = after.choose("re-roll", f"{aid.name} lets you roll one of {_faces(now)} again.", options)
        if chosen == _LEAVE:
            break
        untouched.remove(int(chosen))
        fresh += after.roll("die", "D6", f"{aid.name}: roll the {chosen} again.").faces
    return sorted(untouched + fresh)


def _nudge(after: Aftermath, dice: list[int]) -> list[int]:
    for aid in _aids(after, "nudge"):
        hands, options = {}, [Option(_LEAVE, "Leave them as they are", _yield(after, dice))]
        for face in sorted(set(dice)):
            for new in (face + 1, face - 1):
                if 1 <= new <= 6:
                    place, key = dice.index(face), f"{face}-to-{new}"
                    hands[key] = sorted([*dice[:place], new, *dice[place + 1 :]])
                    options.append(Option(key, f"Turn a {face} into a {new}", _yield(after, hands[key])))
        chosen = after.choose("nudge", f"{aid.name} lets you move one of {_faces(dice)} up or down by 1.", options)
        if chosen == _LEAVE:
            break
        dice = hands[chosen]
    return dice


def _yield(after: Aftermath, dice: Sequence[int]) -> str:
    """What these dice would find. Too many to keep have no one answer."""
    if len(dice) > after.tables.dice_kept:
        return ""
    shards = shards_in_words(_shards(after, dice) + after.warband_list.extra_shards, after.rules.settings)
    location = after.tables.location(dice)
    return f"Total {sum(dice)}: {shards}, and {f'a location ({location.name})' if location else 'no location'}"


def _faces(dice: Sequence[int]) -> str:
    return ", ".join(map(str, dice))


KINDS: Kinds = {"explore": (explore, "POST-7"), "location": (visit, "POST-7"), **carriers.KINDS}

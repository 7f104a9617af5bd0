"""What each fate does to the captive's roster and to his captor's."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from rulebook.refusal import Refusal
from rulebook.roster import Item, Roster, Status, Warrior
from rulebook.ruleset import Ruleset
from rulebook.trading.using import SHADOWLORDS_GIFTS
from rulebook.warbands.entries import Unit
from rulebook.warbands.free_recruits import enlist_free
from rulebook.warbands.limits import joining_problem
from rulebook.warbands.names import spare_name

Doom = Literal["sold", "raised", "sacrificed"]  # the fates from which he does not return
RULES: dict[Doom, str] = {"sold": "CAP-3", "raised": "CAP-4", "sacrificed": "CAP-5"}


@dataclass(frozen=True)
class Doomed:
    home: Roster
    captor: Roster | None


def dooms(captor: Roster | None, rules: Ruleset) -> list[Doom]:
    """Those open to this list. None is a garrison with no warband, which can only sell."""
    if captor is None:
        return ["sold"]
    gains: dict[Doom, object] = {
        "raised": raised_as(captor.list_key, rules),
        "sacrificed": sacrifice_earns(captor.list_key, rules),
    }
    return ["sold", *(doom for doom, gain in gains.items() if gain)]


def raised_as(list_key: str, rules: Ruleset) -> Unit | None:
    """HOUSE-5: a list that is like the Undead raises the dead only if it has kept their Zombies."""
    key = rules.catalogue.for_list(list_key, rules.captives.raised_as)
    return rules.catalogue.warband_list(list_key).units.get(key) if key else None


def sacrifice_earns(list_key: str, rules: Ruleset) -> int:
    return rules.catalogue.for_list(list_key, rules.captives.sacrifice_earns) or 0


def plunder(hero: Warrior) -> tuple[Item, ...]:
    """What can be taken from him, by a captor or in a deal."""
    return tuple(item for item in hero.items if not item.free and item.key not in SHADOWLORDS_GIFTS)


def come_home(home: Roster, number: int) -> Roster:
    """CAP-2: with all that he carried. He gives way to anybody who has his name or his command by now."""
    hero = _captive(home, number)
    taken = any(other.name.casefold() == hero.name.casefold() for other in home.active)
    name = spare_name(home, hero.name) if taken else hero.name
    return home.with_warrior(replace(hero, status="active", name=name, leader=hero.leader and not home.leader))


def lose(home: Roster, number: int, status: Status = "gone") -> Roster:
    return home.with_warrior(replace(_captive(home, number), status=status, items=()))


def meet_doom(doom: Doom, home: Roster, number: int, captor: Roster | None, rules: Ruleset) -> Doomed:
    """CAP-3 to CAP-5. His gear goes to the captor's stash; a garrison has none (SCN-3). A sale's price is a step."""
    if doom not in dooms(captor, rules):
        who = rules.catalogue.warband_list(captor.list_key).name if captor else "A garrison with no warband"
        raise Refusal(f"{who} cannot have a captive {doom}.", RULES[doom])
    gear = plunder(_captive(home, number))
    if captor:
        captor = stashed(gear, captor)
        if doom == "raised":
            captor, _ = enlist_free(captor, rules.catalogue, room_to_raise(captor, rules, "CAP-4").key, 1)
        elif doom == "sacrificed":
            captor = _favoured(captor, rules)
    return Doomed(lose(home, number, "gone" if doom == "sold" else "dead"), captor)


def room_to_raise(roster: Roster, rules: Ruleset, rule: str) -> Unit:
    """The type that this warband raises the dead as, or a refusal if it has no place for one."""
    if (unit := raised_as(roster.list_key, rules)) is None:
        raise Refusal(f"{roster.name} cannot raise the dead.", rule)
    if problem := joining_problem(roster, rules.catalogue, unit):
        raise Refusal(f"There is no room for another {unit.name}. {problem}", rule)
    return unit


def renumbered(items: Iterable[Item], into: Roster) -> tuple[Item, ...]:
    return tuple(replace(item, number=number) for number, item in enumerate(items, into.next_item_number()))


def stashed(gear: Iterable[Item], captor: Roster) -> Roster:
    return replace(captor, stash=(*captor.stash, *renumbered(gear, captor)))


def lacks_leader(roster: Roster) -> bool:
    """POST-3: a captive leader keeps his place until his fate is known."""
    return not any(each.leader and each.status in ("active", "captive") for each in roster.warriors)


def advance_is_due(hero: Warrior, rules: Ruleset) -> bool:
    return bool(rules.tables.thresholds_passed(hero.kind, hero.advanced_to, hero.experience))


def _captive(home: Roster, number: int) -> Warrior:
    hero = home.warrior(number)
    if hero.status != "captive":
        raise Refusal(f"{hero.name} is no longer a captive.", "CAP-1")
    return hero


def _favoured(captor: Roster, rules: Ruleset) -> Roster:
    if not (leader := captor.leader):
        raise Refusal(f"A sacrifice is made by the leader, and {captor.name} has none at hand.", "CAP-5")
    earned = leader.experience + sacrifice_earns(captor.list_key, rules)
    most = max(leader.experience, rules.tables.most_experience(leader.kind))
    return captor.with_warrior(replace(leader, experience=min(earned, most)))
